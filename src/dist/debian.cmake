# Run by cpack (3.19 or later) on the staged files: lays them out as Debian's policy asks.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()
set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)

file(RENAME ${share}/doc/sudokuval/LICENSE ${share}/doc/sudokuval/copyright)
if(EXISTS ${share}/zsh/site-functions)
  file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
endif()
execute_process(COMMAND gzip -9n ${share}/man/man1/sudokuval.1 ${share}/doc/sudokuval/changelog
                COMMAND_ERROR_IS_FATAL ANY)
