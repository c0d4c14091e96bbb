#!/usr/bin/env bash
# The published figures on Boethius's rule and the proportions.
# shellcheck source=tests/cli/support.sh
source "$(dirname "$0")/support.sh"

json .rows '[[1,1,1],[1,2,4],[1,3,9]]' numbers boethius 1 1 1 --steps 2
json '[.rows[1], .ratios[1]]' '[[4,6,9],"3:2 superparticular"]' numbers boethius 1 2 4 --steps 1 --reverse
json '[.rows[1], .ratios[1]]' '[[9,15,25],"5:3 superpartient"]' numbers boethius 9 6 4 --steps 1
json '.rows[2]' '[1,1,1]' numbers boethius 1 3 9 --steps 2 --undo
refused 3 overflow numbers boethius 1e18 1e18 1e18 --steps 3
refused 2 "'0'" numbers boethius 0 1 1

json .holds '["harmonic"]' numbers proportion 4 6 12
json .holds '["harmonic"]' numbers proportion 6 3 4
json .holds '["geometric"]' numbers proportion 4,6,9
json .holds '["arithmetic"]' numbers proportion 1,000 2,000 3,000
json '[.holds, .triumph]' '[["arithmetic","geometric","harmonic"],"greatest"]' numbers proportion 2 9 16 72
json '[.holds, .triumph]' '[["arithmetic"],"none"]' numbers proportion 2 4 6 289
for wrong in "3 15 16" "5 45 225" "30 45 49" "4 4 4" "1 4294967297 8589934593000"; do
    read -ra numbers <<<"$wrong"
    json .holds '[]' numbers proportion "${numbers[@]}"
done
has "the old definition is explained" "any three numbers" "$(arithmo numbers proportion 4 6 12)"

json '[(.numbers | length), (.greatest | length)]' '[35,28]' numbers triumphs
json '[.great[] | select(.numbers | length == 3) | .holds[0]] | group_by(.) | map(length)' \
    '[62,30,18]' numbers triumphs
json '[.great[] | select(.holds == ["harmonic"])]' '[]' numbers triumphs --side odd
json '[.greatest[].numbers]' '[[2,9,16,72]]' numbers triumphs --side even
json '[.even.squares.rows, .odd.pyramid, .odd.layers]' \
    '[[[15,45,91,153],[25,81,169,289]],190,[64,49,36,25,16]]' numbers pieces
