pkg_check_modules(PAGODA_NAUTY REQUIRED IMPORTED_TARGET GLOBAL nauty)
pkg_check_modules(PAGODA_CLP REQUIRED IMPORTED_TARGET GLOBAL clp coinutils)
pagoda_library(engine pagoda::kernel pagoda::support)
target_link_libraries(pagoda_engine PRIVATE PkgConfig::PAGODA_NAUTY PkgConfig::PAGODA_CLP)
