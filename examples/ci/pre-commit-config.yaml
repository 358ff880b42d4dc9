# Save as .pre-commit-config.yaml, with sudokuval installed.
repos:
  - repo: SUDOKUVAL_REPOSITORY # where you cloned it from
    rev: SUDOKUVAL_COMMIT
    hooks:
      - id: sudokuval
        args: [--unique]
        files: ^puzzles/ # without this: *.sdk, *.sdm, *.ss, *.sudoku and *.opensudoku
