# What `cmake --install` and `cpack` deliver: the program with its manual, and the kernel as a
# CMake package.
include(CMakePackageConfigHelpers)

install(TARGETS pagoda)

# install_printed(FOLDER NAME ARGUMENTS) installs what `pagoda ARGUMENTS` prints. It runs while
# installing, so that it does not matter which targets were built.
function(install_printed folder name arguments)
  install(CODE "
    string(RANDOM LENGTH 12 scratch)
    set(scratch \"${PROJECT_BINARY_DIR}/printed-\${scratch}\")
    file(MAKE_DIRECTORY \"\${scratch}\")
    execute_process(COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} \"$<TARGET_FILE:pagoda>\" ${arguments}
                    OUTPUT_FILE \"\${scratch}/${name}\" COMMAND_ERROR_IS_FATAL ANY)
    cmake_path(APPEND CMAKE_INSTALL_PREFIX \"${folder}\" OUTPUT_VARIABLE destination)
    file(INSTALL \"\${scratch}/${name}\" DESTINATION \"\${destination}\")
    file(REMOVE_RECURSE \"\${scratch}\")")
endfunction()

if(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
  install(CODE "message(WARNING \"The manual page and the completions are not installed: the \\
program prints them, and without CMAKE_CROSSCOMPILING_EMULATOR it cannot run here.\")")
else()
  install_printed(${CMAKE_INSTALL_MANDIR}/man1 pagoda.1 "manual")
  install_printed(${CMAKE_INSTALL_DATADIR}/bash-completion/completions pagoda "completion bash")
  install_printed(${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions _pagoda "completion zsh")
  install_printed(${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d pagoda.fish "completion fish")
endif()
install(DIRECTORY certificates DESTINATION ${CMAKE_INSTALL_DATADIR}/pagoda)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})

# The headers with the names that the manual shows, and those that they include.
set(headers ${CMAKE_INSTALL_INCLUDEDIR}/pagoda)
foreach(header
    boards/named
    exact/closed_form exact/errors exact/q5 exact/rational
    kernel/board kernel/bound kernel/case_tree kernel/cell kernel/comparison kernel/dimensions
    kernel/distance kernel/fact kernel/formula kernel/goal kernel/induction kernel/logic
    kernel/peg_map kernel/piecewise kernel/products kernel/prose kernel/reach kernel/replay
    kernel/split_weights kernel/term kernel/total kernel/weight)
  get_filename_component(folder ${header} DIRECTORY)
  install(FILES src/${header}.hpp DESTINATION ${headers}/${folder})
endforeach()

foreach(library exact kernel support boards)
  set_target_properties(pagoda_${library} PROPERTIES EXPORT_NAME ${library})
  install(TARGETS pagoda_${library} EXPORT pagoda INCLUDES DESTINATION ${headers})
endforeach()
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/pagoda)
install(EXPORT pagoda NAMESPACE pagoda:: FILE pagoda-targets.cmake DESTINATION ${package})
write_basic_package_version_file(pagoda-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES scripts/cmake/pagoda-config.cmake ${PROJECT_BINARY_DIR}/pagoda-config-version.cmake
        DESTINATION ${package})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The pagoda maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libgmp-dev, libfmt-dev, pkg-config")
include(CPack)
