cmake_minimum_required(VERSION 3.17)
project(bench C)

add_subdirectory(../.. library EXCLUDE_FROM_ALL)

foreach(tool make_data measure)
  add_executable(${tool} ${tool}.c ../support/boards.c)
  target_include_directories(${tool} PRIVATE ..)
  target_compile_definitions(${tool} PRIVATE _POSIX_C_SOURCE=200809L)
  target_link_libraries(${tool} PRIVATE sudokuval::sudokuval)
endforeach()
