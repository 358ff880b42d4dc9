# Save as .pre-commit-config.yaml, with sudokuval installed.
repos:
  - repo: SUDOKUVAL_REPOSITORY # where you cloned it from
    rev: SUDOKUVAL_COMMIT
    hooks:
      - id: sudokuval
        # The whole folder, where each *.txt and *.csv file must hold a board. Without these three
        # lines, the hook checks the changed *.sdk, *.sdm, *.ss, *.sudoku and *.opensudoku files.
        args: [--unique, --recursive, '--include=*.txt', '--include=*.csv', puzzles]
        files: ^puzzles/
        pass_filenames: false
