find_package(Boost CONFIG REQUIRED COMPONENTS unit_test_framework)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

add_library(pagoda_test_main OBJECT main.cpp)
target_link_libraries(pagoda_test_main PUBLIC Boost::unit_test_framework)
target_compile_definitions(pagoda_test_main PUBLIC BOOST_TEST_DYN_LINK
                                                   PAGODA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_include_directories(pagoda_test_main PUBLIC ${PROJECT_SOURCE_DIR})
pagoda_configure(pagoda_test_main)
add_custom_target(unit_tests)
add_subdirectory(fuzz)

# The files *_test.cpp in and below tests/A become the program test_A, linked with pagoda::A.
file(GLOB_RECURSE unit_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
foreach(source IN LISTS unit_sources)
  string(REGEX REPLACE "/.*" "" name ${source})
  if(NOT TARGET test_${name})
    add_executable(test_${name})
    pagoda_configure(test_${name})
    pagoda_share_headers(test_${name} pagoda_test_headers <random> <boost/test/unit_test.hpp>)
    target_compile_options(test_${name} PRIVATE -O0)
    target_link_libraries(test_${name} PRIVATE pagoda_test_main pagoda::${name} pagoda::boards)
    add_dependencies(unit_tests test_${name})
    add_test(NAME unit/${name} COMMAND test_${name})
    set_tests_properties(unit/${name} PROPERTIES LABELS unit)
  endif()
  target_sources(test_${name} PRIVATE ${source})
endforeach()

if(TARGET pagoda_test_headers)
  target_compile_options(pagoda_test_headers PRIVATE -O0)
  target_link_libraries(pagoda_test_headers PRIVATE Boost::unit_test_framework)
  target_compile_definitions(pagoda_test_headers PRIVATE BOOST_TEST_DYN_LINK)
endif()

target_link_libraries(test_kernel PRIVATE pagoda::formula pagoda::kernel_games)

# The JSON reader is tested on whole certificates.
target_link_libraries(test_io PRIVATE pagoda::problem)

# The examples of docs/extending.md, which tests/suite/examples_test.cpp runs.
target_sources(test_suite PRIVATE ../docs/examples/knight.cpp ../docs/examples/camel.cpp)

# The files test_*.py drive the finished program as a user does.
file(GLOB_RECURSE scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.py)
# One test for each browser, so that ctest names one that is missing as skipped.
list(REMOVE_ITEM scripts page/test_browser.py)
list(APPEND scripts page.test_browser.ChromiumTest page.test_browser.FirefoxTest)
foreach(script IN LISTS scripts)
  add_test(NAME ${script} COMMAND Python3::Interpreter -B -m unittest ${script}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${script} PROPERTIES LABELS end-to-end
                       ENVIRONMENT "PAGODA=$<TARGET_FILE:pagoda>"
                       SKIP_REGULAR_EXPRESSION "Ran 0 tests.*skipped=")
endforeach()

# Compiled here too, so that the warnings and the linter cover it.
add_library(example_consumer OBJECT ../docs/examples/consumer/my_theorem.cpp)
target_link_libraries(example_consumer PRIVATE pagoda::boards)
pagoda_configure(example_consumer)
