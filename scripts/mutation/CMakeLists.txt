# Stands in for tests/CMakeLists.txt in the instrumented copy of the project.
find_package(Boost REQUIRED COMPONENTS unit_test_framework)

file(GLOB sources CONFIGURE_DEPENDS exact/*_test.cpp kernel/*_test.cpp
     ../src/syntax/*.cpp ../src/formula/inequality.cpp)
add_executable(mutants driver.cpp ${sources})
target_link_libraries(mutants PRIVATE pagoda::boards pagoda::kernel_laws pagoda::kernel_games
                                      Boost::unit_test_framework)
target_include_directories(mutants PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_definitions(mutants PRIVATE BOOST_TEST_DYN_LINK
                                           PAGODA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_precompile_headers(mutants PRIVATE <boost/test/unit_test.hpp> <gmpxx.h> <algorithm>
                                          <functional> <random> <variant>)
foreach(library exact kernel kernel_series kernel_games kernel_laws)
  target_compile_options(pagoda_${library} PRIVATE -O1)
  set_target_properties(pagoda_${library} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
endforeach()
