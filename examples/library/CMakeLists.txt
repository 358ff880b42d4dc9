# Builds the example against an installed sudokuval, or with -DSUDOKUVAL_SOURCE=FOLDER, against a
# copy of its source. Without CMake: cc check.c $(pkg-config --cflags --libs sudokuval)
cmake_minimum_required(VERSION 3.17)
project(check C)

if(SUDOKUVAL_SOURCE)
  add_subdirectory(${SUDOKUVAL_SOURCE} sudokuval)
else()
  find_package(sudokuval 1 REQUIRED)
endif()

add_executable(check check.c)
target_link_libraries(check PRIVATE sudokuval::sudokuval)
