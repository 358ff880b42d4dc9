#!/bin/sh
# --recursive.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "$0")/harness.sh"

mkdir -p set/a/deep set/.git none
lines "$A" "$B" >set/z
lines "$S" >set/a/deep/s
lines "$T" >set/B
lines "$BAD" >set/.git/bad
ln -s .. set/a/loop
ln -s B set/link
mkfifo set/pipe
expect 0 'set: 4 files, 5 boards, all valid' '' sudokuval -r set
expect 0 "$T
$S
$T
$A
$B" '' sudokuval -qrp all set/
expect 0 'set/a/loop: 4 files, 5 boards, all valid
set/a/deep: 1 file, 1 board, all valid
set/B: valid, solved
<stdin>: valid, solved' '' sudokuval -r set/a/loop set/a/deep set/B - <set/link

lines 'Read me' >set/README
lines "$BAD" >set/a/bad
expect 1 "set/a/bad:1:34: error: $BAD_MESSAGE [row-conflict]
set: 5 files, 6 boards, 1 invalid" 'set: warning: passed over 1 file with no board: set/README [no-board]' \
    sudokuval -r set
expect 2 'none: unreadable' 'none: error: found no board in any file under it [no-board]' sudokuval -r none
printf '%s\n\0' "$A" >none/cut
expect 2 'none: 1 file, 2 boards, 1 unreadable' '' shell 'sudokuval -r none 2>/dev/null'

# troubles ARGUMENT...: the file, the severity and the code of each
troubles() {
    sudokuval -qr "$@" 2>err
    status=$?
    sed -E 's/(:[0-9:]*)?: (error|warning): .* \[/ \2 [/' err
    return $status
}
: >set/README
expect 2 'set/README error [no-board]' '' troubles --strict set

# A data file with no board is lost if most of those with its extension have boards.
mkdir -p app/levels
lines "$A" | tee app/levels/b.txt app/levels/c.TXT app/levels/d.txt app/levels/e.txt >app/main.py
lines 'Some words' | tee app/levels/ReadMe.txt app/levels/LICENSE.txt app/io.py app/view.py >app/notes.txt
printf '\211PNG\r\n\032\n\0' >app/logo.png
expect 0 'app: 5 files, 5 boards, all valid' \
    'app: warning: passed over 6 files with no board: app/levels/LICENSE.txt, app/levels/ReadMe.txt, app/logo.png, ... [no-board]' \
    sudokuval -r app
: >app/levels/a.txt
expect 2 'app/levels/a.txt error [no-board]
app warning [no-board]' '' troubles app
cp app/logo.png app/levels/a.txt
expect 2 'app/levels/a.txt error [not-text]
app warning [no-board]' '' troubles app
rm app/levels/d.txt
expect 0 'app warning [no-board]' '' troubles app

# beside BOARDS NAME TEXT: a file that holds TEXT, beside so many of its extension with a board
beside() {
    rm -rf kind && mkdir kind
    lines "$A" >kind/main.c
    for n in $(repeat "$1" x | awk '{ print NR }'); do
        lines "$A" >"kind/$n.${2#*.}"
    done
    printf '%s' "$3" >"kind/$2"
    troubles kind
}
passed_over='kind warning [no-board]'
for name in x.txt x.csv x.tsv x.json x.jsonl x.DAT; do
    expect 2 "kind/$name error [no-board]" '' beside 2 $name words
    expect 0 "$passed_over" '' beside 1 $name words
    expect 2 "kind/$name error [no-board]" '' beside 1 $name ''
    expect 0 "$passed_over" '' beside 0 $name ''
done
for name in x.sdk x.sdm x.SS x.sudoku readme.opensudoku; do
    expect 2 "kind/$name error [no-board]" '' beside 0 $name words
done
for name in __init__.py README.txt; do
    expect 0 "$passed_over" '' beside 3 $name ''
done

ln -s nowhere app/broken
expect 2 'sudokuval: app/broken: No such file or directory; it is a link that cannot be followed
app warning [no-board]' '' troubles app
rm app/broken
lines "${A%?}" >app/cut.sdk
expect 2 'app/cut.sdk error [cell-count]
app warning [no-board]' '' troubles app
rm app/cut.sdk

# A Git LFS pointer stands for a file that was not fetched, so it is never passed over.
lines 'version https://git-lfs.github.com/spec/v1' 'oid sha256:0123456789abcdef' 'size 12' >app/big.csv
expect 2 'app/big.csv error [not-text]
app warning [no-board]' '' troubles app
rm app/big.csv

# What --include takes must hold a board. --exclude wins, and leaves out directories but no operand.
expect 0 'app: 2 files, 2 boards, all valid' '' sudokuval -r --include='[b-d].???' --include='m*' --exclude='*.TXT' app
expect 2 'app/notes.txt error [no-board]' '' troubles --include='*.txt' --include=main.py --exclude=levels app
expect 0 'app/levels: 1 file, 1 board, all valid
app/main.py: valid, 27 of 81 cells filled' '' \
    sudokuval -r --include=b.txt --exclude=levels --exclude='*.py' app/levels app/main.py

# Root may read anything, unless it can give that right up.
mkdir -p guarded/closed
lines "$BAD" >guarded/closed/bad
lines "$S" >guarded/open
ln -s closed/bad guarded/link
chmod 0 guarded/closed
for as in env 'setpriv --bounding-set=-dac_override,-dac_read_search'; do
    if $as sh -c '! ls guarded/closed' >/dev/null 2>&1; then
        expect 2 'guarded: 1 file, 3 boards, 2 unreadable' 'sudokuval: guarded/closed: Permission denied
sudokuval: guarded/link: Permission denied; it is a link that cannot be followed' shell "$as sudokuval -r guarded"
        expect 2 '' 'sudokuval: guarded/closed: Is a directory; use -r to check the files under it' \
            shell "$as sudokuval -q guarded/closed"
    fi
done
chmod 700 guarded/closed

# A path that has grown too long cannot be read, not even by root, and the walk goes on.
name=$(repeat 200 x | tr -d '\n')
mkdir -p long/inner
for _ in $(repeat 24 level); do
    mkdir long/outer && mv long/inner "long/outer/$name" && mv long/outer long/inner
done
lines "$S" >long/last
expect 2 'long: 1 file, 2 boards, 1 unreadable' '' shell 'sudokuval -r long 2>/dev/null'

finish
