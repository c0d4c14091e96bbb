/* `table`, `losing` and `period`. */
#include "cli/cluster.h"
#include "cli/commands.h"
#include "cli/laboratory/checkpoint.h"

/* The OEIS has sequences that start below 0. */
static bool read_offset(const char *text, arithmo_range *range, arithmo_error *error) {
    const uint64_t most = UINT64_C(1) << 60;
    uint64_t size;
    if (!arithmo_read_count(text + (*text == '-'), &size, error))
        return FAIL(error, error->code, "--offset: %s", error->message);
    range->has_offset = true;
    range->offset = *text == '-' ? -(int64_t)size : (int64_t)size;
    return size <= most || OVER_LIMIT(error, "--offset is at most 2^60, not %s", QUOTE(text));
}

bool read_range(const request *asked, arithmo_range *range, arithmo_error *error) {
    int format = asked->value[OPT_JSON] ? ARITHMO_JSON : ARITHMO_TEXT;
    const char *values = asked->value[OPT_VALUES];
    *range = (arithmo_range){.has_to = asked->value[OPT_TO], .count_only = asked->value[OPT_COUNT]};
    bool ok = at_most_words(asked, 1, error) &&
              option_number(asked, OPT_FROM, 0, INT64_MAX, &range->from, error) &&
              option_number(asked, OPT_TO, 0, INT64_MAX, &range->to, error) &&
              option_number(asked, OPT_TERMS, 1, INT64_MAX, &range->terms, error) &&
              (!asked->value[OPT_OFFSET] || read_offset(asked->value[OPT_OFFSET], range, error)) &&
              option_choice(asked, OPT_FORMAT, &format, error) &&
              (!values || arithmo_read_values(values, &range->values, error));
    range->format = (arithmo_format)format;
    if (ok && asked->value[OPT_JSON] && format != ARITHMO_JSON)
        return BAD_INPUT(error, "--json cannot go with --format %s",
                         QUOTE(asked->value[OPT_FORMAT]));
    return ok;
}

static bool discard(void *context, const char *bytes, size_t length) {
    (void)context, (void)bytes, (void)length;
    return true;
}

static bool show_working(const request *asked, arithmo_rules *rules, const arithmo_range *range,
                         arithmo_error *error) {
    if (range->format != ARITHMO_TEXT)
        return BAD_INPUT(error,
                         "'--working' is text for a reader, and cannot go with another format");
    if (!range->has_to)
        return BAD_INPUT(error, "'--working' needs to know how far to go, as in --to 20");

    arithmo_text text = {0};
    bool ok = arithmo_losing_working(rules, range->to, &asked->job, &text, error);
    arithmo_text_add(&text,
                     range->count_only ? "\nHow many there are:\n" : "\nThe losing positions:\n");
    return say_text(&text, ok, error);
}

/* Of several processes, only the first writes. */
static bool run_listing(const request *given, bool losing, arithmo_error *error) {
    request asked = *given;
    arithmo_range range = {0};
    checkpoint keeper = {0};
    cluster_share(&asked.job, asked.value[OPT_MEMORY]);
    arithmo_rules *rules = read_range(&asked, &range, error) ? request_rules(&asked, error) : NULL;
    range.count_only |= asked.job.part > 0;
    bool ok = rules && checkpoint_open(&keeper, &asked, rules, error) &&
              (!asked.value[OPT_WORKING] || asked.job.part > 0 ||
               show_working(&asked, rules, &range, error)) &&
              (losing ? arithmo_losing : arithmo_table)(
                  rules, &range, &keeper.job,
                  asked.job.part > 0 ? (arithmo_sink){discard} : output_sink(), error);
    ok = checkpoint_close(&keeper, ok, error);
    arithmo_rules_close(rules);
    return ok;
}

bool run_period(const request *asked, arithmo_error *error) {
    uint64_t to = 0;
    checkpoint keeper = {0};
    arithmo_period found;
    arithmo_text text = {0};
    arithmo_rules *rules =
        at_most_words(asked, 1, error) && option_number(asked, OPT_TO, 1, INT64_MAX, &to, error)
            ? request_rules(asked, error)
            : NULL;
    bool ok = rules && checkpoint_open(&keeper, asked, rules, error) &&
              arithmo_find_period(rules, to, &keeper.job, &found, error) &&
              (asked->value[OPT_JSON] ? arithmo_period_json(rules, &found, &text, error)
                                      : arithmo_period_explain(rules, &found, &text, error));
    ok = checkpoint_close(&keeper, say_text(&text, ok, error), error);
    arithmo_rules_close(rules);
    return ok;
}

bool run_table(const request *asked, arithmo_error *error) {
    return run_listing(asked, false, error);
}

bool run_losing(const request *asked, arithmo_error *error) {
    return run_listing(asked, true, error);
}
