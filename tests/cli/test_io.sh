#!/bin/sh
# What scripts rely on: failed reads and writes, pipes, and names that stay text.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "$0")/harness.sh"

lines "$S" >s
expect 2 'nope: unreadable
.: unreadable
s: valid, solved' 'sudokuval: nope: No such file or directory
sudokuval: .: Is a directory; use -r to check the files under it' sudokuval nope . s
expect 2 '' "sudokuval: $A: No such file or directory; to check the board itself, pipe it: echo BOARD | sudokuval" \
    sudokuval -q "$A"
expect 2 '' "sudokuval: a/long/way/to/$A: No such file or directory" sudokuval -q "a/long/way/to/$A"

# The C library words these messages, so only their shape is compared.
without_cause() {
    sh -c "$1" 2>err
    status=$?
    sed 's/: [A-Z][a-z ]*$/: CAUSE/' err >&2
    return $status
}
: >write-only
expect 2 '<stdin>: unreadable' '' shell 'sudokuval 0>write-only 2>/dev/null'
expect 2 '<stdin>: unreadable' 'sudokuval: <stdin>: CAUSE' without_cause 'sudokuval <&-'
expect 2 '' 'sudokuval: write error: CAUSE' without_cause 'sudokuval s 1<write-only'
expect 2 '' 'sudokuval: write error: CAUSE' without_cause 'sudokuval --help >&-'
expect 2 "$S" '' shell 'sudokuval -p all s 2<s'
expect 0 '' '' shell 'sudokuval -q s >&-'
expect 2 '' 'sudokuval: write error: CAUSE' without_cause 'sudokuval -qk valid s 1<write-only'
# With stdin closed, a file could open as descriptor 0.
expect 2 's: valid, solved
<stdin>: unreadable' 'sudokuval: <stdin>: CAUSE' without_cause 'sudokuval s - <&-'

cp s grows
expect 2 '' 'sudokuval: grows: Is also the output; write to another file' \
    shell 'sudokuval -qp all grows >>grows'

repeat 20000 "$S" >many
for setup in : 'trap "" PIPE'; do
    expect 0 "$S" 'PIPE' shell "$setup; { sudokuval -qp all many; kill -l \$? >&2; } | head -n 1"
done

expect 0 "$S" 141 shell '{ non_blocking sudokuval -qp all many; echo $? >&2; } | head -n 1'
expect 2 '' 'sudokuval: write error: CAUSE' without_cause 'sudokuval -qp all many 1<write-only'

# It waits for a slow writer and a slow reader, even on descriptors that do not.
expect 0 20000 '' shell '{ sleep 1; cat many; } | non_blocking sudokuval -qp all | { sleep 2; grep -c .; }'

# The writer sends its second board only once it has the verdict on the first.
mkfifo verdicts
expect 0 '<stdin>: 2 boards, 1 invalid' '' shell "
    { exec 4<verdicts; echo $BAD; read -r _ <&4; echo $S; exec >&-; cat <&4 >summary; } |
        sudokuval >verdicts
    cat summary"

# shown NAME AS_TEXT AS_JSON, with NAME as printf writes it. No such file is made, since some file
# systems refuse names that are not UTF-8.
shown() {
    # shellcheck disable=SC2059
    name=$(printf "$1")
    sudokuval "$name" >text 2>/dev/null
    expect 0 "$2: unreadable" '' cat text
    sudokuval --format=json "$name" >json 2>/dev/null
    expect 0 "{\"file\":\"$3\"" '' sed 's/,"line".*//' json
}
shown 'a\033[2J\n\177' 'a\x1b[2J\x0a\x7f' 'a\u001b[2J\u000a\u007f'
shown ' ::error::a:b' ' \x3a:error::a:b' ' \u003a:error::a:b'
shown 'é::a' 'é\x3a:a' 'é\u003a:a'
shown '\177::a' '\x7f\x3a:a' '\u007f\u003a:a'
shown ':' '\x3a' '\u003a'
shown ':a###[error]##vso[#' ':a#\x23#[error]\x23#vso[#' ':a#\u0023#[error]\u0023#vso[#'
shown 'a"\\b' 'a"\b' 'a\"\\b'
shown 'é数🙂�' 'é数🙂�' 'é数🙂�'
shown 'a\342\200' 'a\xe2\x80' 'a\ufffd\ufffd'
shown '\302\233\342\200\256\342\201\246' '\xc2\x9b\xe2\x80\xae\xe2\x81\xa6' '\u009b\u202e\u2066'
shown '\377\200\303a\300\200' '\xff\x80\xc3a\xc0\x80' '\ufffd\ufffd\ufffda\ufffd\ufffd'
shown '\355\240\200\364\220\200\200' '\xed\xa0\x80\xf4\x90\x80\x80' '\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd'
lines 'puzzle,##[error]' "$A,1" >quoted
expect 2 '' "quoted:1:1: error: there is no column 'reply' in the header: puzzle,\\x23#[error] [missing-board]" \
    sudokuval -q --fields=reply quoted

finish
