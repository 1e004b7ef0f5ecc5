pagoda_library(support pagoda::exact fmt::fmt Threads::Threads)
# Only ICU's macros are used here, so that those who link the installed kernel do not need ICU.
target_include_directories(pagoda_support SYSTEM PRIVATE ${PAGODA_ICU_INCLUDE_DIRS})
