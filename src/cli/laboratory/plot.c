/* `plot` and `show -o`: a chart, in the format that the file's name asks for. */
#include "cli/commands.h"
#include "cli/files.h"
#include "cli/laboratory/checkpoint.h"
#include "cli/laboratory/png.h"

static bool read_chart(const request *asked, arithmo_chart *chart, arithmo_error *error) {
    int kind = asked->value[OPT_MODULUS] ? ARITHMO_RESIDUES_CHART : ARITHMO_VALUES_CHART;
    request without_position = *asked;
    without_position.words.count = 1;
    bool ok = read_range(&without_position, &chart->range, error) &&
              option_choice(asked, OPT_KIND, &kind, error) &&
              option_int(asked, OPT_MODULUS, 1, ARITHMO_MAX_MODULUS, &chart->modulus, error);
    chart->kind = (arithmo_chart_kind)kind;
    return ok;
}

typedef bool chart_writer(arithmo_rules *rules, const arithmo_chart *chart, const arithmo_job *job,
                          arithmo_text *out, arithmo_error *error);

static chart_writer *writer_for(const char *path, arithmo_error *error) {
    static chart_writer *const writers[] = {arithmo_chart_svg, chart_png, arithmo_chart_html,
                                            arithmo_chart_dot};
    const char *ending = strrchr(path, '.');
    int format = strncmp(path, "/dev/", strlen("/dev/"))
                     ? choice_index(".svg|.png|.html|.dot", ending ? ending : "")
                     : 0;
    if (format < 0)
        arithmo_fail(error, ARITHMO_BAD_INPUT,
                     "a picture's file ends in .svg or .png, or else .html or .dot, unlike %s",
                     QUOTE(path));
    return format < 0 ? NULL : writers[format];
}

static bool write_chart(const request *asked, arithmo_rules *rules, const arithmo_chart *chart,
                        arithmo_error *error) {
    const char *path = asked->value[OPT_OUTPUT];
    chart_writer *writer = writer_for(path, error);
    checkpoint keeper = {0};
    arithmo_text picture = {0};

    bool ok = writer && checkpoint_open(&keeper, asked, rules, error) &&
              writer(rules, chart, &keeper.job, &picture, error);
    ok = checkpoint_close(&keeper, ok, error) && file_write(path, &picture, error);
    arithmo_text_free(&picture);
    return ok;
}

bool write_diagram(const request *asked, const arithmo_position *position, arithmo_error *error) {
    if (asked->value[OPT_JSON])
        return BAD_INPUT(error, "'--output' writes a diagram, and cannot go with --json");
    return write_chart(asked, arithmo_position_rules(position),
                       &(arithmo_chart){ARITHMO_DIAGRAM_CHART, .position = position}, error);
}

bool run_plot(const request *asked, arithmo_error *error) {
    bool has_position = asked->words.count > 1;
    arithmo_session *session = has_position ? request_session(asked, error) : NULL;
    arithmo_rules *named = has_position ? NULL : request_rules(asked, error);
    arithmo_chart chart = {.encode_png = encode_png,
                           .position = session ? arithmo_session_position(session) : NULL};
    arithmo_rules *rules = session ? arithmo_position_rules(chart.position) : named;

    bool ok = rules && option_needed(asked, OPT_OUTPUT, error) &&
              read_chart(asked, &chart, error) && write_chart(asked, rules, &chart, error);
    arithmo_session_free(session);
    arithmo_rules_close(named);
    return ok;
}
