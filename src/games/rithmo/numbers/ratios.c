#include "games/rithmo/numbers/ratios.h"

typedef struct {
    uint64_t large, small;
} ratio;

static ratio in_lowest_terms(uint64_t a, uint64_t b) {
    uint64_t divisor = a;
    for (uint64_t rest = b; rest;) {
        uint64_t next = divisor % rest;
        divisor = rest;
        rest = next;
    }
    assert(divisor > 0 && MIN(a, b) / divisor > 0);
    return (ratio){MAX(a, b) / divisor, MIN(a, b) / divisor};
}

static const char *kind_of_ratio(ratio terms) {
    if (terms.small == 1)
        return terms.large == 1 ? "equality" : "multiplex";

    bool several_times = terms.large / terms.small > 1;
    if (terms.large % terms.small == 1)
        return several_times ? "multiplex superparticular" : "superparticular";
    return several_times ? "multiplex superpartient" : "superpartient";
}

ratio_name name_ratio(uint64_t a, uint64_t b) {
    ratio terms = in_lowest_terms(a, b);
    ratio_name name;
    snprintf(name.text, sizeof name.text, "%" PRIu64 ":%" PRIu64 " %s", terms.large, terms.small,
             kind_of_ratio(terms));
    return name;
}

static void tell_ratio(uint64_t a, uint64_t b, ratio terms, arithmo_text *out) {
    arithmo_text_format(out, "%" PRIu64 ":%" PRIu64, a, b);
    if (a != terms.large || b != terms.small)
        arithmo_text_format(out, ", or %" PRIu64 ":%" PRIu64 " %s,", terms.large, terms.small,
                            a < b ? "with the larger first" : "in lowest terms");
    arithmo_text_format(out, " is %s.\n", kind_of_ratio(terms));
    if (terms.large == 1)
        return;

    uint64_t times = terms.large / terms.small, parts = terms.large % terms.small;
    arithmo_text_format(out, "%" PRIu64 " holds %" PRIu64, terms.large, terms.small);
    arithmo_text_format(out, times == 1 ? " once" : " %" PRIu64 " times", times);
    if (parts)
        arithmo_text_format(out, ", and %" PRIu64 " of its %" PRIu64 " parts more.\n", parts,
                            terms.small);
    else
        arithmo_text_add(out, ", with nothing over.\n");
}

bool arithmo_ratio(uint64_t a, uint64_t b, bool as_json, arithmo_text *out, arithmo_error *error) {
    if (!check_numbers((uint64_t[]){a, b}, 2, error))
        return false;

    ratio terms = in_lowest_terms(a, b);
    if (!as_json) {
        tell_ratio(a, b, terms, out);
        return arithmo_text_check(out, error);
    }

    json writer = {out, false};
    json_open(&writer, NULL, '{');
    json_numbers(&writer, "ratio", (uint64_t[]){terms.large, terms.small}, 2);
    json_put_string(&writer, "kind", kind_of_ratio(terms));
    return json_finish(&writer, error);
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
        json_put_integer(writer, NULL, (int64_t)numbers[i]);
    json_close(writer, ']');
}

void json_proportions(json *writer, unsigned kinds) {
    json_open(writer, "holds", '[');
    for (; kinds; kinds &= kinds - 1)
        json_put_string(writer, NULL, proportion_name(kinds & -kinds));
    json_close(writer, ']');
}
