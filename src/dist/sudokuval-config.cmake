include(${CMAKE_CURRENT_LIST_DIR}/sudokuval-targets.cmake)
