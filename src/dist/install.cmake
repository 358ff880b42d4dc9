# What `cmake --install` lays out and `cpack` packs. Nothing here fixes the prefix, so an installed
# tree can be moved.
include(CMakePackageConfigHelpers)
set(dist ${CMAKE_CURRENT_LIST_DIR})
set(share ${CMAKE_INSTALL_DATADIR})
set(CPACK_PACKAGE_CONTACT "The sudokuval authors" CACHE STRING "For a .deb: NAME <ADDRESS>")

# Under /usr, Debian's zsh looks only here. debian.cmake does the same for the .deb.
set(zsh_folder site-functions)
if(CMAKE_INSTALL_PREFIX STREQUAL "/usr" AND EXISTS /etc/debian_version)
  set(zsh_folder vendor-completions)
endif()

install(TARGETS sudokuval_command ${other_library})
install(TARGETS sudokuval EXPORT sudokuval)
install(FILES include/sudokuval.h TYPE INCLUDE)
install(FILES ${dist}/sudokuval.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
configure_file(${dist}/changelog.in changelog @ONLY)
# The formats page is installed above the examples that it links to.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS examples/README.md)
file(READ examples/README.md formats)
string(REGEX REPLACE "\\]\\(([a-z][^):]*)\\)" "](examples/\\1)" formats "${formats}")
file(WRITE ${PROJECT_BINARY_DIR}/formats.md "${formats}")
install(FILES LICENSE ${PROJECT_BINARY_DIR}/changelog ${PROJECT_BINARY_DIR}/formats.md TYPE DOC)
install(DIRECTORY examples TYPE DOC REGEX "examples/README.md$" EXCLUDE)
install(FILES ${dist}/sudokuval.bash DESTINATION ${share}/bash-completion/completions RENAME sudokuval)
install(FILES ${dist}/sudokuval.zsh DESTINATION ${share}/zsh/${zsh_folder} RENAME _sudokuval)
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

if(WIN32)
  set(CPACK_GENERATOR ZIP)
elseif(CPACK_PACKAGE_CONTACT MATCHES ". <.+@.+>$") # Debian requires a maintainer with an address
  set(CPACK_GENERATOR TGZ DEB)
else()
  set(CPACK_GENERATOR TGZ)
endif()
set(CPACK_PACKAGE_DESCRIPTION "Reads boards from lines, grids, CSV, JSON, source code and documents, and
checks them for conflicts, completeness and a unique solution.")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${dist}/debian.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION utils)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${dist}/triggers)
include(CPack)
