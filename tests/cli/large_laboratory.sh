#!/usr/bin/env bash
# Long proofs, stopped runs, and several processes.
# shellcheck source=tests/cli/support.sh
source "$(dirname "$0")/support.sh"

json '[.period, .preperiod]' '[4,46578]' period octal:0.127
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

expected=$(arithmo losing square --to 4e7 | sha256sum)
for ranks in 1 2 4; do
    same "$ranks ranks" "$expected" "$(mpirun --allow-run-as-root --oversubscribe -np $ranks \
        --mca btl self,tcp --mca btl_tcp_if_include lo --mca oob_tcp_if_include lo \
        -x ARITHMO_MPI_REPORT=1 "$program" losing square --to 4e7 2>report.txt | sha256sum)"
    ((ranks == 1)) || has "the ranks shared the work" "$ranks ranks" "$(<report.txt)"
done
