#!/usr/bin/env bash
# Times a kernel beside its textbook loop, and checks that they agree.
#
#   bench/kernels.sh losing|remoteness|nim squares|cubes|primes N
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/../scripts/setup.sh"
value=${1:?losing, remoteness or nim} set=${2:?squares, cubes or primes} to=${3:?how far}

install_missing "${build_needs[@]}" "${web_needs[@]}" libcmocka-dev:pkg=cmocka time:/usr/bin/time
build develop build/develop
build portable build/portable

game=subtract:$set
[[ $set != squares ]] || game=square
job=(table "$game" --from "$to" --to "$to" --values "$value" --format bfile)
[[ $value != losing ]] || job=(losing "$game" --to "$to" --count)

# measure RUNS COMMAND...: prints the median run's microseconds, peak KiB and answer.
measure() {
    local runs=$1 run started output
    for ((run = 0; run < runs; run++)); do
        started=${EPOCHREALTIME/[.,]/}
        output=$(/usr/bin/time -f %M "${@:2}" 2>&1 | awk '{ last = $NF " " last } END { print last }')
        echo "$((${EPOCHREALTIME/[.,]/} - started)) $output"
    done | sort -n | sed -n "$((runs / 2 + 1))p"
}

read -r baseline memory expected < <(measure 1 "$root/build/develop/bench/textbook" "$value" "$set" "$to")
row() {
    awk -v name="$1" -v time="$2" -v memory="$3" -v baseline="$baseline" 'BEGIN {
        printf "%-22s %8.3f s %7.1fx %6.0f MB\n", name, time / 1e6, baseline / time, memory / 976 }'
}
echo "$value, $set, to $to: $expected"
row textbook "$baseline" "$memory"
for build in develop portable; do
    for threads in 2 1; do
        read -r time memory answer < <(measure 3 "$root/build/$build/arithmo" "${job[@]}" --threads $threads)
        [[ $answer == "$expected" ]] || { echo "$build gives $answer" >&2 && exit 1; }
        row "${build/develop/usual}, $threads thread(s)" "$time" "$memory"
    done
done
