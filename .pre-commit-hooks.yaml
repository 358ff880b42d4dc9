# pre-commit cannot build C, so sudokuval must be on the PATH.
- id: sudokuval
  name: check Sudoku boards
  entry: sudokuval
  language: system
  files: \.(sdk|sdm|ss|sudoku|opensudoku)$
