cmake_minimum_required(VERSION 3.17)
project(bench C)

add_subdirectory(../.. library EXCLUDE_FROM_ALL)

foreach(tool drain make_data measure methods)
  add_executable(${tool} ${tool}.c ../support/boards.c ../support/oracle.c)
  target_include_directories(${tool} PRIVATE ..)
  target_compile_definitions(${tool} PRIVATE _POSIX_C_SOURCE=200809L)
  target_link_libraries(${tool} PRIVATE sudokuval::sudokuval)
endforeach()
