#!/usr/bin/env bash
# UGI, and matches against engines that misbehave.
# shellcheck source=tests/cli/support.sh
source "$(dirname "$0")/support.sh"

ugi() { tr '|' '\n' <<<"$1" | arithmo ugi "${@:2}"; }
replies() { grep -E '^(response|bestmove|readyok)' | xargs; }

has "rules are options" "option name prisoners type combo default return var return var leave" "$(ugi ugi)"
same "queries follow the position" "response true response false response none" \
    "$(ugi "position startpos moves 76 41 5|query p1turn|query gameover|query result" tennis | replies)"
out=$(ugi "setoption name victory value bodies:1|position fen C6@b10,T6@d6 T12@d8,C3@h16 even|go depth 3")
has "a proved win is a mate" "score mate 1 " "$out"
has "and is played" "bestmove b10c9" "$out"
same "commands sent early wait their turn" "bestmove 5 response p1win bestmove 0000" \
    "$(ugi "position fen 14|go nodes 5|position fen 4 moves 0|query result|go depth 1" square | replies)"
same "other bad lines change nothing" "response false readyok" "$(ugi "position startpos moves d11c10|frob
setoption|setoption name Threads value -1|query
$(head -c 1100000 /dev/zero | tr '\0' x)|query p1turn|isready" | replies)"
same "an illegal move loses the game" "response true response p1win bestmove 0000" \
    "$(ugi "position startpos moves 74|position startpos moves 71 69|query gameover|query result|go depth 1" square | replies)"
for bad in position "position fen x" "position startpos moves $(head -c 1100000 /dev/zero | tr '\0' x)"; do
    same "nothing is played from the position before a refused one" "response true bestmove 0000 response false" \
        "$(ugi "$bad|query gameover|go depth 1|position fen 9|query gameover" square | replies)"
done
has "a clock that has run out still gets a move" bestmove "$(ugi "go p1time 0 p2time -5 p1inc 0 p2inc 0")"

mkfifo commands
"$program" ugi --threads 2 <commands >answers.txt &
exec 3>commands
echo "go infinite" >&3
await grep -q "^info depth 2" answers.txt
echo isready >&3
await grep -q "^readyok" answers.txt
same "it is ready while it searches" readyok "$(replies <answers.txt)"
echo stop >&3
await grep -qE "^bestmove [a-h0-9]+$" answers.txt
echo quit >&3
wait $!

"$program" ugi square <commands >answers.txt &
exec 3>commands
echo "go infinite" >&3
await grep -q "^info" answers.txt
echo isready >&3
await grep -q "^readyok" answers.txt
same "a solved game waits for stop too" readyok "$(replies <answers.txt)"
echo stop >&3
await grep -q "^bestmove" answers.txt
echo quit >&3
wait $!

has "OMP_NUM_THREADS is the default" "Threads type spin default 7" "$(OMP_NUM_THREADS=7 ugi ugi)"
nodes=$(OMP_THREAD_LIMIT=1 arithmo solve rithmo --nodes 40000 --threads 8 --json | jq .nodes)
((nodes > 35000)) || fail "with fewer threads than it asked for, the engine stopped at $nodes nodes"

for game in $(arithmo games --json | jq -r '.games[].game' | grep -v rithmomachia); do
    json '[.games, .players[].forfeits, .first_player.share]' '[2,0,0,0.5]' \
        match "$game" master "'$program' ugi $game" --games 2 --nodes 100 --seed 1
done

# A bad engine does as its argument says when it is asked for a move.
cat >bad.sh <<'END'
while read -r word _; do
    case $word:$1 in
    ugi:*) echo ugiok ;;
    isready:*) echo readyok ;;
    go:crash) exit 1 ;;
    go:cheat) echo "bestmove 1000" ;;
    go:flood) yes "info string" ;;
    esac
done
END
for fault in "crash:crashed" "cheat:illegal move" "hang:in time" "flood:in time"; do
    same "an engine that will ${fault%:*} forfeits" "[2,2]" \
        "$(arithmo match square 1 "bash bad.sh ${fault%:*}" --games 2 --opening 0 --time 10 --grace 1500 \
            --records games --json 2>/dev/null | jq -c '[.players[0].wins, .players[1].forfeits]')"
    has "the record says why" "${fault#*:}" "$(cat "$(find games -type f | sort | tail -1)")"
done
same "no record is overwritten" 8 "$(find games -type f | wc -l)"

cat >sleeper.sh <<'END'
echo $$ >sleeper.pid
exec sleep 60
END
"$program" match square 1 "bash sleeper.sh" --opening 0 --grace 60000 &>/dev/null &
await test -s sleeper.pid
kill -TERM $!
exits 143 "a match that is told to end" wait $! 2>/dev/null
[[ ! -e /proc/$(<sleeper.pid) ]] || fail "the match left its engine running"

arithmo match square 1 $'bash bad.sh crash \xff\xed\xa0\x80' --games 2 --json 2>/dev/null | iconv -f UTF-8 -t UTF-16 >/dev/null
refused 2 "cannot be run" match square 1 "./missing; touch injected"
[[ ! -e injected ]] || fail "a player's name reached a shell"
json '[.sprt, .games < 400]' '["H1",true]' match nim master random --games 400 --sprt 0,50 --opening 0 --seed 1
