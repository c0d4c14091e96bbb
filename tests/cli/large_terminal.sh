#!/usr/bin/env bash
# Playing at a real terminal: questions, Ctrl-Z and signals.
# shellcheck source=tests/cli/support.sh
source "$(dirname "$0")/support.sh"

terminal() { tmux -S "$scratch/socket" -f /dev/null "$@"; }
shows() { terminal capture-pane -pJ -S - | grep -qF -- "$1"; }
# enter LINE AWAITED
enter() {
    terminal send-keys "$1" Enter
    await shows "$2"
}
is_cooked() { stty -a -F "$(terminal display -p '#{pane_tty}')" | grep -q ' icanon'; }
is_raw() { ! is_cooked; }
moves_in() { sed '/^\[/d' "$1" | xargs; }

terminal new-session -d -x 100 -y 50 "PS1='ready> ' PATH='$(dirname "$program"):$PATH' bash --norc --noediting"
trap 'terminal kill-session; rm -rf "$scratch"' EXIT

echo 71 | arithmo play square --opponent human --save game.txt >/dev/null
enter "arithmo play --load game.txt" "Player 2>"
enter 70 "Player 1>"
enter quit "Save them there?"
enter y "The game is saved in game.txt"
same "the answer is obeyed" "71 70" "$(moves_in game.txt)"

enter "sh -c 'echo \$\$ >pid; exec arithmo play nim 9 --opponent human'" "Heap 9"
await is_raw
terminal send-keys C-z
await shows Stopped
await is_cooked
terminal send-keys fg Enter
await is_raw
terminal send-keys he Tab Enter
await shows "list the legal moves"
enter 8 "Heap 8"

await is_raw
kill -TERM "$(<pid)"
await shows "The game is saved in"
await is_cooked
same "a game with no file is kept" 8 "$(moves_in "$XDG_STATE_HOME"/arithmo/nim-*.txt)"
