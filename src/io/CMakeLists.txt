pagoda_library(io pagoda::boards PkgConfig::PAGODA_ICU)
