/* Which proportions some numbers hold, with the working. */
#include "games/rithmo/numbers/ratios.h"

/* A product may need 126 bits. */
static void add_product(arithmo_text *out, uint64_t a, uint64_t b) {
    const uint64_t tenth_power = UINT64_C(10000000000000000000);
    unsigned __int128 product = (unsigned __int128)a * b;
    uint64_t high = (uint64_t)(product / tenth_power);
    uint64_t low = (uint64_t)product - high * tenth_power;
    arithmo_text_format(out, "%" PRIu64 " * %" PRIu64 " = ", a, b);
    if (high)
        arithmo_text_format(out, "%" PRIu64 "%019" PRIu64, high, low);
    else
        text_add_number(out, low);
}

static void compare_products(arithmo_text *out, const char *kind, bool holds,
                             const uint64_t *terms) {
    arithmo_text_format(out, "  %-10s  %-3s  ", kind, holds ? "yes" : "no");
    add_product(out, terms[0], terms[1]);
    arithmo_text_add(out, holds ? " and " : " but ");
    add_product(out, terms[2], terms[3]);
    text_add_char(out, '\n');
}

static void work_three(uint64_t x, uint64_t y, uint64_t z, arithmo_text *out) {
    unsigned kind = progression(x, y, z);
    arithmo_text_format(out, "%" PRIu64 ", %" PRIu64 ", %" PRIu64 "\n", x, y, z);
    arithmo_text_format(out, "  arithmetic  %-3s  the gaps are %" PRIu64 " and %" PRIu64 "\n",
                        kind == ARITHMETIC ? "yes" : "no", y - x, z - y);
    compare_products(out, "geometric", kind == GEOMETRIC, (uint64_t[]){y, y, x, z});
    compare_products(out, "harmonic", kind == HARMONIC, (uint64_t[]){z, y - x, x, z - y});
    text_add_char(out, '\n');
}

static void work(const uint64_t *n, int count, arithmo_text *out) {
    for (int left = 3; left >= (count == 4 ? 0 : 3); left--)
        work_three(n[left < 1], n[1 + (left < 2)], n[2 + (left < 3)], out);
    if (count == 4) {
        arithmo_text_add(out, "All four, as two equal ratios\n");
        compare_products(out, "geometric", equal_ratios(n), (uint64_t[]){n[0], n[3], n[1], n[2]});
        text_add_char(out, '\n');
    }
    arithmo_text_format(
        out,
        "Harmonic means that the largest is to the smallest as the upper gap is to the\n"
        "lower. Lever and Fulke (1563) ask only that the two gaps add up to the whole\n"
        "distance: here %" PRIu64 " + %" PRIu64 " = %" PRIu64
        ". That is true of any three numbers, so it tests\nnothing.\n\n",
        n[1] - n[0], n[2] - n[1], n[2] - n[0]);
}

static void conclude(bool different, unsigned kinds, int grade, arithmo_text *out) {
    arithmo_text_add(out, kinds ? "Holds: " : "Holds: none");
    text_add_proportions(out, kinds);
    if (grade)
        arithmo_text_format(out, ". These would make a %s triumph.\n", triumph_name(grade));
    else
        arithmo_text_add(out, !different ? ". A proportion needs different numbers.\n"
                              : kinds    ? ". No triumph: one number takes no part.\n"
                                         : ".\n");
}

bool arithmo_proportion(const uint64_t *numbers, size_t count, bool as_json, arithmo_text *out,
                        arithmo_error *error) {
    if (count < 3 || count > 4)
        return BAD_INPUT(error, "a proportion has three or four numbers, not '%zu'", count);
    if (!check_numbers(numbers, count, error))
        return false;
    uint64_t sorted[4] = {0};
    memcpy(sorted, numbers, count * sizeof *numbers);
    bool different = sort_different(sorted, (int)count);
    unsigned members, kinds = different ? proportions_held(sorted, (int)count, &members) : 0;
    int grade = triumph_grade(sorted, (int)count);
    if (!as_json) {
        if (different)
            work(sorted, (int)count, out);
        conclude(different, kinds, grade, out);
        return arithmo_text_check(out, error);
    }
    json writer = {out, false};
    json_open(&writer, NULL, '{');
    json_numbers(&writer, "numbers", sorted, (int)count);
    json_proportions(&writer, kinds);
    json_put_string(&writer, "triumph", grade ? triumph_name(grade) : "none");
    return json_finish(&writer, error);
}
