# pagoda_rules(NAME FAMILY SOURCES DEPENDENCY...): a library of rules. It also holds the words of
# their statements, from src/wording/FAMILY, which are compiled apart and so cannot make a fact.
function(pagoda_rules name family sources)
  pagoda_library_of(${name} "${sources}" ${ARGN})
  target_compile_definitions(pagoda_${name} PRIVATE PAGODA_INSIDE_KERNEL)

  file(GLOB words CONFIGURE_DEPENDS ../wording/${family}/*.cpp)
  if(words)
    add_library(pagoda_${family}_words OBJECT EXCLUDE_FROM_ALL ${words})
    target_link_libraries(pagoda_${family}_words PRIVATE pagoda::exact)
    pagoda_configure(pagoda_${family}_words)
    pagoda_share_headers(pagoda_${family}_words pagoda_headers)
    target_sources(pagoda_${name} PRIVATE $<TARGET_OBJECTS:pagoda_${family}_words>)
  endif()
endfunction()

file(GLOB sources CONFIGURE_DEPENDS *.cpp internal/*.cpp)
pagoda_rules(kernel core "${sources}" pagoda::exact)

# No verdict on an army rests on these, and they are not installed.
foreach(family series games laws)
  file(GLOB sources CONFIGURE_DEPENDS ${family}/*.cpp)
  pagoda_rules(kernel_${family} ${family} "${sources}" pagoda::kernel)
  set_target_properties(pagoda_kernel_${family} PROPERTIES EXCLUDE_FROM_ALL ON)
endforeach()
target_link_libraries(pagoda_kernel_laws PUBLIC pagoda::kernel_series)
