#!/usr/bin/env bash
# A clone, built by its own script and by FetchContent.
# shellcheck source=tests/cli/support.sh
source "$(dirname "$0")/support.sh"
# shellcheck source=tests/cli/outside.sh
source "$root/tests/cli/outside.sh"

git clone -q "file://$root" clone
runs_main_job "a clone" clone/scripts/run
imports "a clone" clone/python
code=0
clone/build/arithmo web 2>no-web.txt || code=$?
has "a build without the app says how to get it" "1 scripts/run web" "$code $(grep -o 'scripts/run web' no-web.txt)"
cmake -S "$example" -B fetched -G Ninja -DARITHMO_GIT="file://$root" >/dev/null
cmake --build fetched --target divisors >/dev/null
solves_own_game FetchContent fetched/divisors
