pagoda_library(formula pagoda::io pagoda::kernel_laws)
pagoda_optimise_lightly(pagoda_formula)
