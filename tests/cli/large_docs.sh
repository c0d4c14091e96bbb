#!/usr/bin/env bash
# Runs the manual's examples. In a `console` block each line that starts with "$ " is a command, and
# what follows is its output, in which a line "..." stands for any lines.
# shellcheck source=tests/cli/support.sh
source "$(dirname "$0")/support.sh"
PATH=$(dirname "$program"):$PATH

examples=0 command='' expected=''
check() {
    [[ $command ]] || return 0
    local pattern output
    output=$(bash -c "$command" </dev/null) || fail "$command failed"
    pattern=$(sed 's/[][\\*?+@!]/\\&/g; s/^\.\.\.$/*/' <<<"$expected")
    # shellcheck disable=SC2053 # it is a pattern
    [[ $output == $pattern ]] || fail "$command printed:"$'\n'"$output"
    examples=$((examples + 1)) command='' expected=''
}
# shellcheck disable=SC2016 # the backquotes are Markdown's
while IFS= read -r line; do
    if [[ $line == '$ '* || $line == '```'* ]]; then check; else expected+=$line$'\n'; fi
    if [[ $line == '$ '* ]]; then command=${line:2} expected=''; fi
done < <(sed -n '/^```console/,/^```$/p' "$root/README.md" "$root"/docs/*.md)
((examples >= 15)) || fail "only $examples examples were found"

for page in "$root/README.md" "$root"/docs/*.md; do
    while read -r target; do
        [[ -e $(dirname "$page")/$target ]] || fail "$page links to the missing $target"
    done < <(grep -oP '\]\(\K(?!http)[^)#]+' "$page")
done
