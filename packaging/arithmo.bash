# shellcheck shell=bash
# Completion for arithmo. The words come from the program's own help, so they are never out of date.
_arithmo() {
    local program=${COMP_WORDS[0]} typed=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}
    local help words=
    help=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null)
    if ((COMP_CWORD == 1)); then
        words=$("$program" --help | awk '/^  [a-z]/ { print $1 }')
    elif [[ $typed == -* ]]; then
        words=$(awk '/^  --/ { print $1 }' <<<"$help")
    elif [[ $before == --* ]]; then
        words=$(awk -v option="$before" '$1 == option && $2 ~ /\|/ { print $2 }' <<<"$help" | tr '|' ' ')
    elif ((COMP_CWORD == 2)) && grep -q '^Usage:.*GAME' <<<"$help"; then
        words=$("$program" games | awk -F '[ :]' '/^[a-z]/ { print $1 }')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$typed")
}
complete -o default -F _arithmo arithmo
