pagoda_library(notation pagoda::problem)
pagoda_inline_freely(pagoda_notation)
