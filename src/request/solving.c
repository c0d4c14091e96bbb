/* The calls that answer as the commands of the same names do under --json. */
#include "play/numbers.h"
#include "request/calls.h"

static bool read_values(const call *request, unsigned *values) {
    const char *text = field_text(request, "values");
    return !text || arithmo_read_values(text, values, request->error);
}

bool call_games(call *request) {
    return arithmo_games_json(request->out, request->error);
}

bool call_rules(call *request) {
    return arithmo_rules_json(request->rules, request->out, request->error);
}

bool call_solve(call *request) {
    unsigned values = 0;
    bool working = false;
    if (!read_values(request, &values) || !field_flag(request, "working", &working) ||
        !field_int(request, "lines", 1, ARITHMO_MAX_MOVES, &request->job.lines))
        return false;
    request->job.values = values;

    const arithmo_position *position = arithmo_session_position(request->session);
    arithmo_solution solution = {0};
    bool ok = arithmo_solve(position, &request->job, &solution, request->error) &&
              (working ? arithmo_worked_json(position, &solution, &request->job, request->out,
                                             request->error)
                       : arithmo_solution_json(position, &solution, request->out, request->error));
    arithmo_solution_free(&solution);
    return ok;
}

bool call_perft(call *request) {
    const arithmo_position *position = arithmo_session_position(request->session);
    int depth = request->job.depth;
    uint64_t count;
    return needed_field(request, "depth") &&
           arithmo_perft(position, depth, &request->job, &count, request->error) &&
           arithmo_perft_json(position, depth, count, request->out, request->error);
}

bool read_range_fields(const call *request, arithmo_range *range) {
    *range = (arithmo_range){.has_to = field_text(request, "to"), .format = ARITHMO_JSON};
    return field_number(request, "from", 0, INT64_MAX, &range->from) &&
           field_number(request, "to", 0, INT64_MAX, &range->to) &&
           field_number(request, "terms", 1, INT64_MAX, &range->terms) &&
           field_flag(request, "count", &range->count_only) && read_values(request, &range->values);
}

static bool list_rows(call *request, bool losing) {
    arithmo_range range;
    int format = ARITHMO_JSON;
    if (!read_range_fields(request, &range) ||
        !field_choice(request, "format", "text|csv|json|bfile|latex|markdown", &format))
        return false;

    /* Any other format is given as one text. */
    arithmo_text text = {0};
    call into_text = *request;
    into_text.out = &text;
    range.format = (arithmo_format)format;
    bool ok = (losing ? arithmo_losing : arithmo_table)(
        request->rules, &range, &request->job,
        reply_sink(format == ARITHMO_JSON ? request : &into_text), request->error);

    /* Only the reply's size can make its sink fail. */
    if (!ok && request->error->code == ARITHMO_FAILED)
        arithmo_fail(request->error, ARITHMO_LIMIT,
                     "the answer would not fit in memory: ask for fewer rows");
    return format == ARITHMO_JSON ? ok : reply_text(request, "text", &text, ok);
}

bool call_table(call *request) {
    return list_rows(request, false);
}

bool call_losing(call *request) {
    return list_rows(request, true);
}

bool call_period(call *request) {
    uint64_t to = 0;
    arithmo_period found;
    return field_number(request, "to", 1, INT64_MAX, &to) &&
           arithmo_find_period(request->rules, to, &request->job, &found, request->error) &&
           arithmo_period_json(request->rules, &found, request->out, request->error);
}

bool call_steps(call *request) {
    int method = ARITHMO_BY_SIEVE;
    uint64_t to = INT64_MAX;
    return field_choice(request, "method", "sieve|mex|remoteness", &method) &&
           field_number(request, "to", 0, INT64_MAX, &to) &&
           arithmo_steps_json(request->rules, (arithmo_method)method, to, &request->job,
                              request->out, request->error);
}

bool call_numbers(call *request) {
    const char *numbers = field_text(request, "numbers");
    numbers_question question = {needed_field(request, "topic"), numbers ? numbers : "",
                                 USUAL_STEPS};
    int direction = ARITHMO_FORWARD;
    bool in_words = false;
    if (!question.topic || !field_int(request, "steps", 0, ARITHMO_MAX_STEPS, &question.steps) ||
        !field_choice(request, "direction", "forward|reverse|undo", &direction) ||
        !field_choice(request, "side", "all|odd|even", &question.player) ||
        !field_flag(request, "text", &in_words))
        return false;

    question.direction = (arithmo_direction)direction;
    question.json = !in_words;
    if (question.json)
        return answer_numbers(&question, request->out, request->error);
    arithmo_text text = {0};
    return reply_text(request, "text", &text, answer_numbers(&question, &text, request->error));
}

bool call_bench(call *request) {
    return arithmo_bench(field_text(request, "game"), ARITHMO_JSON, &request->job,
                         reply_sink(request), request->error);
}
