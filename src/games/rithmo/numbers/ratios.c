#include "games/rithmo/numbers/ratios.h"

ratio_name name_ratio(uint64_t a, uint64_t b) {
    uint64_t divisor = a;
    for (uint64_t rest = b; rest;) {
        uint64_t next = divisor % rest;
        divisor = rest;
        rest = next;
    }
    assert(divisor > 0 && MIN(a, b) / divisor > 0);
    uint64_t large = MAX(a, b) / divisor, small = MIN(a, b) / divisor;
    const char *kind = large == small       ? "equality"
                       : small == 1         ? "multiplex"
                       : large % small == 1 ? "superparticular"
                                            : "superpartient";
    ratio_name name;
    snprintf(name.text, sizeof name.text, "%" PRIu64 ":%" PRIu64 " %s%s", large, small,
             small > 1 && large / small > 1 ? "multiplex " : "", kind);
    return name;
}

bool check_numbers(const uint64_t *numbers, size_t count, arithmo_error *error) {
    for (size_t i = 0; i < count; i++)
        if (numbers[i] < 1 || numbers[i] > INT64_MAX)
            return FAIL(error, numbers[i] ? ARITHMO_LIMIT : ARITHMO_BAD_INPUT,
                        "a ratio takes numbers from 1 to 2^63 - 1, not '%" PRIu64 "'", numbers[i]);
    return true;
}

void json_numbers(json *writer, const char *key, const uint64_t *numbers, int count) {
    json_open(writer, key, '[');
    for (int i = 0; i < count; i++)
        json_integer(writer, NULL, (int64_t)numbers[i]);
    json_close(writer, ']');
}

void json_proportions(json *writer, unsigned kinds) {
    json_open(writer, "holds", '[');
    for (; kinds; kinds &= kinds - 1)
        json_string(writer, NULL, proportion_name(kinds & -kinds));
    json_close(writer, ']');
}
