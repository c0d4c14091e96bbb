/* The generic exact solver, for a game that has a `key`. */
#ifndef SOLVE_EXACT_H
#define SOLVE_EXACT_H

#include "base/position.h"

/* The `solve` function of such a game, for a position that is not finished. */
bool exact_rank(const arithmo_position *position, const arithmo_job *job,
                arithmo_solution *solution, arithmo_error *error);

#endif
