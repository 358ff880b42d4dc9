#!/bin/sh
# --solves: two inputs side by side.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "$0")/harness.sh"

lines "$A" "$B" | fold -w 9 >puzzles
lines "$S" >s
lines "$T" >t
lines "$S" "$T" >both
cut='board has 80 cells, expected 81 [cell-count]'

expect 0 '<stdin>: 2 boards, all valid' '' sudokuval --solves=puzzles <both
expect 0 'both: 2 boards, all valid' '' sudokuval --solves=- both <puzzles
expect 0 's: valid, solves its puzzle, one solution
t: valid, solves its puzzle, one solution' '' sudokuval -u --solves puzzles s t
lines "$A $T" "$B $S" >pairs
lines "$B $S" "$A $T" >answers
expect 0 "$A,$S
$B,$T" '' sudokuval -qp all --solves=pairs answers

expect 2 't:1:6: error: the solution has 6 at r1c6, where the puzzle gives 8 [changed-given]
t: 2 boards, 1 invalid, 1 unreadable' \
    't: error: fewer solutions than puzzles: 1 for 2; the solver stopped early or skipped a puzzle, which mismatches all after it [count-mismatch]' \
    sudokuval --solves=puzzles t
expect 2 '<stdin>: unreadable' '<stdin>: error: the input is empty [no-board]
<stdin>: error: fewer solutions than puzzles: 0 for 2; the solver printed none [count-mismatch]' \
    sudokuval --solves=puzzles </dev/null
lines "$S" "$T" "$T" "${T%?}" >extra
expect 2 'extra: 4 boards, 2 unreadable' \
    "extra:3:1: error: more solutions than puzzles: this is solution 3, and the puzzles end after 2; the solver added a board [count-mismatch]
extra:4:1: error: $cut" sudokuval --solves=puzzles extra

# One puzzle takes any number of answers.
lines "$A" >a
expect 1 's: valid, solves its puzzle
both:2:6: error: the solution has 6 at r1c6, where the puzzle gives 8 [changed-given]
both: 2 boards, 1 invalid
s: valid, solves its puzzle' '' sudokuval --solves=a s both s
lines "${A%?}" >short
expect 2 'both: 2 boards, 2 unreadable' '' shell 'sudokuval --solves=short both 2>/dev/null'

# Damage on either side keeps its place, and text takes none.
lines "${S%?}" "$T" >damaged
expect 2 'damaged: 2 boards, 1 unreadable' "damaged:1:1: error: $cut" sudokuval --solves=puzzles damaged
expect 2 'both: 2 boards, 1 unreadable' "damaged:1:1: error: $cut" sudokuval --solves=damaged both
lines "$S" 'Next' "$T" >chatty
remark="chatty:2:1: warning: passed over text that is not a board [stray-text]"
expect 0 '' "$remark
$remark" sudokuval -q --solves=chatty chatty
expect 0 'both: 3 boards, 1 unreadable' '' shell 'sudokuval --strict --solves=chatty both 2>/dev/null | cat'
lines timeout "$T" >late
expect 2 'late: 2 boards, 1 unreadable' "late:1:1: error: this line is not a board [stray-text]" \
    sudokuval --strict --solves=puzzles late
expect 0 '--strict would keep its place as an answer [count-mismatch]' '' \
    shell 'sudokuval -q --solves=puzzles late 2>&1 | sed "s/.*, and //"'
expect 0 'after it [count-mismatch]' '' \
    shell "{ echo Title && echo $S | fold -w 9; } | sudokuval -q --strict --solves=puzzles 2>&1 | sed -n 's/.*all after/after/p'"

# A problem of the puzzle points into PUZZLES.
lines '# note' "$BAD" >bad
expect 1 "bad:2:34: error: $BAD_MESSAGE [row-conflict]
s: invalid
bad:2:34: error: $BAD_MESSAGE [row-conflict]
s: invalid" '' sudokuval --solves=bad s s
expect 0 '"in":"board","file":"bad","line":2,"column":34' '' \
    shell 'sudokuval -f json --solves=bad s | sed "s/.*\(.in.:.*\),.digit.*/\1/"'
expect 2 '' 'sudokuval: nope: No such file or directory' sudokuval --solves=nope s

finish
