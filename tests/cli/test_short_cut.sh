#!/bin/sh
# The output is byte for byte the same with the short cut, without it, and without SIMD.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "$0")/harness.sh"

# records HEAD GOOD ODD...: several reads' worth of GOOD, with each ODD one now and then
records() {
    lines "$1"
    good=$2
    shift 2
    for odd in "$@" "$@"; do
        repeat 517 "$good"
        lines "$odd"
    done
}
records '# lines' "$A" "$BAD" "${A%?}" 'No solution' "$S" >lines.txt
records '# rated' "7 $(echo "$S" | tr 1 0) 2.5\r" "$BAD 1" "$A $S" >rated.txt
records 'id,solution,puzzle' "1,$S,$A" "2,$T,$A" "3,,$A" "4,$S,$BAD" >table.csv
records '# grids' "$(echo "$S" | sed 's/........./&\\n/g')" "$(echo "$BAD" | fold -w 9)" 123 >grids.txt

for options in -a -c '-f json' '-p valid' '-p invalid' '-q --strict'; do
    run="$options lines.txt rated.txt table.csv grids.txt 2>&1; echo \$?"
    sh -c "command_without_short_cut $run" >wanted
    expect 0 2 '' tail -n 1 wanted
    for no_simd in 0 1; do
        expect 0 '' '' shell "{ SUDOKUVAL_NO_SIMD=$no_simd sudokuval $run; } | cmp - wanted"
    done
done

# The command does ask for it, and with the right kernel.
lines "$A" >a
expect 0 '' 'short cut' env TELL=1 command_without_short_cut -q a
expect 0 '' 'short cut without SIMD' env TELL=1 SUDOKUVAL_NO_SIMD=1 command_without_short_cut -q a

finish
