/* What each call does, once its rules or its session are ready. */
#ifndef REQUEST_CALLS_H
#define REQUEST_CALLS_H

#include "request/call.h"

/* subject.c: what a call is about */
bool open_rules(call *request);
bool open_session(call *request);

/* playing.c */
bool call_show(call *request);
bool call_view(call *request);
bool call_play(call *request);
bool call_choose(call *request);
bool call_fair(call *request);
bool call_ask(call *request);
bool call_open(call *request);
bool call_next_set(call *request);
bool call_record(call *request);
bool call_link(call *request);

/* solving.c */
bool read_range_fields(const call *request, arithmo_range *range);
bool call_games(call *request);
bool call_rules(call *request);
bool call_solve(call *request);
bool call_perft(call *request);
bool call_table(call *request);
bool call_losing(call *request);
bool call_period(call *request);
bool call_steps(call *request);
bool call_numbers(call *request);
bool call_bench(call *request);

/* printing.c */
bool call_plot(call *request);
bool call_topics(call *request);
bool call_worksheet(call *request);

/* coaching.c */
bool call_hints(call *request);
bool call_review(call *request);
bool call_lesson(call *request);
bool call_lessons(call *request);
bool call_puzzle(call *request);

#endif
