#include "base/deadline.h"

static bool is_timed(const arithmo_job *job) {
    return job && job->time_ms > 0 && job->clock && job->parts <= 1;
}

static double read_clock(void *context) {
    const arithmo_job *outer = ((const deadline *)context)->outer;
    return outer->clock(outer->context);
}

static void pass_thinking(void *context, const struct arithmo_solution *so_far) {
    const arithmo_job *outer = ((const deadline *)context)->outer;
    outer->thinking(outer->context, so_far);
}

static bool is_in_time(void *context, const char *task, double share) {
    deadline *limit = context;
    limit->passed = false;
    if (!job_continues(limit->outer, task, share, NULL))
        return false;
    limit->passed = read_clock(limit) > limit->due;
    return !limit->passed;
}

void deadline_start(deadline *limit, const arithmo_job *outer) {
    *limit = (deadline){outer ? *outer : (arithmo_job){0}, outer};
    if (!is_timed(outer))
        return;

    limit->job.progress = is_in_time;
    limit->job.clock = read_clock;
    limit->job.thinking = outer->thinking ? pass_thinking : NULL;
    limit->job.context = limit;
    limit->started = read_clock(limit);
    deadline_allow(limit, 1);
}

void deadline_allow(deadline *limit, double share) {
    limit->due = limit->started + share * (double)limit->job.time_ms;
    limit->passed = false;
}

arithmo_job deadline_rest(const deadline *limit) {
    if (!is_timed(limit->outer))
        return limit->job;

    arithmo_job rest = *limit->outer;
    int64_t left = (int64_t)(limit->due - rest.clock(rest.context));
    rest.time_ms = MAX(left, 1);
    return rest;
}
