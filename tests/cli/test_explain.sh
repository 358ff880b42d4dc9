#!/bin/sh
# --explain, --minimal and --print=solved.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "$0")/harness.sh"

notes() {
    sudokuval --explain "$@" | sed -n 's/.* note: //p'
}
suspects() {
    notes "$@" | grep mistake
}
added() {
    sudokuval --explain --format=json "$@" | sed 's/.*}\]//'
}

echo "$S" | sed 's/./1/1' >typo
expect 1 'typo:1:2: error: 1 repeats in row 1, at r1c1 and r1c2 [row-conflict]
typo:1:1: note: r1c1 may be the mistake: with 6 in place of 1, there is one solution
typo: invalid' '' sudokuval --explain typo
expect 0 ',"suspects":["r1c1"]}' '' added typo
expect 1 '' '' sudokuval -q --explain typo

sed 's/./1/81' typo >typos
expect 0 'no one cell is to blame: at least two are wrong' '' notes typos
expect 0 ',"suspects":[]}' '' added typos

lines "$BAD" >bad
expect 0 'r4c1, r4c7 may each be the mistake; without it there are several solutions' '' notes bad
echo "$A" | sed 's/./7/80' >many-suspects
expect 0 'r7c5 may be the mistake: with 4 in place of 3, there is one solution
r8c9 may be the mistake: with 6 in place of 4, there is one solution
r9c8 may be the mistake: with 1 in place of 7, there is one solution
r1c6, r2c1, r2c3, r3c4, r3c7, r3c8, r4c7, r5c3, r5c5, r6c3, r6c4, r7c3, r7c9, r9c4 may each be the mistake; without it there are several solutions' \
    '' suspects -s many-suspects
echo "$S" | sed 's/././2; s/././5; s/././20; s/././23; s/./1/81' >one-loose
expect 0 'r9c9 may be the mistake; without it there are several solutions' '' notes one-loose
expect 0 ',"suspects":["r4c1","r4c7"]}' '' added bad
echo "$A" | sed 's/./7/7' >four-digits
suspects -s four-digits >said
expect 0 'r8c9 (6) may be the mistake too' '' sed -n 4p said

# dead_end CELLS: of the board that starts with them
dead_end() {
    echo "$1$E" | cut -c 1-81 | sudokuval -s --explain | sed -n 's/^<stdin>:1:\(.*left.*\)/\1/p'
}
expect 0 '9: note: r1c9 has no digit left: its row, column and box hold all nine' '' \
    dead_end 12345678.........9
expect 0 '10: note: 1 has no place left in row 2' '' dead_end 1..............234.....1
expect 0 '1: note: 1 has no place left in column 1' '' \
    dead_end .1...........................1........................2........3........4
expect 0 '4: note: 1 has no place left in box 2' '' \
    dead_end ...23.......45.......67.........1

echo "$S" | sed 's/././2; s/././5; s/././20; s/././23' >two
lines "$E" >empty
expect 0 'there are 2 solutions
a given may be missing: with 1 at r1c2, there is one solution
there are more than 100000 solutions' '' notes -u two empty
expect 0 ',"solution_count":2,"count_is_exact":true,"missing_given":{"cell":"r1c2","digit":1}}
,"solution_count":100000,"count_is_exact":false}' '' added -u two empty

# A lost given is sought opposite a given first, and then from the centre on.
missing() {
    echo "$S" | sed "$1" | sudokuval -u --explain | sed -n 's/^<stdin>:1:\(.*\): note: .*missing: with \(.*\),.*/\1 \2/p'
}
loose='s/././2; s/././5; s/././20; s/././23'
expect 0 '5 1 at r1c5' '' missing "$loose; s/././80"
expect 0 '2 1 at r1c2' '' missing "$loose; s/././80; s/././77; s/././62; s/././59"
symmetric=6..5483.998..2..453459..8...58.6943.46.8.3.52.9325.68...6..259853..8..648.4695..3
expect 0 '41 1 at r5c5' '' missing "s/.*/$symmetric/"
echo "$S" | cut -c 1-27 | sed "s/\$/$E/" | cut -c 1-81 >one-band
expect 0 'there are more than 100000 solutions' '' notes -u one-band

# An answer is marked against the one solution of its puzzle.
lines "$A,$(cat typo)" >pair
expect 1 'pair:1:84: error: 1 repeats in row 1, at r1c1 and r1c2 [row-conflict]
pair:1:83: note: r1c1 should be 6, not 1
pair: invalid' '' sudokuval --explain pair
expect 0 '  r1 |(1)[1] 2 | 5  4  8 | 3  7  9 |' '' shell 'sudokuval --explain --draw pair | grep "^  r1"'
lines "$A,$(cat typos)" "$A,$A" "$E,$(cat typo)" >pairs
expect 0 ',"mistakes":["r1c1","r9c9"]}
,"mistakes":[]}
}' '' added pairs
expect 0 'r1c1 should be 6, not 1
r9c9 should be 3, not 1
every filled cell is right' '' notes pairs
lines "$A,$(echo "$S" | cut -c 1-12 | tr 1-9 2-91)$(echo "$S" | cut -c 13-)" >twelve
notes twelve >said
expect 0 'r2c1 should be 9, not 1
also wrong, each with its right digit: r2c2 (8) r2c3 (7)' '' tail -n +10 said

# An empty cell is not explained, nor is a needless given.
lines "$A" >a
lines "$S" >s
expect 0 '' '' notes -c a
expect 0 '}' '' added -m s

expect 1 's:1:1: error: the 6 at r1c1 is not needed: without it there is still one solution [redundant-given]
s: invalid' '' sudokuval --minimal s
expect 0 81 '' shell 'sudokuval -ma s | grep -c redundant-given'
cp a minimal
while column=$(sudokuval -m minimal | sed -n 's/^minimal:1:\([0-9]*\):.*/\1/p') && [ -n "$column" ]; do
    sed "s/././$column" minimal >fewer && mv fewer minimal
done
expect 0 ' cells filled, one solution, minimal' '' shell 'sudokuval -m minimal | sed "s/.*81//"'

lines "$A" "$BAD" "$B" >mixed
expect 1 "$A,$S
$B,$T" '' sudokuval -q --print=solved mixed
expect 1 '' '' sudokuval -qup solved two
lines "$E,$T" >own
expect 0 "$E,$T" '' sudokuval -qp solved own
expect 0 '<stdin>: valid, solves its puzzle' '' shell 'sudokuval -qp solved empty | sudokuval'
expect 0 "$(sudokuval -qp solved empty)" '' env SUDOKUVAL_NO_SIMD=1 sudokuval -qp solved empty

finish
