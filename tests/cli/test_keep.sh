#!/bin/sh
# --fields and --keep.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "$0")/harness.sh"

lines puzzle,solution,guess "$A,$S,$S" "$B,$T,timeout" >graded
expect 0 'graded: 2 boards, all valid' '' sudokuval --fields=puzzle,solution graded
expect 2 'graded: 2 boards, 1 unreadable' "graded:3:165: error: 'guess' holds no board [missing-board]" \
    sudokuval --fields=puzzle,guess graded
expect 2 '' "graded:1:1: error: there is no column 'reply' in the header: puzzle,solution,guess [missing-board]" \
    sudokuval -q --fields=puzzle,reply graded
lines "{\"id\": 1, \"puzzle\": \"$A\"}" >unanswered
expect 2 '' "unanswered:1:1: error: there is no 'reply' here, only 'id', 'puzzle' [missing-board]" \
    sudokuval -q --fields=puzzle,reply unanswered
lines "{\"a\": {\"b\": \"$A\"}, \"A.b\": \"$S\", \"c\": {\"d\": \"$S\"}}" >dotted
expect 0 "$S" '' sudokuval -qp all --fields=a.B dotted
expect 0 "$A,$S" '' sudokuval -qp all --fields=a,c.d dotted
lines "$A" >a
expect 0 'dotted: valid, solves its puzzle' '' sudokuval --solves=a --fields=c.d dotted

printf '\357\273\277# mine\nid,puzzle\r\n1,%s\r\n\n2,%s\r\n3,none\r\n"4\n",%s' "$A" "$BAD" "$B" >table
printf 'id,puzzle\r\n1,%s\r\n"4\n",%s\n' "$A" "$B" >valid
printf 'id,puzzle\r\n2,%s\r\n3,none\r\n' "$BAD" >invalid
for kind in valid invalid; do
    expect 0 '' '' shell "sudokuval --keep=$kind table 2>/dev/null | cmp - $kind"
done
lines id,puzzle "1,$A" >one
lines no,puzzle "x,$B" >other
expect 0 "id,puzzle
1,$A
1,$A
no,puzzle
x,$B" '' sudokuval -qk valid one one other

# In running text a wrong solution is reported on its own line, after its puzzle has been copied.
lines "puzzle: $A" "solution: $T" "puzzle: $B" "solution: $T" >labelled
expect 1 "puzzle: $A
puzzle: $B
solution: $T" '' shell 'sudokuval -qk valid labelled 2>/dev/null'
expect 1 "solution: $T" '' shell 'sudokuval -qk invalid labelled 2>/dev/null'
lines puzzle,solution "$A," "$A,$S" >gap
expect 2 "puzzle,solution
$A,$S" '' shell 'sudokuval -qk valid gap 2>/dev/null'

refusal='error: --keep copies only lines and rows of up to 1 MiB, not grids, XML or JSON over several lines; use --print to write their boards [not-kept]'
lines "$A" "$B" | fold -w 9 >grids
expect 2 '' "grids:1:1: $refusal" sudokuval -qk valid grids
{ printf '%s ' "$A" && repeat 20000 word | tr '\n' ' ' && echo; } >wide
expect 0 '' '' shell 'sudokuval -qk valid wide | cmp - wide'
printf '%s\n\0' "$A" >binary
expect 2 "$A" '' shell 'sudokuval -qk valid binary 2>/dev/null'
repeat 70 '[' | tr -d '\n' >deep
for kind in valid invalid; do
    expect 2 '' 'deep:1:65: error: brackets nest over 64 deep [too-deep]' sudokuval -qk $kind deep
done

# The two outputs share out the records, whatever they hold, and a wrong one is never among the valid.
awk -v good="$A" -v bad="$BAD" 'BEGIN {
    for (seed = 1; ++row <= 3000;) {
        seed = seed * 16807 % 2147483647
        kind = seed % 40
        board = kind == 0 ? bad : kind == 1 ? substr(good, 2) : kind == 2 ? "" : good
        print row (board == good ? "good" : "") "," board "," seed % 1000
    }
}' >rows
sed 's/\(.*\),\(.*\),\(.*\)/{"id": "\1", "puzzle": "\2", "n": \3}/' rows >objects
{ echo id,puzzle,n && cat rows; } >table
for options in '' --fields=puzzle; do
    expect 0 "$(grep good objects)" '' shell "sudokuval -qk valid $options objects 2>/dev/null | cat"
    expect 0 "$(grep -v good objects)" '' shell "sudokuval -qk invalid $options objects 2>/dev/null | cat"
    expect 0 "$(grep -e good -e id table)" '' shell "sudokuval -qk valid $options table 2>/dev/null | cat"
    expect 0 "$(grep -v good table)" '' shell "sudokuval -qk invalid $options table 2>/dev/null | cat"
done

finish
