#!/usr/bin/env bash
# Published values of subtract-a-square. slow_square.sh has those at full size.
# shellcheck source=tests/cli/support.sh
source "$(dirname "$0")/support.sh"

checksum 5ae7b8748744d84f1c7a63dba8d6e73363f1dca8450a2933f13abd3f18626ec7 losing square --to 8388562
same "losers up to 1e8" 346814 "$(arithmo losing square --to 1e8 --count)"
same "the largest nim-value below 2^20" 170 \
    "$(arithmo table square --to $((2 ** 20 - 1)) --values nim --format bfile | awk '$2 > most { most = $2 } END { print most }')"
json '[.period, .preperiod]' '[4,46578]' period octal:0.127
