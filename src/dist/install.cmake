# What `cmake --install` lays out and `cpack` packs. Nothing here fixes the prefix, so an installed
# tree can be moved.
include(CMakePackageConfigHelpers)
set(dist ${CMAKE_CURRENT_LIST_DIR})
set(share ${CMAKE_INSTALL_DATADIR})

install(TARGETS sudokuval_command)
install(TARGETS sudokuval EXPORT sudokuval)
install(FILES include/sudokuval.h TYPE INCLUDE)
install(FILES ${dist}/sudokuval.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES LICENSE TYPE DOC)
install(FILES examples/README.md TYPE DOC RENAME formats.md)
install(DIRECTORY examples/layouts TYPE DOC)
install(FILES ${dist}/sudokuval.bash DESTINATION ${share}/bash-completion/completions RENAME sudokuval)
install(FILES ${dist}/sudokuval.zsh DESTINATION ${share}/zsh/site-functions RENAME _sudokuval)
install(FILES ${dist}/sudokuval.fish DESTINATION ${share}/fish/vendor_completions.d)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/sudokuval)
install(EXPORT sudokuval NAMESPACE sudokuval:: FILE sudokuval-targets.cmake
        DESTINATION ${package_folder})
write_basic_package_version_file(sudokuval-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${dist}/sudokuval-config.cmake ${PROJECT_BINARY_DIR}/sudokuval-config-version.cmake
        DESTINATION ${package_folder})

file(RELATIVE_PATH pkgconfig_to_include ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
     ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(${dist}/sudokuval.pc.in sudokuval.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/sudokuval.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_CONTACT "The sudokuval authors")
set(CPACK_PACKAGE_DESCRIPTION "Reads boards from lines, grids, CSV, JSON and OpenSudoku files, and
checks them for conflicts, completeness and a unique solution.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION utils)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
