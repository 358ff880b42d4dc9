#!/bin/sh
# What a person sees: drawings, colour, progress and the prompt.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "$0")/harness.sh"

lines "$BAD" >bad
lines "$BAD" "$BAD" >twice
finding="bad:1:34: error: $BAD_MESSAGE [row-conflict]"
drawing='      c1 c2 c3  c4 c5 c6  c7 c8 c9
     +---------+---------+---------+
  r1 | .  .  . | .  .  . | .  .  . |
  r2 | .  .  . | .  .  . | .  .  . |
  r3 | .  .  . | .  .  . | .  .  . |
     +---------+---------+---------+
  r4 |[8] .  . | .  .  . |[8] .  . |
  r5 | .  .  . | .  .  . | .  .  . |
  r6 | .  .  . | .  .  . | .  .  . |
     +---------+---------+---------+
  r7 | .  .  . | .  .  . | .  .  . |
  r8 | .  .  . | .  .  . | .  .  . |
  r9 | .  .  . | .  .  . | .  .  . |
     +---------+---------+---------+'
expect 1 "$finding
$drawing
bad: invalid" '' sudokuval --draw bad

# count PATTERN COMMAND...: how many lines of its output match
count() {
    pattern=$1
    shift
    "$@" 2>&1 | awk -v pattern="$pattern" '$0 ~ pattern { n++ } END { print n + 0 }'
}
expect 0 2 '' count 'c1 c2' on_terminal 12 sudokuval twice bad
expect 0 2 '' count 'c1 c2' sudokuval --draw=always twice
expect 0 0 '' count 'c1 c2' on_terminal 12 sudokuval --draw=never twice
expect 0 0 '' count 'c1 c2' on_terminal 2 sudokuval twice
expect 0 1 '' count 'c1 c2' on_terminal 2 sudokuval --print=valid twice
expect 0 9 '' count '│' env LC_ALL= LC_CTYPE= LANG=en_GB.UTF-8 sudokuval --draw bad
expect 0 9 '' count '│' env LC_ALL= LC_CTYPE=C.utf8 sudokuval --draw bad
expect 0 9 '' count '│' shell 'unset LC_ALL LC_CTYPE; LANG=C.UTF-8 sudokuval --draw bad'
expect 0 0 '' count '│' env LANG=C.UTF-8 sudokuval --draw bad
lines "$BAD,$S" >pair
expect 0 '  the puzzle:
  r4 |[8] .  . | .  .  . |[8] .  . |
  the solution:
  r4 |[2] 5  8 | 1  6  9 |[4] 3  7 |' '' shell 'sudokuval --draw -a pair | grep -e "^  the" -e "^  r4"'
lines "$A,$T" >wrong
expect 0 '  the solution:' '' shell 'sudokuval --draw wrong | grep "^  the"'
lines "$E" >empty
expect 0 0 '' count '[(]' sudokuval -u --draw --explain empty

