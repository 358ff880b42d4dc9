#!/bin/sh
# The docs and examples say what the product does.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "$0")/harness.sh"

ln -s "$root/examples" examples

# Each console block of a page is replayed, and must come out as it is written.
# shellcheck disable=SC2016
for page in README.md examples/README.md; do
    sed -n '/^```console$/,/^```$/p' "$root/$page" | grep -v '^```' >written
    sed -n 's/^\$ //p' written | while IFS= read -r command; do
        printf '$ %s\n' "$command"
        LC_ALL=C.UTF-8 sh -c "$command" 2>&1 </dev/null
    done >replayed
    expect 0 "$(cat written)" '' cat replayed
    expect 0 '' '' test -s written
done

# Every layout's example starts with the same puzzle, and the formats page shows the way to it.
for example in examples/board.txt examples/layouts/*; do
    expect 0 "$A" '' shell "sudokuval -qup valid $example >boards && sed -n '1s/,.*//; 1p' boards"
    expect 0 '' '' grep -qF "(${example#examples/})" examples/README.md
done
expect 0 "$S" '' example_check "$(cat examples/board.txt)"
expect 1 'r5c4: row-conflict' '' example_check "$(cat examples/conflict.txt)"
expect 1 'r1c6: changed-given' '' example_check "$A,$T"
expect 1 'r1c6: changed-given' '' example_check "$(lines Puzzle: "$A" Solution: "$T")"
expect 2 '' 'this is a second board; expected only one' example_check "$(lines "$A" "$B")"
expect 0 'line 1: a proper puzzle' '' example_stream <examples/layouts/pair.txt
expect 1 'line 6, column 9: row-conflict' '' example_stream <examples/conflict.txt

# The options are the same wherever they are listed.
words() {
    tr -cs 'a-zA-Z-' '[\n*]' | grep -E "$1" | sort -u
}
dist=$root/src/dist
any='^(--[a-z]+|-[a-zA-Z])$'
sed -n 's/^ *{"\([a-z][a-z][a-z]*\)", [a-z]*_argument, NULL, \(.*\)},$/--\1 -\2/p' "$root/src/cli/options.c" |
    grep -v '^--solve ' | tr -d "'" | words "$any" >accepted
sudokuval --help | grep '^  *-' | sed 's/^ *//; s/  .*//' | words "$any" >in-help
sed -n 's/Fl /-/g; s/^\.It -/-/p' "$dist/sudokuval.1" | words "$any" >in-man
sed -n "s/\[.*//; s/=-*//; s/^ *'/'/p" "$dist/sudokuval.zsh" | words "$any" >in-zsh
sed 's/.*sudokuval//; s/-s /-/; s/-l \([a-z]*\).*/--\1/' "$dist/sudokuval.fish" | words "$any" >in-fish
for list in in-help in-man in-zsh in-fish; do
    expect 0 "$(cat accepted)" '' cat $list
done
sed -n "/choices='--/,/'\$/p" "$dist/sudokuval.bash" | words '^--' >in-bash
expect 0 "$(grep -e '^--' accepted)" '' cat in-bash
expect 0 '' '' grep -qx -e --unique accepted

# So are the codes, in the source and in the man page.
code='^([a-z]+(-[a-z]+)+|unpaired)$'
cat "$root/src/core/check.c" "$root/src/base/trouble.h" | tr '"' '\n' | grep -E "$code" | sort -u >in-source
grep '^\.It Li' "$dist/sudokuval.1" | words "$code" >in-man
expect 0 "$(cat in-source)" '' cat in-man

finish
