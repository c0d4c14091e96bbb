/* Exact work under a time limit. A search watches the clock itself, but a solver knows only how to
 * be cancelled. */
#ifndef BASE_DEADLINE_H
#define BASE_DEADLINE_H

#include "base/base.h"

typedef struct {
    arithmo_job job; /* the one to work with, which is cancelled when the time is up */
    const arithmo_job *outer;
    double started, due;
    bool passed; /* it was the time that cancelled the work, and not the outer job */
} deadline;

/* Allows all of the outer job's time, from now. That job may be NULL, or have no time limit. The
 * deadline must not be moved afterwards. */
void deadline_start(deadline *limit, const arithmo_job *outer);
/* Allows a share of that time instead, counted from the same start. */
void deadline_allow(deadline *limit, double share);
/* The outer job with only the time that is left, or a moment if none is. */
arithmo_job deadline_rest(const deadline *limit);

#endif
