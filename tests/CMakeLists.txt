# cmocka 1.1 has no CMake target, so it is looked for as a header and a library.
find_path(CMOCKA_INCLUDE_DIR cmocka.h)
find_library(CMOCKA_LIBRARY cmocka)
if(NOT CMOCKA_INCLUDE_DIR OR NOT CMOCKA_LIBRARY)
  message(FATAL_ERROR "The tests need cmocka; tests/run installs it.")
endif()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources} $<TARGET_OBJECTS:sudokuval_objects>)
target_include_directories(test_support PUBLIC .)
target_include_directories(test_support SYSTEM PUBLIC ${CMOCKA_INCLUDE_DIR})
target_link_libraries(test_support PUBLIC ${CMOCKA_LIBRARY})

file(GLOB unit_tests CONFIGURE_DEPENDS test_*.c)
foreach(source ${unit_tests})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND ${name})
endforeach()

# The command with its short cut cut off, to compare the real one with.
add_executable(command_without_short_cut cli/no_short_cut.c ${command_sources})
target_compile_definitions(command_without_short_cut PRIVATE sudokuval_read_passing=take_no_short_cut)
target_link_libraries(command_without_short_cut PRIVATE sudokuval_objects)
add_executable(on_terminal cli/on_terminal.c)
target_compile_definitions(on_terminal PRIVATE _XOPEN_SOURCE=700)
add_executable(non_blocking cli/non_blocking.c)
add_executable(library_example ../examples/library/check.c)
target_link_libraries(library_example PRIVATE sudokuval::sudokuval)

string(REPLACE ";" " " emulator "${CMAKE_CROSSCOMPILING_EMULATOR}")
file(GLOB command_tests CONFIGURE_DEPENDS cli/test_*.sh)
foreach(script ${command_tests})
  get_filename_component(name ${script} NAME_WE)
  add_test(NAME cli_${name} COMMAND sh ${script} ${PROJECT_BINARY_DIR} "${emulator}")
endforeach()

set_tests_properties(test_fast PROPERTIES COST 10) # the longest starts first
