# Dependencies point one way: each folder uses only those listed before it.
set(folders exact kernel support boards)
if(PAGODA_PROGRAM)
  list(APPEND folders syntax wording io formula problem notation engine games suite coq page cli)
endif()

foreach(folder IN LISTS folders)
  add_subdirectory(${folder})
endforeach()

pagoda_inline_freely(pagoda_kernel)
