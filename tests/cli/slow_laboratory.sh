#!/usr/bin/env bash
# Long proofs, stopped runs, and estimates of memory.
# shellcheck source=tests/cli/support.sh
source "$(dirname "$0")/support.sh"

json '[.period, .preperiod]' '[149459,105351]' period octal:0.16
json '[.period, .preperiod]' '[1180,10061916]' period octal:0.354
json '.rows[0].nim' 180 table octal:0.6 --from 1e6 --to 1e6
arithmo plot square --to 2e6 --values remoteness -o plot.svg
(($(wc -c <plot.svg) < 300000)) || fail "two million points made a large file"

has_grown() { (($(wc -c <run.bin) > $1)); }
size=200
for signal in KILL INT; do
    env --default-signal=INT "$program" losing square --to 2^36 --count --checkpoint run.bin &>/dev/null &
    await has_grown "$size"
    kill -$signal $!
    wait $! 2>/dev/null || true
    size=$(wc -c <run.bin)
done
same "a run that was killed and interrupted goes on" 1816355 \
    "$(arithmo losing square --to $((2 ** 30 - 1)) --count --checkpoint run.bin)"

for job in "square --to 3e8" "subtract:cubes --to 1e8" "subtract:primes --to 1e7" "subtract:fibonacci --to 2e8"; do
    read -ra words <<<"$job"
    used=$(/usr/bin/time -f %M "$program" losing "${words[@]}" --count 2>&1 >/dev/null)
    arithmo losing "${words[@]}" --count --memory $((2 * used))K >/dev/null || fail "$job needs only $used KiB"
    refused 3 --memory losing "${words[@]}" --count --memory $((used / 2))K
done
json .outcome '"win"' solve subtract:1,2,30000000 1e9
