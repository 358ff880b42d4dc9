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
ln -s nowhere set/broken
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
none='found no 9x9 board; expected 81 cells on a line, nine rows of nine, or an array of them [no-board]'
expect 1 "set/a/bad:1:34: error: $BAD_MESSAGE [row-conflict]
set: 5 files, 6 boards, 1 invalid" "set/README: warning: $none" sudokuval -r set
expect 0 "set/README: error: $none" '' shell 'sudokuval -qr --strict set 2>&1 | tail -n 1'
expect 2 'none: unreadable' 'none: error: found no board in any file under it [no-board]' sudokuval -r none
printf '%s\n\0' "$A" >none/cut
expect 2 'none: 1 file, 2 boards, 1 unreadable' '' shell 'sudokuval -r none 2>/dev/null'
printf '\211PNG\r\n\032\n\0' >set/README
expect 0 'warning [not-text]' '' shell 'sudokuval -qr set 2>&1 | sed "s/.*\(warning\):.* /\1 /"'
rm set/README set/a/bad

# Root may read anything, unless it can give that right up.
mkdir -p guarded/closed
lines "$BAD" >guarded/closed/bad
lines "$S" >guarded/open
ln -s closed/bad guarded/link
chmod 0 guarded/closed
for as in env 'setpriv --bounding-set=-dac_override,-dac_read_search'; do
    if $as sh -c '! ls guarded/closed' >/dev/null 2>&1; then
        expect 2 'guarded: 1 file, 3 boards, 2 unreadable' 'sudokuval: guarded/closed: Permission denied
sudokuval: guarded/link: Permission denied' shell "$as sudokuval -r guarded"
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
