#!/bin/sh
# What is streamed, what is held, and what happens when memory runs out.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "$0")/harness.sh"

# troubles COMMAND...: its status, and the names of its troubles
troubles() {
    "$@" 2>err
    status=$?
    sed 's/.*\[\(.*\)\]$/\1/' err | uniq
    return $status
}

# within MIB ARGUMENT...
within() {
    sh -c 'ulimit -v $(($0 * 1024)) && exec sudokuval "$@"' "$@"
}

# members COUNT MEMBER: each with a comma
members() {
    yes "$2," | head -n "$1"
}

# Sanitizers and emulators cannot start under a cap, and are too slow for inputs of this size.
lines "$A" >a
if ! within 24 -q a >/dev/null 2>&1; then
    echo 'skipped: the command cannot run with its memory capped'
    exit 0
fi

pair="{\"puzzle\": \"$A\", \"solution\": \"$S\"}"
{ echo '[' && members 200000 "$pair" && echo "$pair]"; } >array
expect 0 'array: 200001 boards, all valid' '' within 24 array
{ echo '{"rows":' && cat array && echo '}'; } >object
expect 0 'object: 200001 boards, all valid' '' within 24 object
expect 0 'object: 200001 boards, all valid' '' within 24 --fields=puzzle,solution object
rm array object

# Lists of 500,000 are paired, and the last answer is wrong.
{ echo '{"puzzle": [' && members 499999 "\"$A\"" && echo "\"$A\"], \"solution\": [" &&
    members 499999 "\"$S\"" && echo "\"$T\"]}"; } >lists
expect 1 '' '' within 400 -q lists
expect 1 '' '' within 400 -q --fields=puzzle,solution lists
rm lists

# Longer ones are let go. That does no harm, unless solutions follow.
{ echo '{"puzzle": [' && members 600000 "\"$A\"" && echo "\"$A\"]"; } >list
expect 0 '<stdin>: 600001 boards, all valid' '' shell '{ cat list && echo "}"; } | sudokuval'
lines ", \"solution\": [\"$S\"," "\"$T\"]}" >solutions
expect 2 unpaired '' troubles shell 'cat list solutions | sudokuval -q'
expect 2 unpaired '' troubles shell 'cat list solutions | sudokuval -q --fields=puzzle,solution'
lines ", \"solution\": \"$B\"}" >unfinished
expect 2 unpaired '' troubles shell 'cat list unfinished | sudokuval -q'
expect 2 line-too-long '' troubles within 24 -q list
sed '1s/puzzle/solution/; s/"[.0-9]\{81\}"/"'"$S"'"/' list >answers
lines ", \"puzzle\": [\"$A\"," "\"$B\"], \"more\": {\"puzzle\": \"$A\", \"answer\": \"$S\"}, \"last\": \"$T\"}" >puzzles
expect 2 unpaired '' troubles shell 'cat answers puzzles | sudokuval -q'
rm list answers

# One line may be 64 MiB long, if there is the memory for it.
{ lines "$A" && yes word | tr '\n' ' ' | head -c 30000000 && lines '' "$BAD"; } >line
expect 1 'stray-text' '' troubles shell 'sudokuval line >/dev/null'
expect 2 'line: 2 boards, 1 unreadable' \
    'line:2:1: error: there is not enough memory for this line or record [line-too-long]' within 24 line
expect 2 line-too-long '' troubles shell "yes word | tr '\n' ' ' | head -c 70000000 | sudokuval -q"

# A quote that is never closed is just text, however much follows it.
{ lines note,puzzle "\"a,$A" && yes "b,$A" | head -n 800000; } >quote
expect 0 'quote: 800001 boards, all valid' '' sudokuval quote

finish
