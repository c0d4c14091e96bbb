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

runs=$(mktemp -d)
trap 'rm -rf "$runs"' EXIT

# measure NAME COMMAND...: adds a line of microseconds, peak KiB and the answer to that name's runs.
measure() {
    local started=${EPOCHREALTIME/[.,]/} output
    output=$(/usr/bin/time -f %M "${@:2}" 2>&1 | awk '{ last = $NF " " last } END { print last }')
    echo "$((${EPOCHREALTIME/[.,]/} - started)) $output" >>"$runs/$1"
}
median() { sort -n "$runs/$1" | sed -n "$(($(wc -l <"$runs/$1") / 2 + 1))p"; }

# They take turns, so that a slow spell of the machine falls on all alike.
baseline=0
for _ in 1 2 3; do
    ((baseline > 10000000)) || measure textbook "$root/build/develop/bench/textbook" "$value" "$set" "$to"
    read -r baseline _ expected < <(median textbook)
    for threads in 2 1; do
        measure "usual-$threads" "$root/build/develop/arithmo" "${job[@]}" --threads $threads
        measure "portable-$threads" "$root/build/portable/arithmo" "${job[@]}" --threads $threads
    done
done

echo "$value, $set, to $to: $expected"
for name in textbook usual-{2,1} portable-{2,1}; do
    read -r time memory answer < <(median "$name")
    [[ $answer == "$expected" ]] || { echo "$name gives $answer" >&2 && exit 1; }
    awk -v name="$name" -v time="$time" -v memory="$memory" -v baseline="$baseline" 'BEGIN {
        printf "%-12s %8.3f s %7.1fx %6.0f MB\n", name, time / 1e6, baseline / time, memory / 976 }'
done
