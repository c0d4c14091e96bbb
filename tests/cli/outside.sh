# shellcheck shell=bash
# shellcheck disable=SC2034,SC2154 # it stands between support.sh and a test
# Uses of a copy of Arithmo that is outside the checkout.
example=$root/examples/own-game

# Any odd number loses, since its divisors are all odd.
solves_own_game() { has "$1 solves a game of its own" "Player 1, to move, loses" "$("$2" 21)"; }
runs_main_job() { has "$1 runs" "wins in 7 plies" "$("$2" solve square 75)"; }
imports() { same "Python, from $1" 7 "$(PYTHONPATH=$2 /usr/bin/python3 -Bc 'import arithmo; print(arithmo.solve("square").remoteness)')"; }
