# shellcheck shell=bash
# What the command-line tests share. A test script takes the program as its first argument, and
# runs in a folder of its own.
set -euo pipefail

program=$(realpath "$1")
# shellcheck disable=SC2034 # for the scripts that source this one
root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export XDG_STATE_HOME=$scratch/state

arithmo() { "$program" "$@"; }

fail() {
    echo "FAILED at ${BASH_SOURCE[-1]##*/}:${BASH_LINENO[-2]}: $*" >&2
    exit 1
}

# same FACT EXPECTED ACTUAL
same() { [[ $2 == "$3" ]] || fail "$1: expected '$2', got '$3'"; }

# has FACT PART TEXT
has() { [[ $3 == *"$2"* ]] || fail "$1: no '$2' in '$3'"; }

# json FILTER EXPECTED ARGUMENT...
json() {
    local output
    output=$(arithmo "${@:3}" --json) || fail "${*:3} exited with $?"
    same "${*:3}" "$2" "$(jq -c "$1" <<<"$output")"
}

# exits CODE FACT COMMAND...
exits() {
    local code=0
    "${@:3}" || code=$?
    same "the exit code of $2" "$1" "$code"
}

# refused CODE WORDS ARGUMENT...: it exits so, with the words on standard error and no output.
refused() {
    local code=0
    arithmo "${@:3}" >refused.out 2>refused.err </dev/null || code=$?
    same "the exit code of ${*:3}" "$1" "$code"
    has "${*:3}" "$2" "$(<refused.err)"
    same "the output of ${*:3}" "" "$(<refused.out)"
}

# checksum SHA256 ARGUMENT...
checksum() {
    local sum
    sum=$(arithmo "${@:2}" --format bfile | sha256sum) || fail "${*:2} exited with $?"
    same "${*:2}" "$1  -" "$sum"
}

# await COMMAND...: waits until it succeeds.
await() {
    for _ in {1..1200}; do
        if "$@" 2>/dev/null; then return; fi
        sleep 0.05
    done
    fail "never: $*"
}
