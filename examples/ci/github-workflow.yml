# Save as .github/workflows/puzzles.yml, with sudokuval as a submodule at tools/sudokuval.
name: puzzles
on: [push, pull_request]
permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          submodules: true
      - name: Build sudokuval
        run: cmake -S tools/sudokuval -B build && cmake --build build
      - name: Show findings as annotations
        run: echo "::add-matcher::tools/sudokuval/examples/ci/problem-matcher.json"
      - name: Check the puzzles
        # Each file that --include takes must hold a board, so one that was emptied fails the run.
        run: build/sudokuval --unique --recursive --include='*.txt' --include='*.csv' puzzles
