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
remark="chatty:2:1: warning: passed over text that is not a board: 'Next' [stray-text]"
expect 0 '' "$remark
$remark" sudokuval -q --solves=chatty chatty
expect 0 'both: 3 boards, 1 unreadable' '' shell 'sudokuval --strict --solves=chatty both 2>/dev/null | cat'
lines timeout "$T" >late
expect 2 'late: 2 boards, 1 unreadable' "late:1:1: error: this line is not a board: 'timeout' [stray-text]" \
    sudokuval --strict --solves=puzzles late

# verdicts PUZZLES LINE...: the status of each record, or the code of its first problem
verdicts() {
    option=--solves=$1
    shift
    lines "$@" | sudokuval -f json "$option" 2>/dev/null |
        sed 's/.*"problems":\[{"code":"\([a-z-]*\)".*/\1/; s/.*"status":"\([a-z]*\)".*/\1/' | paste -s -d ' ' -
}
C=$(sed -n 3p "$root/examples/puzzles.txt")
U=$(sed -n 3p "$root/examples/solutions.txt")
lines "$A" "$B" "$C" >three

# A copy of the puzzle is passed over, unless no answer follows it.
expect 0 'valid valid valid' '' verdicts three "$A" "$S" "$T" "$C" "$U"
expect 0 'valid row-conflict valid' '' verdicts three "$A" "$S" "$B" "$(echo "$B" | tr .0 11)" "$C" "$U"
expect 0 'empty-cell valid empty-cell' '' verdicts three "$A" "$B" "$T" "$C"
expect 0 'empty-cell valid valid' '' verdicts three "$A" "$T" "$U"
expect 0 'empty-cell valid valid' '' verdicts three "$A" "$A" "$B" "$T" "$U"
expect 0 'cell-count valid valid' '' verdicts three "$A" "${S%?}" "$B" "$T" "$U"
expect 0 'empty-cell changed-given valid' '' verdicts three "$A,$A" "$B,$S" "$C,$U"
lines "$A" "$T" "$C" >one-solved
expect 0 'valid valid valid' '' verdicts one-solved "$S" "$T" "$U"
expect 0 'valid valid valid' '' verdicts one-solved "$A" "$S" "$T" "$T" "$C" "$U"
expect 0 "$S
$T
$U" '' shell "printf '%s\n' $A $S $T $U | sudokuval -qk valid --solves=one-solved"
{ echo "$B" | fold -w 9 && echo "$C" "$U" | tr ' ' '\n'; } >unfinished
expect 1 's: valid, solves its puzzle
unfinished:1:1: error: 55 cells of the solution are empty, the first at r1c1 [empty-cell]
unfinished: 2 boards, 1 invalid' '' sudokuval --solves=three s unfinished

# With one puzzle, only the first board of each input can be a copy.
lines "$A" "$S" >echoed
expect 0 '' '' sudokuval -q --solves=a echoed echoed
expect 1 '' '' sudokuval -q --solves=a a s
expect 0 'valid empty-cell valid' '' verdicts a "$S" "$A" "$S"
expect 0 'changed-given' '' verdicts a "$A" "$T"

# Text accounts for the puzzles that a solver skips, and later answers stay matched.
expect 2 'late: 2 boards, 1 unreadable' \
    'late:2:1: error: puzzle 1 has no answer: this board belongs to puzzle 2 [missing-board]' \
    sudokuval --solves=puzzles late
expect 0 'missing-board missing-board valid' '' verdicts three none "$C" "$U"
expect 0 'missing-board valid valid' '' verdicts three none "$B,$T" "$C,$U"
expect 0 'empty-cell missing-board valid' '' verdicts three "$A" none "$U"
expect 0 'empty-cell changed-given count-mismatch' '' verdicts three "$A" "$U"
expect 0 'valid changed-given count-mismatch' '' verdicts three none "$S" "$U"
expect 0 'valid changed-given valid' '' verdicts three "$S" none "$S" "$U"
expect 0 'valid valid count-mismatch' '' verdicts puzzles "$S" "$T" more "$T"
lines "$S" none >gives-up
lines "$U" >u
expect 2 'gives-up: valid, solves its puzzle
u: 2 boards, 1 unreadable' '' shell 'sudokuval --solves=three gives-up u 2>/dev/null'
lines Title "$S" >titled
lines none "$U" >late-u
expect 2 'titled: valid, solves its puzzle
late-u: 2 boards, 1 unreadable' '' shell 'sudokuval --solves=three titled late-u 2>/dev/null'
lines "$A" "${B%?}" "$C" >one-cut
expect 0 'valid cell-count valid' '' verdicts one-cut "$S" none "$U"
expect 0 'valid cell-count cell-count valid' '' verdicts one-cut "$S" none "${T%?}" "$U"

# The current puzzle comes first, and a later one needs 17 givens and a complete grid.
lines "$E" "$A" >loose
expect 0 'valid valid' '' verdicts loose go "$S" go "$S"
for case in '16 changed-given count-mismatch' '17 missing-board valid'; do
    lines "$A" "$(echo "$T" | cut -c "1-${case%% *}")$E" | cut -c 1-81 >few
    expect 0 "${case#* }" '' verdicts few none "$T"
done
expect 0 'empty-cell valid' '' verdicts puzzles none "$(echo "$T" | sed 's/././')" "$T"
for case in '64 valid' '65 count-mismatch'; do
    { repeat "${case% *}" "$A" && lines "$B"; } >far
    verdicts far none "$T" >said
    expect 0 "${case#* }" '' sed 's/.* //' said
done

# A puzzle that was read ahead keeps its places.
lines "$A" "$B" "$BAD" "$C" >ahead
lines none "$E" "$T" "$S" "$U" >behind
expect 0 "ahead:3:34: error: $BAD_MESSAGE [row-conflict]" '' shell 'sudokuval --solves=ahead behind | grep ^ahead'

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
