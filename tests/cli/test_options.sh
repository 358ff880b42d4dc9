#!/bin/sh
# Options, and what the command does about bad ones.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "$0")/harness.sh"

refused() {
    message=$1
    shift
    expect 2 '' "sudokuval: $message
Try 'sudokuval --help' for the options." sudokuval "$@"
}

lines "$A" >a
lines "$S" >./-c
refused "unknown option '--bogus'" a --bogus
refused "unknown option '-qz'" -qz a
refused "unknown option '--\\x1b[2J'" "$(printf -- '--\033[2J')"
refused "a value must follow '--solves'" a --solves
refused "--format takes text or json, not 'xml'" -f xml
refused "--print takes valid, invalid, all or solved, not ''" --print=
refused "--explain, --draw and --color take auto, always or never, not 'yes'" --color=yes
refused '--print, --keep and --format=json each want stdout; choose one' -p all -f json a
refused '--print, --keep and --format=json each want stdout; choose one' -p all -k valid a
refused "--keep takes valid or invalid, not 'all'" -k all
refused "ambiguous option '--sol'" --sol
for solve in --solve --solve=a; do
    refused 'there is no --solve; use --print=solved, or --solves=PUZZLES for answers' $solve a
done
refused '--include and --exclude need --recursive' --include=a a
refused '--include and --exclude need --recursive' --exclude=b a
refused "no value may be given to '--all=1'" --all=1
refused "unknown option '--=1'" --=1
for names in '' 'a,' ',b' 'a,b,c' "$(repeat 241 a | tr -d '\n')"; do
    refused "--fields takes one name, or two with a comma between, not '$names'" --fields="$names"
done
refused "the two names of --fields are the same: 'Grid'" --fields=Grid,gRID
refused 'standard input cannot hold both the puzzles and their solutions' --solves=-
refused 'standard input cannot hold both the puzzles and their solutions' --solves=- - a

expect 0 "$(sudokuval --format=json a)" '' sudokuval --fo=json a
expect 0 '-c: valid, solved' '' sudokuval -- -c
expect 1 '' '' env POSIXLY_CORRECT=1 sudokuval a -qc
for value in '' 0 1; do
    expect 0 '' '' env SUDOKUVAL_NO_SIMD=$value sudokuval -qu a
done
version=$(sed -n 's/.*SUDOKUVAL_VERSION "\(.*\)"/\1/p' "$root/include/sudokuval.h")
expect 0 "sudokuval $version" '' sudokuval -V
expect 0 "$(sudokuval -h)" '' sudokuval --help nope
sudokuval --help >help
expect 0 'fits 80x24' '' awk 'length >= 80 { wide = 1 } END { if (NR < 24 && !wide) print "fits 80x24" }' help

finish
