/* Chooses the figure, its value and its range. */
#include "chart/chart.h"

enum { USUAL_MODULUS = 5, USUAL_TO = 100, USUAL_LOSING_TO = 1000000, LONGEST_NAME = 40 };
#define MOST_PLOTTED (UINT64_C(1) << 28)

/* The one that says most comes first. */
static const struct {
    unsigned bit;
    const char *column, *name;
} values[] = {
    {ARITHMO_MARGIN, "margin", "margin"},
    {ARITHMO_NIM, "nim", "nim-value"},
    {ARITHMO_REMOTENESS, "remoteness", "remoteness"},
    {ARITHMO_OUTCOME, "outcome", "outcome"},
};

static bool note_best_column(void *context, const arithmo_cell *cells, size_t count) {
    unsigned *best = context;
    for (size_t value = 0; value < COUNT_OF(values) && !*best; value++)
        for (size_t i = 0; i < count; i++)
            if (!strcmp(cells[i].column, values[value].column))
                *best = values[value].bit;
    return false;
}

/* The first row of the game's table shows which values it has. */
static bool choose_value(chart *figure, arithmo_error *error) {
    unsigned *chosen = &figure->range.values;
    if (*chosen & (*chosen - 1))
        return BAD_INPUT(error, "a plot shows one value: choose it with '--values'");

    arithmo_row_visitor visitor = {note_best_column, chosen};
    if (!*chosen && figure->kind == ARITHMO_VALUES_CHART &&
        !arithmo_table_visit(figure->rules, &(arithmo_range){.terms = 1}, figure->job, visitor,
                             error))
        return false;

    const arithmo_square *square = figure->rules->game->square;
    for (size_t value = 0; value < COUNT_OF(values); value++)
        if (*chosen == values[value].bit)
            snprintf(figure->value_name, sizeof figure->value_name, "%s%s%s", values[value].name,
                     square ? " of each " : "", square ? square->position : "");
    return true;
}

static bool choose_range(chart *figure, arithmo_error *error) {
    arithmo_range *range = &figure->range;
    bool of_values = figure->kind == ARITHMO_VALUES_CHART;
    if (!range->has_to)
        range->to = range->from + (of_values ? USUAL_TO : USUAL_LOSING_TO);
    range->has_to = true;

    uint64_t most = of_values ? MOST_PLOTTED : MOST_PLOTTED << 12;
    return range->to - MIN(range->from, range->to) <= most ||
           OVER_LIMIT(error,
                      "this plot covers at most %s positions, and '%" PRIu64 "' is past that",
                      GROUPED(most), range->to);
}

static bool write_title(chart *figure, arithmo_error *error) {
    const char *const subjects[] = {figure->value_name, "growth of the losing positions",
                                    "residues of the losing positions"};
    const arithmo_game *game = figure->rules->game;
    const char *name = game->parameter ? arithmo_rules_name(figure->rules) : game->title;

    arithmo_text changes = {0};
    rules_write_changes(figure->rules, &changes);
    snprintf(figure->title, sizeof figure->title, "%.*s%s%s%.*s: %s", LONGEST_NAME, name,
             strlen(name) > LONGEST_NAME ? "..." : "", changes.length ? ", " : "", LONGEST_NAME,
             arithmo_text_string(&changes), subjects[figure->kind]);

    bool ok = arithmo_text_check(&changes, error);
    arithmo_text_free(&changes);
    return ok;
}

bool plan_chart(chart *figure, arithmo_rules *rules, const arithmo_chart *asked,
                const arithmo_job *job, arithmo_error *error) {
    if (asked->kind > ARITHMO_RESIDUES_CHART || asked->modulus < 0 ||
        asked->modulus > ARITHMO_MAX_MODULUS)
        return BAD_INPUT(error, "there is no such kind of chart, or no such modulus");

    *figure = (chart){rules,
                      job,
                      asked->range,
                      asked->kind,
                      .modulus = asked->modulus ? asked->modulus : USUAL_MODULUS,
                      .area = {80, 76, 660, 460}};
    return choose_range(figure, error) && choose_value(figure, error) && write_title(figure, error);
}

bool draw_chart(chart *figure, canvas *paper, arithmo_error *error) {
    figure->paper = paper;
    paper->fill(paper, (box){0, 0, ARITHMO_CHART_WIDTH, ARITHMO_CHART_HEIGHT}, WHITE);
    paper->text(paper, ARITHMO_CHART_WIDTH / 2.0, 24, ARITHMO_CENTRED, 19, INK, figure->title);

    if (figure->kind == ARITHMO_GROWTH_CHART)
        return plot_growth(figure, error);
    if (figure->kind == ARITHMO_RESIDUES_CHART)
        return plot_residues(figure, error);
    return figure->rules->game->square ? plot_square(figure, error) : plot_values(figure, error);
}

bool arithmo_chart_draw(arithmo_rules *rules, const arithmo_chart *asked, const arithmo_job *job,
                        arithmo_canvas *paper, arithmo_error *error) {
    chart figure;
    return plan_chart(&figure, rules, asked, job, error) && draw_chart(&figure, paper, error);
}
