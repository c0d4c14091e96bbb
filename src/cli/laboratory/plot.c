/* `plot`: a chart, in the format that the file's name asks for. */
#include "cli/commands.h"
#include "cli/files.h"
#include "cli/laboratory/checkpoint.h"
#include "cli/laboratory/png.h"

static bool read_chart(const request *asked, arithmo_chart *chart, arithmo_error *error) {
    int kind = asked->value[OPT_MODULUS] ? ARITHMO_RESIDUES_CHART : ARITHMO_VALUES_CHART;
    bool ok = read_range(asked, &chart->range, error) &&
              option_choice(asked, OPT_KIND, &kind, error) &&
              option_int(asked, OPT_MODULUS, 1, ARITHMO_MAX_MODULUS, &chart->modulus, error);
    chart->kind = (arithmo_chart_kind)kind;
    return ok;
}

static bool read_format(const char *path, bool *png, arithmo_error *error) {
    const char *ending = strrchr(path, '.');
    *png = ending && same_word(ending, ".png");
    bool svg = (ending && same_word(ending, ".svg")) || !strncmp(path, "/dev/", strlen("/dev/"));
    return *png || svg ||
           BAD_INPUT(error, "a plot's file ends in .svg or .png, unlike %s", QUOTE(path));
}

bool run_plot(const request *asked, arithmo_error *error) {
    const char *path = asked->value[OPT_OUTPUT];
    arithmo_rules *rules = request_rules(asked, error);
    arithmo_chart chart = {.encode_png = encode_png};
    checkpoint keeper = {0};
    arithmo_text picture = {0};
    bool png;

    bool ok = rules && option_needed(asked, OPT_OUTPUT, error) &&
              read_chart(asked, &chart, error) && read_format(path, &png, error) &&
              checkpoint_open(&keeper, asked, rules, error) &&
              (png ? chart_png : arithmo_chart_svg)(rules, &chart, &keeper.job, &picture, error);
    ok = checkpoint_close(&keeper, ok, error) && file_write(path, &picture, error);

    arithmo_text_free(&picture);
    arithmo_rules_close(rules);
    return ok;
}
