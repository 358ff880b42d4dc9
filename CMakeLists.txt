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

include(GNUInstallDirs)

file(GLOB library_sources CONFIGURE_DEPENDS src/core/*.c src/solve/*.c src/read/*.c src/fast/*.c)
add_library(sudokuval STATIC ${library_sources})
add_library(sudokuval::sudokuval ALIAS sudokuval)
set_target_properties(sudokuval PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
target_include_directories(sudokuval PRIVATE src PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

file(GLOB command_sources CONFIGURE_DEPENDS src/cli/*.c)
add_library(sudokuval_cli OBJECT ${command_sources})
target_include_directories(sudokuval_cli PRIVATE include src)
add_executable(sudokuval_command)
set_target_properties(sudokuval_command PROPERTIES OUTPUT_NAME sudokuval)
target_link_libraries(sudokuval_command PRIVATE sudokuval_cli sudokuval)

# A release stays under 100 KiB by being built for speed only where bulk input spends its time.
set(hot "core/conflicts|solve/|fast/|cli/(json|report|verdict)")
string(APPEND hot "|read/(cells|classify|grid|line|oneline|reader|rows|source|split|tokens)")
foreach(source ${library_sources} ${command_sources})
  file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR}/src ${source})
  set(level -Os)
  if(name MATCHES "^(${hot})")
    set(level -O2 -ftree-vectorize)
  endif()
  set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS
                              "$<$<CONFIG:Release>:${level};-fno-asynchronous-unwind-tables>")
endforeach()
if(CMAKE_SYSTEM_NAME STREQUAL "Linux") # saves two pages of padding
  target_link_options(sudokuval_command PRIVATE $<$<CONFIG:Release>:LINKER:-z,noseparate-code>)
endif()

if(top_level)
  include(src/dist/install.cmake)
endif()

if(SUDOKUVAL_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
