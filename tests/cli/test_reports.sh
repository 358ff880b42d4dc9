#!/bin/sh
# Findings, summaries and exit codes, as text and as JSON.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "$0")/harness.sh"

lines "$A" >a
lines "$S" >s
lines "$A,$S" >pair
lines "$BAD" >bad
lines "${A%?}" >short
lines "$A" "$S" "$E" >good
lines "$A" "$BAD" "${A%?}" "$BAD" >mixed
finding="error: $BAD_MESSAGE [row-conflict]"
trouble='error: board has 80 cells, expected 81 [cell-count]'

expect 0 'a: valid, 27 of 81 cells filled
s: valid, solved
pair: valid, solves its puzzle
good: 3 boards, all valid' '' sudokuval a s pair good
expect 0 '<stdin>: valid, solved' '' sudokuval <s
expect 0 '<stdin>: valid, solved, solvable' '' sudokuval -cs - <s
expect 0 'pair: valid, solves its puzzle, one solution' '' sudokuval pair --unique
expect 1 "bad:1:34: $finding
bad: invalid
s: valid, solved" '' sudokuval bad s
expect 2 'short: unreadable' "short:1:1: $trouble" sudokuval short
expect 2 "mixed:2:34: $finding
mixed:4:34: $finding
mixed: 4 boards, 2 invalid, 1 unreadable" "mixed:3:1: $trouble" sudokuval mixed
expect 2 '<stdin>: unreadable' '<stdin>: error: the input is empty [no-board]' \
    sudokuval </dev/null

# Each problem's message.
echo "$E" | sed 's/./5/41; s/./5/50' >column
echo "$S" | sed 's/././81' >nearly
echo "$A" | sed 's/./1/1' >stuck
echo "1${E#?},$(echo "$S" | sed 's/././80; s/././81')" >changed
expect 1 'column:1:50: error: 5 repeats in column 5, at r5c5 and r6c5 [column-conflict]
column:1:50: error: 5 repeats in box 5, at r5c5 and r6c5 [box-conflict]
column: invalid' '' sudokuval --all column
expect 1 'nearly:1:81: error: 1 cell is empty, at r9c9 [empty-cell]
nearly: invalid' '' sudokuval --complete nearly
expect 1 'changed:1:162: error: 2 cells of the solution are empty, the first at r9c8 [empty-cell]
changed:1:83: error: the solution has 6 at r1c1, where the puzzle gives 1 [changed-given]
changed: invalid' '' sudokuval -a changed
expect 1 'stuck:1:1: error: no digit repeats, but there is no solution [no-solution]
stuck: invalid' '' sudokuval --solvable stuck

# Only these four cells are empty, and their digits can swap.
echo "$S" | sed 's/././2; s/././5; s/././20; s/././23' >two
expect 1 'two:1:1: error: more than one solution: r1c2 can be 1 or 4 [many-solutions]
two: invalid' '' sudokuval -u two

expect 1 '' '' sudokuval -q bad
expect 2 '' "mixed:3:1: $trouble" sudokuval --quiet --format=json mixed
expect 1 "$A
$A,$S" '' sudokuval -q --print=valid a bad pair
expect 1 "$BAD" "a: valid, 27 of 81 cells filled
bad:1:34: $finding
bad: invalid" sudokuval -p invalid a bad
expect 0 "$A" '' shell 'tr . 0 <a | fold -w 9 | sudokuval -qp all'

# Long lists of trouble are cut short, but not an error that ends the reading.
{ repeat 21 "${A%?}" && repeat 7 'some words' && printf '\000'; } >noisy
expect 2 '' "$(for line in 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20; do
    echo "noisy:$line:1: $trouble"
done)
$(for line in 22 23 24 25 26; do
    echo "noisy:$line:1: warning: passed over text that is not a board: 'some words' [stray-text]"
done)
noisy:29:1: error: this is not text: it holds a NUL character [not-text]
noisy: 2 more warnings not shown
noisy: 1 more unreadable record not shown" sudokuval -q noisy
{ lines "$A" && repeat 30 'some words'; } >wordy
expect 0 'wordy: 10 more unreadable records not shown
wordy: 2 boards, 1 unreadable' '' shell 'sudokuval --strict wordy 2>&1 | tail -n 2'
lines "$A" one "$A" two >wordy
expect 2 'wordy: 4 boards, 2 unreadable' '' shell 'sudokuval --strict wordy 2>/dev/null'

# Unpaired answers in a row that have one message show it once, and leave room for other trouble.
U=$(sed -n 3p "$root/examples/solutions.txt")
puzzles="\"a\": \"$A\", \"b\": \"$B\""
lines "{$puzzles, \"solution\": [$(repeat 30 "\"$U\"" | paste -s -d , -)]}" \
    "{$puzzles, \"solution\": [\"$U\", \"$U\"], \"answer\": [\"$U\"]}" >orphans
expect 0 'orphans:1 [unpaired]
orphans:2 [unpaired]
orphans:2 [unpaired]
orphans: 30 more unreadable records not shown
orphans: 37 boards, 33 unreadable' '' shell 'sudokuval orphans 2>&1 | sed "s/:[0-9]*: error: .* / /"'
expect 0 33 '' shell 'sudokuval -f json orphans 2>/dev/null | grep -c unpaired'

json() {
    printf '{"file":"%s","line":%s,"status":"%s",%s"problems":[%s]}\n' "$@"
}
expect 1 "$(json pair 1 valid "\"board\":\"$A\",\"solution\":\"$S\",\"filled\":27," '')
$(json bad 1 invalid "\"board\":\"$BAD\",\"filled\":2," \
    '{"code":"row-conflict","in":"board","line":1,"column":34,"digit":8,"cells":["r4c1","r4c7"],"message":"'"$BAD_MESSAGE"'"}')" \
    '' sudokuval -f json pair bad
expect 0 '[{"code":"empty-cell","in":"solution","line":1,"column":162,"cells":["r9c8"],"message":"2 cells of the solution are empty, the first at r9c8"},{"code":"changed-given","in":"solution","line":1,"column":83,"digit":1,"cells":["r1c1"],"message":"the solution has 6 at r1c1, where the puzzle gives 1"}]}' \
    '' shell 'sudokuval -af json changed | sed "s/.*problems.://"'
expect 0 "$(lines "$S" "$(echo "$S" | sed 's/./4/2; s/./1/5; s/./1/20; s/./4/23')" | sort)" '' \
    shell 'sudokuval -uf json two | sed "s/.*solutions.:..//" | tr -cs 1-9 "[\n*]" | sort'
fold -w 9 a | sed '3s/.$//' >ragged
expect 2 "$(json ragged 1 unreadable '' '{"code":"cell-count","line":3,"column":1,"message":"row 3 has 8 cells, expected 9"}')
$(json nope 0 unreadable '' '{"code":"open-failed","line":0,"column":0,"message":"No such file or directory"}')" \
    'ragged:3:1: error: row 3 has 8 cells, expected 9 [cell-count]
sudokuval: nope: No such file or directory' sudokuval -f json ragged nope

finish
