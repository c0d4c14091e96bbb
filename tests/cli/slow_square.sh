#!/usr/bin/env bash
# Published values of subtract-a-square, at full size.
# shellcheck source=tests/cli/support.sh
source "$(dirname "$0")/support.sh"

same "losers up to 4e7, 1e8, 2e8, 1e9 and 2^30, then by residue mod 5" \
    "183496 346814 561970 1727524 1816355 839372 8 935561 36 41378" \
    "$(arithmo losing square --to $((2 ** 30 - 1)) | awk '
        { a += $1 <= 4e7; b += $1 <= 1e8; c += $1 <= 2e8; d += $1 <= 1e9; r[$1 % 5]++ }
        END { print a, b, c, d, NR, r[0], r[1], r[2], r[3], r[4] }')"
same "the largest nim-values below 2^20, 2^22 and 2^24, and where 256 and 450 first are" \
    "170 278 450 3290726 16669564" \
    "$(arithmo table square --to $((2 ** 24 - 1)) --values nim --format bfile | awk '
        $2 > most { most = $2; first[most] = $1 }
        $1 == 2^20 - 1 { a = most }
        $1 == 2^22 - 1 { b = most }
        END { print a, b, most, first[256], first[450] }')"
json '[.exact, .remoteness, (.note | test("out of range"))]' '[true,null,true]' solve square 1e8

env --default-signal=INT "$program" losing square --to 2^33 --count >count.txt 2>/dev/null &
await grep -q '^SigCgt:.*[2367abef]$' /proc/$!/status
kill -INT $!
code=0
wait $! || code=$?
same "Ctrl-C stops the sieve, with no count" "130 " "$code $(<count.txt)"
