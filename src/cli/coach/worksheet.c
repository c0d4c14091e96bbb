/* `worksheet`. */
#include "cli/commands.h"
#include "cli/files.h"

static bool list_topics(arithmo_rules *rules, arithmo_error *error) {
    arithmo_list names = {0};
    bool ok = arithmo_worksheet_topics(rules, &names, error);
    for (size_t i = 0; ok && i < names.count; i++)
        say("%s\n", names.items[i]);
    arithmo_list_free(&names);
    return ok;
}

static bool write_sheet(const request *asked, arithmo_rules *rules, arithmo_error *error) {
    arithmo_worksheet sheet = {asked->value[OPT_TOPICS]};
    arithmo_text page = {0};
    bool ok = option_needed(asked, OPT_OUTPUT, error) &&
              option_difficulty(asked, &sheet.difficulty, error) &&
              option_int(asked, OPT_EXERCISES, 1, ARITHMO_MAX_EXERCISES, &sheet.exercises, error) &&
              option_seed(asked, &sheet.seed, error) &&
              arithmo_worksheet_html(rules, &sheet, &asked->job, &page, error) &&
              file_write(asked->value[OPT_OUTPUT], &page, error);
    arithmo_text_free(&page);
    return ok;
}

bool run_worksheet(const request *asked, arithmo_error *error) {
    arithmo_rules *rules = at_most_words(asked, 1, error) ? request_rules(asked, error) : NULL;
    bool ok = rules && (asked->value[OPT_LIST] ? list_topics(rules, error)
                                               : write_sheet(asked, rules, error));
    arithmo_rules_close(rules);
    return ok;
}
