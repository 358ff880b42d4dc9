# Builds the examples against an installed sudokuval, or with -DSUDOKUVAL_SOURCE=FOLDER, against a
# copy of its source. Without CMake: cc check.c $(pkg-config --cflags --libs sudokuval)
cmake_minimum_required(VERSION 3.17)
project(check C)

if(SUDOKUVAL_SOURCE)
  add_subdirectory(${SUDOKUVAL_SOURCE} sudokuval)
else()
  find_package(sudokuval 1.2 REQUIRED)
endif()

foreach(example check stream)
  add_executable(${example} ${example}.c)
  target_link_libraries(${example} PRIVATE sudokuval::sudokuval)
endforeach()
