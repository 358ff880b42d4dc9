#!/bin/sh
# The example boards as pandas, R, sqlite3, psql and LibreOffice save them.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "$0")/harness.sh"

ln -s "$root/tests/saved" saved
for file in saved/*; do
    case $file in
    *-numbers.*) expect 0 2 '' shell "sudokuval $file 2>&1 | grep -c spreadsheet-number" ;;
    *-pairs.*) expect 0 "$A,$S
$B,$T" '' shell "sudokuval -qp all $file 2>/dev/null" ;;
    *) expect 0 "$A" '' sudokuval -qp all "$file" ;;
    esac
done

finish
