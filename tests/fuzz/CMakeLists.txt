# Every test build compiles the fuzz targets, and replay_test.cpp runs them on the corpus.
add_library(pagoda_fuzz OBJECT targets.cpp certificate.cpp move_list.cpp board.cpp formula.cpp
                               theorem.cpp entry.cpp)
add_library(pagoda::fuzz ALIAS pagoda_fuzz)
target_include_directories(pagoda_fuzz PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(pagoda_fuzz PUBLIC pagoda::suite)
target_compile_options(pagoda_fuzz PRIVATE -O0)
pagoda_configure(pagoda_fuzz)

# scripts/fuzz sets this flag.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=fuzzer-no-link")
  add_executable(fuzzer)
  target_link_libraries(fuzzer PRIVATE pagoda::fuzz)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
