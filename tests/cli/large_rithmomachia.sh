#!/usr/bin/env bash
# shellcheck source=tests/cli/support.sh
source "$(dirname "$0")/support.sh"

same "perft 4" 25123274 "$(arithmo perft rithmomachia --depth 4)"
