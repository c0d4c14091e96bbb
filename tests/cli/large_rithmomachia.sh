#!/usr/bin/env bash
# shellcheck source=tests/cli/support.sh
source "$(dirname "$0")/support.sh"

same "perft 4" 25123274 "$(arithmo perft rithmomachia --depth 4)"

# The search's node count is a signature: a change that should not alter its play leaves this alone.
json '[.benchmarks[].count]' '[25123274,1178270,1798165]' bench rithmo
