#compdef sudokuval

_arguments -s -S \
    '(-c --complete)'{-c,--complete}'[also require that every cell is filled]' \
    '(-s --solvable)'{-s,--solvable}'[also require a solution]' \
    '(-u --unique)'{-u,--unique}'[also require exactly one solution]' \
    '(-m --minimal)'{-m,--minimal}'[also require one solution, and no given to spare]' \
    '--solves=[each board must solve the Nth, or only, board of this file]:puzzles:_files' \
    '(-r --recursive)'{-r,--recursive}'[check the files under each directory]' \
    '*--include=[with -r, check only files whose name matches]:glob: ' \
    '*--exclude=[with -r, leave out files and directories whose name matches]:glob: ' \
    '--fields=[check just these columns or keys]:puzzle and answer: ' \
    '--strict[make titles and other stray text errors]' \
    '(-a --all)'{-a,--all}'[report every problem of a board]' \
    '(-q --quiet)'{-q,--quiet}'[no findings and no summary]' \
    '(-f --format)'{-f+,--format=}'[format of the report]:format:(text json)' \
    '(-p --print)'{-p+,--print=}'[write these boards, one a line]:boards:(valid invalid all solved)' \
    '(-k --keep)'{-k+,--keep=}'[copy these records as they stand]:records:(valid invalid)' \
    '--explain=-[say which cell is likely wrong]::when:(auto always never)' \
    '--draw=-[draw invalid boards]::when:(auto always never)' \
    '--color=-[use colour]::when:(auto always never)' \
    '(- *)'{-h,--help}'[show the help]' \
    '(- *)'{-V,--version}'[show the version]' \
    '*:file:_files'
