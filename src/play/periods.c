/* Periods, and keeping what has been worked out between runs. */
#include "arithmo/table.h"
#include "base/json.h"
#include "base/position.h"

bool arithmo_find_period(arithmo_rules *rules, uint64_t to, const arithmo_job *job,
                         arithmo_period *found, arithmo_error *error) {
    if (!rules->game->period)
        return BAD_INPUT(error, "'%s' has no sequence of nim-values: period is for the heap games",
                         rules->game->name);
    return rules->game->period(rules->variant, to, job, found, error);
}

bool arithmo_period_text(const arithmo_period *found, arithmo_text *out, arithmo_error *error) {
    if (found->period)
        arithmo_text_format(out,
                            "Proved: period %" PRIu64 ", preperiod %" PRIu64 ".\nG(n + %" PRIu64
                            ") = G(n) for every n from %" PRIu64
                            " on, and neither number can be less.\n",
                            found->period, found->preperiod, found->period, found->preperiod);
    else
        arithmo_text_add(out, "No period is proved.\n");
    arithmo_text_format(
        out,
        "Looked at the heaps up to %" PRIu64 ", whose largest nim-value is %" PRIu64 ".\n(%c%s.)\n",
        found->searched, found->largest, found->method[0] - 'a' + 'A', found->method + 1);
    return arithmo_text_check(out, error);
}

bool arithmo_period_json(const arithmo_rules *rules, const arithmo_period *found, arithmo_text *out,
                         arithmo_error *error) {
    json writer = {out, false};
    json_open(&writer, NULL, '{');
    json_string(&writer, "game", arithmo_rules_name(rules));
    json_bool(&writer, "proved", found->period > 0);
    json_if_known(&writer, "period", found->period ? (int64_t)found->period : -1);
    json_if_known(&writer, "preperiod", found->period ? (int64_t)found->preperiod : -1);
    json_integer(&writer, "searched", (int64_t)found->searched);
    json_integer(&writer, "largest", (int64_t)found->largest);
    return json_finish(&writer, error);
}

static bool check_saves(const arithmo_rules *rules, arithmo_error *error) {
    return rules->game->save ||
           BAD_INPUT(error, "'%s' has no long work to save", rules->game->name);
}

bool arithmo_values_save(const arithmo_rules *rules, arithmo_sink sink, arithmo_error *error) {
    return check_saves(rules, error) &&
           (rules->game->save(rules->variant, sink) ||
            FAIL(error, ARITHMO_FAILED, "the values could not be written"));
}

bool arithmo_values_restore(arithmo_rules *rules, const char *bytes, size_t length,
                            arithmo_error *error) {
    return check_saves(rules, error) && rules->game->restore(rules->variant, bytes, length, error);
}
