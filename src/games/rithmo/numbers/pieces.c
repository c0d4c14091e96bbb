/* The armies as Boethius's ratios, and the triumphs among their numbers. */
#include "games/rithmo/board.h"
#include "games/rithmo/numbers/ratios.h"

static const char *const shapes[] = {"circles", "triangles", "squares"};
static const char *const formulas[ARMY_ROWS] = {"n",       "n^2",         "n(n+1)",
                                                "(n+1)^2", "(n+1)(2n+1)", "(2n+1)^2"};

static void row_numbers(int side, int row, uint64_t *numbers) {
    for (int column = 0; column < ARMY_COLUMNS; column++)
        numbers[column] = (uint64_t)army_number(army_root(side, column), row);
}

static ratio_name pair_ratio(int side, int shape, int column) {
    int root = army_root(side, column);
    return name_ratio((uint64_t)army_number(root, 2 * shape + 1),
                      (uint64_t)army_number(root, 2 * shape));
}

static int whole_pyramid(int side) {
    return pyramid_number(side, (1U << layer_count(side)) - 1);
}

static void tell_army(int side, arithmo_text *out) {
    arithmo_text_format(out, "\n%s\n", side_name(side));
    for (int row = 0; row < ARMY_ROWS; row++) {
        uint64_t numbers[ARMY_COLUMNS];
        row_numbers(side, row, numbers);
        arithmo_text_format(out, "  %-10s %-12s", row % 2 ? "" : shapes[row / 2], formulas[row]);
        for (int column = 0; column < ARMY_COLUMNS; column++)
            arithmo_text_format(out, "%7" PRIu64, numbers[column]);
        arithmo_text_format(out, row % 2 ? "\n%13s%-12s" : "\n", "", "ratio");
        for (int column = 0; row % 2 && column < ARMY_COLUMNS; column++) {
            ratio_name ratio = pair_ratio(side, row / 2, column);
            int figures = (int)strcspn(ratio.text, " ");
            arithmo_text_format(out, "%7.*s", figures, ratio.text);
            if (column + 1 == ARMY_COLUMNS)
                arithmo_text_format(out, "  %s\n", ratio.text + figures);
        }
    }
    arithmo_text_format(out, "  pyramid    %d", whole_pyramid(side));
    for (int layer = 0; layer < layer_count(side); layer++)
        arithmo_text_format(out, " %c %d", layer ? '+' : '=', layer_number(side, layer));
    arithmo_text_add(out, ", a sum of squares\n");
}

static void json_army(json *writer, int side) {
    uint64_t numbers[MAX_LAYERS];
    json_open(writer, side == ODD ? "odd" : "even", '{');
    for (int shape = 0; shape < SHAPES; shape++) {
        json_open(writer, shapes[shape], '{');
        json_open(writer, "rows", '[');
        for (int row = 2 * shape; row < 2 * shape + 2; row++) {
            row_numbers(side, row, numbers);
            json_numbers(writer, NULL, numbers, ARMY_COLUMNS);
        }
        json_close(writer, ']');
        json_open(writer, "ratios", '[');
        for (int column = 0; column < ARMY_COLUMNS; column++)
            json_put_string(writer, NULL, pair_ratio(side, shape, column).text);
        json_close(writer, ']');
        json_close(writer, '}');
    }
    for (int layer = 0; layer < layer_count(side); layer++)
        numbers[layer] = (uint64_t)layer_number(side, layer);
    json_put_integer(writer, "pyramid", whole_pyramid(side));
    json_numbers(writer, "layers", numbers, layer_count(side));
    json_close(writer, '}');
}

bool arithmo_pieces(bool as_json, arithmo_text *out, arithmo_error *error) {
    if (as_json) {
        json writer = {out, false};
        json_open(&writer, NULL, '{');
        json_army(&writer, EVEN);
        json_army(&writer, ODD);
        return json_finish(&writer, error);
    }
    text_add_paragraph(out,
                       "Each army grows from four numbers n. A column's two circles add up to its "
                       "first triangle, and its two triangles to its first square. The second man "
                       "of each shape repeats the ratio by which the first exceeds the man above.",
                       0);
    tell_army(EVEN, out);
    tell_army(ODD, out);
    return arithmo_text_check(out, error);
}

typedef struct {
    json writer;
    bool as_json;
    int grade, count;
} lister;

static bool list_set(void *context, const uint64_t *numbers, int count, int grade) {
    lister *work = context;
    unsigned members, kinds = proportions_held(numbers, count, &members);
    if (grade != work->grade)
        return true;
    work->count++;
    if (work->as_json) {
        json_open(&work->writer, NULL, '{');
        json_numbers(&work->writer, "numbers", numbers, count);
        json_proportions(&work->writer, kinds);
        json_close(&work->writer, '}');
        return true;
    }
    for (int i = 0; i < count; i++)
        arithmo_text_format(work->writer.out, "%5" PRIu64, numbers[i]);
    text_repeat(work->writer.out, " ", count == 3 ? 8 : 3);
    text_add_proportions(work->writer.out, kinds);
    text_add_char(work->writer.out, '\n');
    return true;
}

bool arithmo_triumphs(int player, bool as_json, arithmo_text *out, arithmo_error *error) {
    if (player < 0 || player > 2)
        return BAD_INPUT(error, "there is no player '%d'", player);
    const rithmo_variant any_rules = {0};
    board start;
    board_muster(&start, &any_rules);
    uint64_t numbers[MAX_MEN];
    int count = numbers_of(
        &start, player ? start.army[player - 1] : start.army[ODD] | start.army[EVEN], numbers);
    lister work = {{out, false}, as_json};
    if (as_json) {
        json_open(&work.writer, NULL, '{');
        json_numbers(&work.writer, "numbers", numbers, count);
    } else {
        arithmo_text_format(out, "%s%s men show %d different numbers.\n",
                            player ? side_name(player - 1) : "The", player ? "'s" : "", count);
    }
    for (work.grade = 1; work.grade <= 3; work.grade++) {
        work.count = 0;
        if (as_json)
            json_open(&work.writer, triumph_name(work.grade), '[');
        else
            arithmo_text_format(out, "\nSets that make a %s triumph:\n", triumph_name(work.grade));
        each_triumph(numbers, count, list_set, &work);
        if (as_json)
            json_close(&work.writer, ']');
        else
            arithmo_text_format(out, "%d in all\n", work.count);
    }
    return as_json ? json_finish(&work.writer, error) : arithmo_text_check(out, error);
}
