#!/usr/bin/env bash
# The coach's commands.
# shellcheck source=tests/cli/support.sh
source "$(dirname "$0")/support.sh"

sample=$root/tests/data/record-format-1.txt
json '[.game, .result, (.moves[1] | .move, .player, .verdict, .better), .moves[10].verdict]' \
    '["tennis","p2win","41",2,"mistake",["4"],"blunder"]' review "$sample"
clean=$(arithmo review "$sample")
same "UTF-16 with CRLF gives the same review" "$clean" \
    "$(sed 's/$/\r/' "$sample" | iconv -t UTF-16 | arithmo review -)"
same "so does a bare list" "$clean" \
    "$(echo "76, 41, 5, 6281, 9, 112, 35, 843, 718, 9, 8876" | arithmo review - --game tennis --rule ending=return)"

arithmo review "$sample" -o once.txt >/dev/null
arithmo review once.txt -o twice.txt >/dev/null
has "comments are added to those there" "{4 wins Review: mistake." "$(<once.txt)"
cmp once.txt twice.txt

out=$(printf 'hint\nhint\nhint\n' | arithmo play square 14)
has "the first hint names no move" "Hint 1 of 3: There is a win to be had, and 2 of your 3 moves keep it." "$out"
has "the last one does" "Hint 3 of 3: Play 5" "$out"

for game in square wythoff tennis rithmomachia; do
    has "the lessons of $game can be gone through" "That is all" "$(arithmo learn $game < <(yes answer))"
done
out=$(printf '19\n22\n' | arithmo learn square 4)
has "a wrong move is refuted" "Not that. 19 is a winning number" "$out"
has "leaving says where to go on" "arithmo learn square 5" "$out"
answer=$(arithmo puzzle wythoff --seed 5 --json | jq -r '.answers[0]')
has "a puzzle is solved" "1 of 1 solved" "$(arithmo puzzle wythoff --seed 5 --rounds 1 <<<"$answer")"
has "the drill counts a fault as wrong" "0 of 1 solved" "$(arithmo puzzle tennis --drill --rounds 1 <<<11111)"
refused 2 "'fork'" puzzle rithmo --theme fork
