#!/bin/sh
# Each input in tests/verdicts gets the report beside it. tests/verdicts/approve accepts a change.
# shellcheck source=tests/cli/harness.sh
. "$(dirname "$0")/harness.sh"

for input in "$root"/tests/verdicts/*/*; do
    case $input in *.report) continue ;; esac
    expect 0 "$(cat "$input.report")" '' "$root/tests/verdicts/replay" "$input"
done

finish
