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

# A release is built for size: the loops that bulk input runs through are vectorised by hand. On x86,
# GCC would then copy small structs with string instructions, which take long to start.
include(CheckCCompilerFlag)
check_c_compiler_flag(-mstringop-strategy=libcall can_call_memcpy)
add_compile_options("$<$<CONFIG:Release>:-Os;$<$<BOOL:${can_call_memcpy}>:-mstringop-strategy=libcall>>")

include(GNUInstallDirs)
include_directories(include src)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/core/*.c src/solve/*.c src/read/*.c src/fast/*.c)
add_library(sudokuval_objects OBJECT ${library_sources})
set_target_properties(sudokuval_objects PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)

add_library(sudokuval $<TARGET_OBJECTS:sudokuval_objects>)
add_library(sudokuval::sudokuval ALIAS sudokuval)
set_target_properties(sudokuval PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
target_include_directories(sudokuval INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

# The command holds its own copy of the library, so it runs from anywhere. In a release that copy is
# optimised at link time, which would tie an installed archive to one compiler.
file(GLOB command_sources CONFIGURE_DEPENDS src/cli/*.c)
add_executable(sudokuval_command ${command_sources})
set_target_properties(sudokuval_command PROPERTIES OUTPUT_NAME sudokuval)
if(top_level AND CMAKE_BUILD_TYPE STREQUAL "Release")
  include(CheckIPOSupported)
  check_ipo_supported(RESULT can_optimise_at_link_time)
endif()
if(can_optimise_at_link_time)
  target_sources(sudokuval_command PRIVATE ${library_sources})
  set_target_properties(sudokuval_command PROPERTIES INTERPROCEDURAL_OPTIMIZATION ON)
else()
  target_link_libraries(sudokuval_command PRIVATE sudokuval_objects)
endif()

if(top_level)
  include(src/dist/install.cmake)
endif()

if(SUDOKUVAL_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
