# shellcheck shell=sh disable=SC2034
# Sourced by each test, whose arguments are the build folder and, for another CPU, an emulator.
# Leaves it in a scratch folder, with the programs on the PATH and sample boards at hand.
set -u
root=$(cd "$(dirname "$0")/../.." && pwd)
build=$(cd "$1" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/bin" "$scratch/work"
cd "$scratch/work" || exit 1

for program in sudokuval tests/command_without_short_cut tests/on_terminal tests/non_blocking \
    tests/example_check tests/example_stream; do
    printf '#!/bin/sh\nexec %s "%s" "$@"\n' "${2:-}" "$build/$program" >"$scratch/bin/${program#*/}"
done
chmod +x "$scratch"/bin/*
export PATH="$scratch/bin:$PATH" LC_ALL=C TERM=xterm
unset NO_COLOR SUDOKUVAL_NO_SIMD

# Two puzzles, their solutions, the empty board, and one with two 8s in row 4.
A=$(sed -n 1p "$root/examples/puzzles.txt")
B=$(sed -n 2p "$root/examples/puzzles.txt")
S=$(sed -n 1p "$root/examples/solutions.txt")
T=$(sed -n 2p "$root/examples/solutions.txt")
E=$(echo "$S" | tr 1-9 '[.*]')
BAD=$(echo "$E" | sed 's/./8/28; s/./8/34')
BAD_MESSAGE='8 repeats in row 4, at r4c1 and r4c7'

lines() {
    printf '%s\n' "$@"
}

# repeat COUNT LINE
repeat() {
    awk -v count="$1" -v line="$2" 'BEGIN { while (count-- > 0) print line }'
}

passed=0
failed=0

# expect STATUS STDOUT STDERR COMMAND...: all three must be exactly so, last line end included.
expect() {
    { echo "exit $1" && printf '%s' "${2:+$2
}" && echo '-- stderr' && printf '%s' "${3:+$3
}"; } >"$scratch/wanted"
    shift 3
    "$@" >"$scratch/out" 2>"$scratch/err"
    { echo "exit $?" && cat "$scratch/out" && echo '-- stderr' && cat "$scratch/err"; } >"$scratch/got"
    if diff -u "$scratch/wanted" "$scratch/got"; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        echo "FAILED: $*"
    fi
}

# shell SCRIPT: for a pipeline as the COMMAND.
shell() {
    sh -c "$1"
}

finish() {
    echo "$passed passed, $failed failed"
    [ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]
}
