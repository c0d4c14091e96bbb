#!/usr/bin/env bash
# No game, file or computation is lost without a word.
# shellcheck source=tests/cli/support.sh
source "$(dirname "$0")/support.sh"

typing() { tr '|' '\n' <<<"$1" | arithmo play "${@:2}"; }
moves_in() { sed '/^\[/d' "$1" | xargs; }

typing 71 square --opponent human --save game.txt >/dev/null
has "a script is told where its new moves are" "saved in game.continued.txt" "$(typing "70|quit" --load game.txt)"
same "they are there, and the record is as it was" "71 70, 71" "$(moves_in game.continued.txt), $(moves_in game.txt)"
typing quit --load game.txt >/dev/null
typing "save|70" --load game.txt >/dev/null
typing 69 --load game.txt --save game.txt >/dev/null
same "a game goes on in its own file, and looking at one writes nothing" "71 70 69, game.continued.txt game.txt" \
    "$(moves_in game.txt), $(echo game*)"

has "another game is kept" "kept as game.old.txt" "$(typing 74 square --opponent human --save game.txt 2>&1)"
same "both are whole" "71 70 69, 74" "$(moves_in game.old.txt), $(moves_in game.txt)"
echo precious >notes
typing "save notes|74" square &>/dev/null
same "so is any other file" precious "$(<notes.old)"
arithmo review game.txt -o game.old.txt &>/dev/null
same "and one that a review replaces" "71 70 69" "$(moves_in game.old.old.txt)"

mkdir folder
ln -s folder/real.txt link.txt
typing 74 square --opponent human --save link.txt >/dev/null
[[ -L link.txt && $(moves_in folder/real.txt) == 74 ]] || fail "a dangling link was not followed"
long=$(printf 'é%.0s' {1..126})
for move in 71 74; do typing $move square --opponent human --save "folder/$long" &>/dev/null; done
same "a name of 252 bytes can be saved to, and kept" "74 3" "$(moves_in "folder/$long") $(find folder -type f | wc -l)"
out=$(typing $'save a\e[31mb' square)
has "a file's name sends the terminal no command" "Saved in a?[31mb" "$out"

{ echo '[Game "square"]' && seq -f '[Tag%g ""]' 199 && echo 74; } >tags.txt
arithmo review tags.txt -o tags.txt >/dev/null
json '.moves | length' 1 review tags.txt

refused 2 "both the checkpoint and the output" plot square -o same.svg --checkpoint ./same.svg
[[ ! -e same.svg ]] || fail "a refused run left a file"
truncate -s 100G huge.bin
refused 2 "it is no checkpoint" losing square --to 9 --checkpoint huge.bin
refused 2 "not a plain file" losing square --to 9 --checkpoint /dev/zero

arithmo table square --to 1e5 --checkpoint piped.bin | head -1 >/dev/null || true
(($(wc -c <piped.bin) > 100000)) || fail "a closed pipe lost the work"

has_grown() { (($(wc -c <run.bin) > 200)); }
is_locked() { [[ -s run.bin ]]; }
"$program" losing square --to 2^33 --count --checkpoint run.bin &>/dev/null &
await is_locked
refused 1 "in use by another run" losing square --to 9 --checkpoint run.bin
await has_grown
refused 1 "in use by another run" losing square --to 9 --checkpoint run.bin
before=$(stat -c %i.%s run.bin)
sleep 0.1
kill -TERM $!
exits 143 SIGTERM wait $! 2>/dev/null
[[ $(stat -c %i.%s run.bin) != "$before" ]] || fail "SIGTERM did not save"
same "the file is free again" "0 2 5 7" "$(arithmo losing square --to 9 --checkpoint run.bin | xargs)"
same "nothing temporary is left" "" "$(find . -name '.arithmo*')"
