cmake_minimum_required(VERSION 3.17)

file(STRINGS include/sudokuval.h version_line REGEX "define SUDOKUVAL_VERSION")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(sudokuval VERSION ${version} LANGUAGES C
        DESCRIPTION "Check 9x9 Sudoku boards and say exactly where they are wrong")

option(SUDOKUVAL_TESTS "Build the tests, which need cmocka" OFF)
option(SUDOKUVAL_WERROR "Make compiler warnings errors" OFF)

# Under add_subdirectory, the build type and what gets installed are the parent's business.
string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" top_level)
if(top_level AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
add_compile_definitions(_POSIX_C_SOURCE=200809L _FILE_OFFSET_BITS=64)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes
                    -Wmissing-prototypes $<$<BOOL:${SUDOKUVAL_WERROR}>:-Werror>)

# Bulk input runs through loops that are unrolled and vectorised by hand, so -O3 would only make
# the command two thirds larger.
add_compile_options($<$<CONFIG:Release>:-Os>)

include(GNUInstallDirs)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/core/*.c src/solve/*.c src/read/*.c src/fast/*.c)
add_library(sudokuval STATIC ${library_sources})
add_library(sudokuval::sudokuval ALIAS sudokuval)
set_target_properties(sudokuval PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
target_include_directories(sudokuval PRIVATE src PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

file(GLOB command_sources CONFIGURE_DEPENDS src/cli/*.c)
add_executable(sudokuval_command ${command_sources})
target_include_directories(sudokuval_command PRIVATE src)
set_target_properties(sudokuval_command PROPERTIES OUTPUT_NAME sudokuval)
target_link_libraries(sudokuval_command PRIVATE sudokuval)

if(top_level)
  include(src/dist/install.cmake)
endif()

if(SUDOKUVAL_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
