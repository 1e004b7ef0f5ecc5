# The settings that all of the project's targets share.

# pagoda_share_headers(TARGET GROUP HEADER...): g++ spends much of its time on the same system
# headers, so a group of targets precompiles them once. None of ours is among them, so a missing
# include of ours still shows.
function(pagoda_share_headers target group)
  if(PAGODA_SANITIZE OR NOT CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    return()
  endif()
  if(NOT TARGET ${group})
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/${group}.cpp CONTENT "")
    add_library(${group} OBJECT ${PROJECT_BINARY_DIR}/${group}.cpp)
    target_compile_features(${group} PRIVATE cxx_std_20)
    target_link_libraries(${group} PRIVATE PkgConfig::PAGODA_GMP)
    target_precompile_headers(${group} PRIVATE <algorithm> <chrono> <cmath> <filesystem>
                              <functional> <map> <memory> <mutex> <numeric> <optional> <ranges>
                              <set> <span> <string> <unordered_map> <variant> <vector> <gmpxx.h>
                              ${ARGN})
  endif()
  target_precompile_headers(${target} REUSE_FROM ${group})
endfunction()

function(pagoda_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Wnon-virtual-dtor)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # g++ 12 reports these inside std::string and std::vector, for code that is right.
    target_compile_options(${target} PRIVATE -Wno-restrict -Wno-maybe-uninitialized
                                             -Wno-array-bounds -Wno-stringop-overflow
                                             -Wno-stringop-overread)
    if(CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
      # g++ 15 reports this for a braced list in one branch of ?: or &&, which is copied in time.
      target_compile_options(${target} PRIVATE -Wno-dangling-pointer)
    endif()
    if(PAGODA_UNITY)
      # Collecting its garbage less often saves the compiler a twentieth of its time.
      target_compile_options(${target} PRIVATE --param=ggc-min-heapsize=524288)
    endif()
  else()
    # clang reports this inside std::stable_sort of libstdc++ 12.
    target_compile_options(${target} PRIVATE -Wno-deprecated-declarations)
  endif()
  if(PAGODA_WERROR)
    target_compile_options(${target} PRIVATE -Werror)
  endif()
  if(PAGODA_SANITIZE)
    target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
    target_compile_options(${target} PRIVATE -fsanitize=${PAGODA_SANITIZE}
                                             -fno-sanitize-recover=all)
    target_link_options(${target} PUBLIC -fsanitize=${PAGODA_SANITIZE})
  endif()
  # Without OPTIMIZE_DEPENDENCIES, make would build the layers one after another.
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${PAGODA_UNITY} UNITY_BUILD_BATCH_SIZE 0
                                             OPTIMIZE_DEPENDENCIES ON)
endfunction()

# In one large file, g++ spends its allowance for inlining before it reaches the steps of a replay.
function(pagoda_inline_freely target)
  if(PAGODA_UNITY AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    target_compile_options(${target} PRIVATE --param=inline-unit-growth=80)
    # Precompiled headers would bring the usual allowance back.
    set_target_properties(${target} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
  endif()
endfunction()

# pagoda_library_of(NAME SOURCES DEPENDENCY...): the library pagoda_NAME.
function(pagoda_library_of name sources)
  add_library(pagoda_${name} STATIC ${sources})
  add_library(pagoda::${name} ALIAS pagoda_${name})
  target_include_directories(pagoda_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
  target_link_libraries(pagoda_${name} PUBLIC ${ARGN})
  pagoda_configure(pagoda_${name})
  pagoda_share_headers(pagoda_${name} pagoda_headers)
endfunction()

# pagoda_library(NAME DEPENDENCY...): the same, from every source in and below this folder.
function(pagoda_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  pagoda_library_of(${name} "${sources}" ${ARGN})
endfunction()
