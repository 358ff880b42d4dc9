# shellcheck shell=bash
# Completion for sudokuval. Where it offers nothing, bash falls back on file names.
_sudokuval() {
    local word=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]} choices='' choice
    # Bash cuts --name=value into three words. Of -qp, only the last letter can take a value.
    if [[ $word == = ]]; then
        word=
        option+='='
    elif [[ $option == = ]]; then
        option=${COMP_WORDS[COMP_CWORD - 2]}=
    elif [[ $option =~ ^-[csumraq]*([fpk])$ ]]; then
        option=-${BASH_REMATCH[1]}
    fi

    case $option in
    -f | --format | --format=) choices='text json' ;;
    -p | --print | --print=) choices='valid invalid all solved' ;;
    -k | --keep | --keep=) choices='valid invalid' ;;
    --explain= | --draw= | --color=) choices='auto always never' ;;
    --solves | --solves= | --fields | --fields= | --include | --include= | --exclude | --exclude=) ;;
    *)
        [[ $word == -* ]] && choices='--complete --solvable --unique --minimal --solves --recursive
            --include --exclude --fields --strict --all --quiet --format --print --keep --explain
            --draw --color --help --version'
        ;;
    esac
    COMPREPLY=()
    for choice in $choices; do
        [[ $choice == "$word"* ]] && COMPREPLY+=("$choice")
    done
    return 0
}
complete -o default -F _sudokuval sudokuval
