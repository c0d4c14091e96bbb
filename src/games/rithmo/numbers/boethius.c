/* Boethius's rule, which grows every kind of ratio from equality. */
#include "games/rithmo/numbers/ratios.h"

typedef uint64_t row[3];

static bool next_row(const row from, row to, bool undo, int step, arithmo_error *error) {
    __int128 a = from[0], b = from[1], c = from[2], sign = undo ? -1 : 1;
    __int128 middle = b + sign * a, last = a + sign * 2 * b + c;
    if (middle < 1 || last < 1)
        return BAD_INPUT(error,
                         "step %d cannot be undone: no row of positive numbers leads to '%" PRIu64
                         " %" PRIu64 " %" PRIu64 "'",
                         step, from[0], from[1], from[2]);
    if (last > INT64_MAX)
        return OVER_LIMIT(error, "step '%d' would overflow: its numbers pass 2^63 - 1", step);
    to[0] = from[0], to[1] = (uint64_t)middle, to[2] = (uint64_t)last;
    return true;
}

static void tell_ratios(const row numbers, arithmo_text *out) {
    ratio_name first = name_ratio(numbers[0], numbers[1]),
               second = name_ratio(numbers[1], numbers[2]);
    bool continued =
        (unsigned __int128)numbers[1] * numbers[1] == (unsigned __int128)numbers[0] * numbers[2];
    arithmo_text_format(out, continued ? "%s" : "%s, then %s", first.text, second.text);
}

static bool write_json(row *rows, int count, arithmo_text *out, arithmo_error *error) {
    json writer = {out, false};
    arithmo_text text = {0};
    json_open(&writer, NULL, '{');
    json_open(&writer, "rows", '[');
    for (int i = 0; i < count; i++)
        json_numbers(&writer, NULL, rows[i], 3);
    json_close(&writer, ']');
    json_open(&writer, "ratios", '[');
    for (int i = 0; i < count; i++) {
        arithmo_text_clear(&text);
        tell_ratios(rows[i], &text);
        json_put_text(&writer, NULL, &text);
    }
    json_close(&writer, ']');
    arithmo_text_free(&text);
    return json_finish(&writer, error);
}

static bool write_text(row *rows, int count, arithmo_direction direction, arithmo_text *out,
                       arithmo_error *error) {
    int width = 0;
    for (int i = 0; i < 3 * count; i++) {
        int digits = snprintf(NULL, 0, "%" PRIu64, rows[i / 3][i % 3]);
        width = MAX(width, digits);
    }
    arithmo_text_format(out, "%sach row a, b, c gives the next as %s.\n\n",
                        direction == ARITHMO_REVERSED ? "The row is turned round. Then e" : "E",
                        direction == ARITHMO_UNDONE ? "a, b - a, a - 2b + c"
                                                    : "a, a + b, a + 2b + c");
    for (int i = 0; i < count; i++) {
        for (int k = 0; k < 3; k++)
            arithmo_text_format(out, "  %*" PRIu64, width, rows[i][k]);
        arithmo_text_add(out, "    ");
        tell_ratios(rows[i], out);
        text_add_char(out, '\n');
    }
    return arithmo_text_check(out, error);
}

bool arithmo_boethius(const uint64_t start[3], int steps, arithmo_direction direction, bool as_json,
                      arithmo_text *out, arithmo_error *error) {
    if (steps < 0 || steps > ARITHMO_MAX_STEPS)
        return OVER_LIMIT(error, "the steps are from 0 to %d, not '%d'", ARITHMO_MAX_STEPS, steps);
    row *rows =
        check_numbers(start, 3, error) ? allocate((size_t)steps + 1, sizeof(row), error) : NULL;
    if (!rows)
        return false;
    for (int k = 0; k < 3; k++)
        rows[0][k] = start[direction == ARITHMO_REVERSED ? 2 - k : k];
    bool ok = true;
    for (int step = 1; ok && step <= steps; step++)
        ok = next_row(rows[step - 1], rows[step], direction == ARITHMO_UNDONE, step, error);
    ok = ok && (as_json ? write_json(rows, steps + 1, out, error)
                        : write_text(rows, steps + 1, direction, out, error));
    free(rows);
    return ok;
}
