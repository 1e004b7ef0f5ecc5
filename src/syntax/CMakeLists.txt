pagoda_library(syntax pagoda::support)
pagoda_optimise_lightly(pagoda_syntax)
