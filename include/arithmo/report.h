/* Positions and solutions, written for people and as JSON. Every face uses these. */
#ifndef ARITHMO_REPORT_H
#define ARITHMO_REPORT_H

#include "session.h"

ARITHMO_BEGIN

bool arithmo_games_json(arithmo_text *out, arithmo_error *error);
bool arithmo_rules_json(const arithmo_rules *rules, arithmo_text *out, arithmo_error *error);

/* The drawing, whose turn it is or who won, and the legal moves. */
bool arithmo_show_text(const arithmo_position *position, const arithmo_view *view,
                       arithmo_text *out, arithmo_error *error);
bool arithmo_show_json(const arithmo_position *position, arithmo_text *out, arithmo_error *error);
/* For a graphical face: every move of a game with its account, and the position after `plies` of
 * them (or after all, if there are fewer) with the game's `scene`. */
bool arithmo_view_json(const arithmo_session *session, size_t plies, arithmo_text *out,
                       arithmo_error *error);
/* All that fixes a game: its rules, start, moves, tags and comments. */
bool arithmo_session_json(const arithmo_session *session, arithmo_text *out, arithmo_error *error);
bool arithmo_perft_json(const arithmo_position *position, int depth, uint64_t count,
                        arithmo_text *out, arithmo_error *error);
/* A sentence: whose turn it is, or who won and how. */
void arithmo_status_text(const arithmo_game *game, const arithmo_status *status, arithmo_text *out);
/* Only the legal moves, wrapped to 80 columns. */
bool arithmo_moves_text(const arithmo_position *position, arithmo_text *out, arithmo_error *error);

/* The solution must be that of the position. */
bool arithmo_solution_text(const arithmo_position *position, const arithmo_solution *solution,
                           const arithmo_view *view, arithmo_text *out, arithmo_error *error);
/* Its first lines alone: the question as it was read, and who wins. */
void arithmo_verdict_text(const arithmo_position *position, const arithmo_solution *solution,
                          const arithmo_view *view, arithmo_text *out);
bool arithmo_solution_json(const arithmo_position *position, const arithmo_solution *solution,
                           arithmo_text *out, arithmo_error *error);
/* A phrase such as "wins in 5 plies" or "loses by 1 point". `applies` is the solution's. */
void arithmo_value_text(const arithmo_value *value, unsigned applies, arithmo_text *out);

ARITHMO_END

#endif
