pagoda_library(notation pagoda::problem)
