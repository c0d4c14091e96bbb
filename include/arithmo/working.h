/* How a person would get an answer by hand, in short lines for a student. */
#ifndef ARITHMO_WORKING_H
#define ARITHMO_WORKING_H

#include "position.h"

ARITHMO_BEGIN

/* The options with their values, and from them the mex, the outcome and the remoteness; or for a
 * sum, its parts' nim-values in binary columns. The solution must be arithmo_solve's for the
 * position. */
bool arithmo_working(const arithmo_position *position, const arithmo_solution *solution,
                     const arithmo_job *job, arithmo_text *out, arithmo_error *error);
/* arithmo_solution_json, with that text under the key "working". */
bool arithmo_worked_json(const arithmo_position *position, const arithmo_solution *solution,
                         const arithmo_job *job, arithmo_text *out, arithmo_error *error);
/* The sieve for the losing positions up to `to`, step by step, as far as a page goes. */
bool arithmo_losing_working(arithmo_rules *rules, uint64_t to, const arithmo_job *job,
                            arithmo_text *out, arithmo_error *error);

typedef enum { ARITHMO_BY_SIEVE, ARITHMO_BY_MEX, ARITHMO_BY_REMOTENESS } arithmo_method;

/* How the first positions of a table get their values, a step at a time, for a face to play back.
 * docs/requests.md gives the form. */
bool arithmo_steps_json(arithmo_rules *rules, arithmo_method method, uint64_t to,
                        const arithmo_job *job, arithmo_text *out, arithmo_error *error);

ARITHMO_END

#endif