esc=$(printf '\033')
expect 1 "${esc}[1mbad:1:34:${esc}[0m ${esc}[1;31merror:${esc}[0m $BAD_MESSAGE [row-conflict]
${esc}[1mbad:${esc}[0m ${esc}[1;31minvalid${esc}[0m" '' sudokuval --color bad
expect 0 1 '' count '7;31m.8.' on_terminal 1 sudokuval bad
expect 0 17 '' count "$esc" on_terminal 1 env NO_COLOR= sudokuval bad
expect 0 17 '' count "$esc" on_terminal 1 env NO_COLOR=1 sudokuval --color=always bad
for plain in 'env NO_COLOR=1 sudokuval' 'env TERM=dumb sudokuval' 'sudokuval --color=never' 'sudokuval -f json'; do
    expect 0 0 '' count "$esc" on_terminal 1 sh -c "$plain bad"
done

lines "$S" >s
expect 0 'sudokuval: paste a board; to finish, press Ctrl-D
<stdin>: valid, solved' '' on_terminal 012 sudokuval --color=never <s
expect 0 '<stdin>: valid, solved' '' on_terminal 012 sudokuval --color=never - <s
lines "$BAD" "$A" >typed
expect 0 "<stdin>:1:34: error: $BAD_MESSAGE [row-conflict]
<stdin>: invalid
<stdin>: valid, 27 of 81 cells filled
<stdin>: 2 boards, 1 invalid" '' shell 'on_terminal 012 sudokuval --color=never --draw=never - <typed | cat'
lines "$A" "$S" >typed
expect 0 1 '' count '^<stdin>: valid, solved' on_terminal 012 sudokuval --color=never - <typed
lines "$A" "${B%?}" >typed
expect 0 '<stdin>: 2 boards, 1 unreadable' '' shell 'on_terminal 012 sudokuval --color=never - <typed | tail -n 1'
expect 0 '' '' on_terminal 012 sudokuval -q - <s

# The first invalid board is explained unasked, unless that adds nothing to a terse report.
expect 0 1 '' count ' note: ' on_terminal 1 sudokuval --color=never twice
expect 0 0 '' count ' note: ' on_terminal 1 sudokuval --color=never --explain=never twice
expect 0 0 '' count ' note: ' on_terminal 1 sudokuval --color=never --draw=never twice
expect 0 1 '' count ' may be the mistake' on_terminal 1 sudokuval --color=never --draw=never -s "$root/examples/game.txt"
for cell in 1 13; do
    echo "$A" | sed "s/./8/$cell" >clash
    expect 0 1 '' count ': with [36] in place of 8' on_terminal 1 sudokuval --color=never --draw=never clash
done
expect 0 1 '' count '7;36m.9.' on_terminal 1 sudokuval -s "$root/examples/game.txt"

# Only a person with one board is told that it has no solution.
cp "$root/examples/game.txt" game
hint='note: no digit repeats, but there is no solution; use --solvable to see why'
summary=$(sudokuval game)
expect 0 "$summary
game: $hint" '' on_terminal 1 sudokuval --color=never game
expect 0 1 '' count "^<stdin>: $hint" on_terminal 012 sudokuval --color=never - <game
expect 0 0 '' count note: sudokuval game
expect 0 "$summary" '' on_terminal 1 sudokuval --color=never --explain=never game
cat game game >games
expect 0 'games: 2 boards, all valid' '' on_terminal 1 sudokuval --color=never games

# Nor does "valid" say that a grid solves the puzzle before it.
untied() {
    on_terminal 1 sudokuval --color=never "$@" 2>/dev/null | sed -n 's/: note: .*--solves.*//p'
}
lines "$A" >a
lines "$T" >t
lines "$A" "$T" >unrelated
expect 0 'unrelated:2:1: note: this grid is checked only by itself; if it should solve the puzzle before it, use --solves=PUZZLES
unrelated: 2 boards, all valid
unrelated: 2 boards, all valid' '' on_terminal 1 sudokuval --color=never unrelated unrelated
expect 0 't:1:1' '' untied a t
expect 0 '' '' untied a s t
expect 0 '' '' untied a "$root/examples/layouts/pair.txt" t
expect 0 '' '' untied --solves=a a t
for option in --quiet --format=json --explain=never; do
    expect 0 '' '' untied $option unrelated
done
expect 0 'unrelated: 2 boards, all valid' '' sudokuval unrelated
lines "$B" "$A" >b-and-a
expect 0 't:1:1' '' untied b-and-a t
lines "$A" "$B" Solutions: "$S" "$T" >book
expect 0 '' '' untied b-and-a book

# The first thousand boards of an input are watched, whether or not the short cut could take them.
{ repeat 999 "$A" && lines "$T"; } >long
expect 0 'long:1000:1' '' untied long
{ repeat 1000 "$A" && lines "$T"; } >longer
expect 0 't:1:1' '' untied longer t

# The runs wait side by side for their input, which is late enough for progress to show.
late() {
    name=$1
    streams=$2
    shift 2
    mkfifo "$name.fifo"
    { sleep 2 && lines "$BAD"; } >"$name.fifo" &
    on_terminal "$streams" sudokuval --color=never --draw=never "$@" "$name.fifo" 2>&1 |
        tr '\r' '~' | sed 's/[0-9][0-9]*\/s/RATE/' >"$name" &
}
late shown 12
late quiet 12 -q
late piped 1
mkfifo puzzles.fifo
{ sleep 2 && lines "$A"; } >puzzles.fifo &
on_terminal 2 sh -c 'sudokuval --solves=puzzles.fifo s >/dev/null' | tr '\r' '~' >sized &
wait
expect 0 1 '' count '^~0 boards, RATE~.*~ +~shown.fifo:1:34: error' cat shown
expect 0 '' '' cat quiet
expect 0 "piped.fifo${finding#bad}
piped.fifo: invalid" '' cat piped
expect 0 1 '' count '^~1 boards, 0/s, 100%~.*~ +~$' cat sized

finish
