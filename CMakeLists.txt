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

if(MINGW) # it has a printf of C99, but checks formats such as %zu against that of Windows
  add_compile_options(-Wno-format)
endif()

include(GNUInstallDirs)
include_directories(include src)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS
  src/base/*.c src/kernel/*.c src/solve/*.c src/core/*.c src/read/*.c)
add_library(sudokuval_objects OBJECT ${library_sources})
set_target_properties(sudokuval_objects PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)

# Programs link sudokuval::sudokuval, which is static unless BUILD_SHARED_LIBS is set. A build of
# this project alone also makes the other kind of library, from the same objects.
add_library(sudokuval $<TARGET_OBJECTS:sudokuval_objects>)
add_library(sudokuval::sudokuval ALIAS sudokuval)
target_include_directories(sudokuval INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set(other_library "")
if(top_level AND UNIX)
  set(other_kind SHARED)
  if(BUILD_SHARED_LIBS)
    set(other_kind STATIC)
  endif()
  set(other_library sudokuval_other_kind)
  add_library(${other_library} ${other_kind} $<TARGET_OBJECTS:sudokuval_objects>)
endif()
set_target_properties(sudokuval ${other_library} PROPERTIES
  OUTPUT_NAME sudokuval VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

# The command holds its own copy of the library, so it runs from anywhere.
file(GLOB command_sources CONFIGURE_DEPENDS src/cli/*.c)
add_executable(sudokuval_command ${command_sources})
target_link_libraries(sudokuval_command PRIVATE sudokuval_objects)
set_target_properties(sudokuval_command PROPERTIES OUTPUT_NAME sudokuval)

if(top_level)
  include(src/dist/install.cmake)
endif()

if(SUDOKUVAL_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
