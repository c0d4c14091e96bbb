#compdef arithmo
# The words come from the program's own help, so they are never out of date.
local help=$($words[1] $words[2] --help 2>/dev/null)
local -a found

if ((CURRENT == 2)); then
    found=($($words[1] --help | awk '/^  [a-z]/ { print $1 }'))
elif [[ $PREFIX == -* ]]; then
    found=($(awk '/^  --/ { print $1 }' <<<$help))
elif [[ $words[CURRENT-1] == --* ]]; then
    found=($(awk -v option=$words[CURRENT-1] '$1 == option && $2 ~ /\|/ { print $2 }' <<<$help | tr '|' ' '))
elif ((CURRENT == 3)) && grep -q '^Usage:.*GAME' <<<$help; then
    found=($($words[1] games | awk -F '[ :]' '/^[a-z]/ { print $1 }'))
fi
compadd -a found || _files
