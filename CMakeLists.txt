cmake_minimum_required(VERSION 3.22)
project(pagoda VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "A proof checker for Conway's soldiers and other peg-jumping games")

option(PAGODA_PROGRAM "Build the program, and not just the kernel's libraries" ${PROJECT_IS_TOP_LEVEL})
option(PAGODA_TESTS "Build the tests" OFF)
option(PAGODA_UNITY "Compile each library as a few large files, for a quick first build" ON)
option(PAGODA_WERROR "Treat compiler warnings as errors" OFF)
option(PAGODA_ANY_COMPILER "Try a compiler that is not known to work" OFF)
set(PAGODA_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# -O3 lengthens the first build and speeds up none of the benchmarks.
set(level -O2)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # Most of the speed of -O2, for three quarters of its time to build; see docs/performance.md.
  string(JOIN " " level -O1 -finline-functions -finline-small-functions -findirect-inlining
                        -fstrict-aliasing -fcaller-saves)
endif()
string(REPLACE "-O3" "${level}" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(GNUInstallDirs)
include(scripts/cmake/compilers.cmake)
include(scripts/cmake/targets.cmake)
include(scripts/cmake/generated.cmake)

find_package(PkgConfig REQUIRED)
pkg_check_modules(PAGODA_GMP REQUIRED IMPORTED_TARGET GLOBAL gmpxx)
pkg_check_modules(PAGODA_ICU REQUIRED IMPORTED_TARGET GLOBAL icu-uc)
find_package(fmt REQUIRED)
find_package(Threads REQUIRED)
if(PAGODA_PROGRAM)
  find_package(CLI11 REQUIRED)
  find_package(tomlplusplus REQUIRED)
endif()

add_subdirectory(src)
if(PAGODA_PROGRAM)
  add_subdirectory(theorems)
  include(scripts/cmake/package.cmake)
endif()

if(PAGODA_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
