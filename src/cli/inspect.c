/* The commands that ask the library one question and print its answer. */
#include "cli/commands.h"
#include "cli/laboratory/checkpoint.h"

bool run_games(const request *asked, arithmo_error *error) {
    arithmo_text text = {0};
    if (!at_most_words(asked, 0, error))
        return false;
    if (asked->value[OPT_JSON])
        return say_text(&text, arithmo_games_json(&text, error), error);
    for (size_t i = 0; arithmo_game_at(i); i++) {
        const arithmo_game *game = arithmo_game_at(i);
        char name[64];
        const char *usual = game->parameter ? game->parameter->fallback : "";
        if (game->parameter && strlen(game->name) + strlen(usual) >= 17)
            usual = game->parameter->choices;
        snprintf(name, sizeof name, "%s%s%s", game->name, *usual ? ":" : "", usual);
        text_styled(&text, &asked->view, STYLE_BOLD, "%-17s", name);
        arithmo_text_format(&text, " %s\n%18s", game->title, "");
        text_add_paragraph(&text, game->summary, 18);
    }
    return say_text(&text, true, error);
}

bool run_rules(const request *asked, arithmo_error *error) {
    arithmo_rules *rules = at_most_words(asked, 1, error) ? request_rules(asked, error) : NULL;
    arithmo_text text = {0};
    bool ok = rules != NULL;
    if (ok && asked->value[OPT_JSON])
        ok = arithmo_rules_json(rules, &text, error);
    else if (ok)
        arithmo_rules_explain(rules, &text);
    arithmo_rules_close(rules);
    return say_text(&text, ok, error);
}

bool run_show(const request *asked, arithmo_error *error) {
    arithmo_session *session = request_session(asked, error);
    if (!session)
        return false;
    const arithmo_position *position = arithmo_session_position(session);
    arithmo_text text = {0};
    bool ok = asked->value[OPT_OUTPUT] ? write_diagram(asked, position, error)
              : asked->value[OPT_JSON] ? arithmo_show_json(position, &text, error)
                                       : arithmo_show_text(position, &asked->view, &text, error);
    arithmo_session_free(session);
    return say_text(&text, ok, error);
}

static bool write_solution(const request *asked, const arithmo_position *position,
                           const arithmo_solution *solution, const arithmo_job *job,
                           arithmo_text *out, arithmo_error *error) {
    if (asked->value[OPT_JSON] && asked->value[OPT_WORKING])
        return arithmo_worked_json(position, solution, job, out, error);
    if (asked->value[OPT_JSON])
        return arithmo_solution_json(position, solution, out, error);
    if (!asked->value[OPT_WORKING])
        return arithmo_solution_text(position, solution, &asked->view, out, error);

    arithmo_verdict_text(position, solution, &asked->view, out);
    text_add_char(out, '\n');
    return arithmo_working(position, solution, job, out, error);
}

bool run_solve(const request *asked, arithmo_error *error) {
    arithmo_session *session = request_session(asked, error);
    if (!session)
        return false;
    const arithmo_position *position = arithmo_session_position(session);
    arithmo_solution solution = {0};
    arithmo_text text = {0};
    checkpoint keeper = {0};
    unsigned values = 0;
    bool ok = (!asked->value[OPT_VALUES] ||
               arithmo_read_values(asked->value[OPT_VALUES], &values, error)) &&
              checkpoint_open(&keeper, asked, arithmo_position_rules(position), error);
    keeper.job.values = values;
    ok = ok && arithmo_solve(position, &keeper.job, &solution, error) &&
         write_solution(asked, position, &solution, &keeper.job, &text, error);
    ok = checkpoint_close(&keeper, say_text(&text, ok, error), error);
    arithmo_solution_free(&solution);
    arithmo_session_free(session);
    return ok;
}

bool run_perft(const request *asked, arithmo_error *error) {
    arithmo_session *session = request_session(asked, error);
    uint64_t count;
    bool ok = session && option_needed(asked, OPT_DEPTH, error) &&
              arithmo_perft(arithmo_session_position(session), asked->job.depth, &asked->job,
                            &count, error);
    arithmo_text text = {0};
    if (ok && asked->value[OPT_JSON]) {
        ok = arithmo_perft_json(arithmo_session_start(session), asked->job.depth, count, &text,
                                error);
    } else if (ok) {
        arithmo_text_format(&text, "%" PRIu64 "\n", count);
    }
    arithmo_session_free(session);
    return say_text(&text, ok, error);
}

bool run_bench(const request *asked, arithmo_error *error) {
    const char *game = asked->words.count ? asked->words.items[0] : NULL;
    return at_most_words(asked, 1, error) &&
           arithmo_bench(game, asked->value[OPT_JSON] ? ARITHMO_JSON : ARITHMO_TEXT, &asked->job,
                         output_sink(), error);
}
