/* `plot`: chooses the figure and the file's format. */
#include "cli/checkpoint.h"
#include "cli/commands.h"
#include "cli/files.h"
#include "cli/plot/chart.h"

enum { VALUES, GROWTH, RESIDUES };
enum { MAX_MODULUS = 10000, USUAL_TO = 100, USUAL_LOSING_TO = 1000000 };
#define MOST_PLOTTED (UINT64_C(1) << 28)

static bool is_scored(arithmo_rules *rules) {
    arithmo_position *start = arithmo_position_read(rules, NULL, NULL);
    bool scored = start && arithmo_position_status(start).scored;
    arithmo_position_free(start);
    return scored;
}

static bool is_misere(const arithmo_rules *rules) {
    arithmo_text settings = {0};
    arithmo_rules_write(rules, &settings);
    bool misere = strstr(arithmo_text_string(&settings), "play=misere");
    arithmo_text_free(&settings);
    return misere;
}

static bool choose_figure(const request *asked, chart *figure, int *kind, arithmo_error *error) {
    arithmo_range *range = &figure->range;
    *kind = asked->value[OPT_MODULUS] ? RESIDUES : VALUES;
    if (!read_range(asked, range, error) || !option_choice(asked, OPT_KIND, kind, error) ||
        !option_int(asked, OPT_MODULUS, 1, MAX_MODULUS, &figure->modulus, error))
        return false;
    if (range->values & (range->values - 1))
        return BAD_INPUT(error, "a plot shows one value, not %s", QUOTE(asked->value[OPT_VALUES]));
    if (!range->values)
        range->values = is_scored(figure->rules)   ? ARITHMO_MARGIN
                        : is_misere(figure->rules) ? ARITHMO_REMOTENESS
                                                   : ARITHMO_NIM;
    range->to =
        range->has_to ? range->to : range->from + (*kind == VALUES ? USUAL_TO : USUAL_LOSING_TO);
    range->has_to = true;
    figure->value_name = range->values == ARITHMO_NIM          ? "nim-value"
                         : range->values == ARITHMO_REMOTENESS ? "remoteness"
                         : range->values == ARITHMO_MARGIN     ? "margin of each opening"
                                                               : "outcome";
    uint64_t most = *kind == VALUES ? MOST_PLOTTED : MOST_PLOTTED << 12;
    return range->to - MIN(range->from, range->to) <= most ||
           OVER_LIMIT(error, "this plot covers at most %s positions, and %s is past that",
                      GROUPED(most), QUOTE(asked->value[OPT_TO]));
}

static bool draw(const request *asked, chart *figure, int kind, arithmo_text *out,
                 arithmo_error *error) {
    const char *path = asked->value[OPT_OUTPUT], *ending = strrchr(path, '.'),
               *name = arithmo_rules_name(figure->rules);
    bool png = ending && same_word(ending, ".png");
    if (!png && !(ending && same_word(ending, ".svg")) && strncmp(path, "/dev/", 5) != 0)
        return BAD_INPUT(error, "a plot's file ends in .svg or .png, unlike %s", QUOTE(path));
    const arithmo_game *game = arithmo_rules_game(figure->rules);
    char title[160];
    snprintf(title, sizeof title, "%.40s%s%s: %s", game->parameter ? name : game->title,
             strlen(name) > 40 ? "..." : "", is_misere(figure->rules) ? ", misere" : "",
             kind == GROWTH     ? "growth of the losing positions"
             : kind == RESIDUES ? "residues of the losing positions"
                                : figure->value_name);
    canvas *paper = figure->paper = png ? png_canvas(error) : svg_canvas(title, error);
    if (!paper)
        return false;
    paper->fill(paper, (box){0, 0, CANVAS_WIDTH, CANVAS_HEIGHT}, WHITE);
    paper->text(paper, CANVAS_WIDTH / 2.0, 24, CENTRED, 19, INK, title);
    bool ok = (kind == GROWTH             ? plot_growth
               : kind == RESIDUES         ? plot_residues
               : is_scored(figure->rules) ? plot_openings
                                          : plot_values)(figure, error);
    return paper->finish(paper, out, ok ? error : NULL) && ok;
}

bool run_plot(const request *asked, arithmo_error *error) {
    chart figure = {request_rules(asked, error), .modulus = 5, .area = {80, 76, 660, 460}};
    checkpoint keeper = {0};
    arithmo_text picture = {0};
    int kind;
    figure.job = &keeper.job;
    bool ok = figure.rules && option_needed(asked, OPT_OUTPUT, error) &&
              choose_figure(asked, &figure, &kind, error) &&
              checkpoint_open(&keeper, asked, figure.rules, error) &&
              draw(asked, &figure, kind, &picture, error);
    ok = checkpoint_close(&keeper, ok, error) &&
         file_write(asked->value[OPT_OUTPUT], &picture, error);
    arithmo_text_free(&picture);
    arithmo_rules_close(figure.rules);
    return ok;
}
