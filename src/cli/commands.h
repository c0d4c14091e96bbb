/* What each command runs. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/console.h"

/* inspect.c */
bool run_games(const request *asked, arithmo_error *error);
bool run_rules(const request *asked, arithmo_error *error);
bool run_show(const request *asked, arithmo_error *error);
bool run_solve(const request *asked, arithmo_error *error);
bool run_perft(const request *asked, arithmo_error *error);
bool run_bench(const request *asked, arithmo_error *error);

/* laboratory/tables.c */
bool read_range(const request *asked, arithmo_range *range, arithmo_error *error);
bool run_period(const request *asked, arithmo_error *error);
bool run_table(const request *asked, arithmo_error *error);
bool run_losing(const request *asked, arithmo_error *error);

/* laboratory/plot.c */
bool run_plot(const request *asked, arithmo_error *error);
bool write_diagram(const request *asked, const arithmo_position *position, arithmo_error *error);

/* coach/coach.c */
bool run_review(const request *asked, arithmo_error *error);
bool run_puzzle(const request *asked, arithmo_error *error);
bool run_learn(const request *asked, arithmo_error *error);
bool review_session(const request *asked, arithmo_session *session, const arithmo_job *job,
                    arithmo_error *error);

/* web.c */
/* NULL in a build without the app. */
const char *web_page(void);
bool run_web(const request *asked, arithmo_error *error);
bool run_link(const request *asked, arithmo_error *error);
/* `page` is NULL for the user's own copy of the app. */
bool say_link(const arithmo_session *session, const char *page, arithmo_error *error);

/* Each of these has a file of its own. */
bool run_menu(arithmo_error *error);
bool run_match(const request *asked, arithmo_error *error);
bool run_ugi(const request *asked, arithmo_error *error);
bool run_batch(const request *asked, arithmo_error *error);
bool run_worksheet(const request *asked, arithmo_error *error);
bool run_numbers(const request *asked, arithmo_error *error);
bool run_play(const request *asked, arithmo_error *error);

#endif
