pagoda_library(io pagoda::boards pagoda::syntax PkgConfig::PAGODA_ICU)
