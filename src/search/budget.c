#include "search/budget.h"

bool budget_start(search_budget *budget, const arithmo_job *job, uint64_t default_nodes,
                  arithmo_error *error) {
    *budget = (search_budget){job ? *job : (arithmo_job){0}, 0};
    if (budget->job.time_ms > 0 && !budget->job.clock)
        return BAD_INPUT(error, "a time limit needs a clock in the job");
    if (!job_sets_effort(job))
        budget->job.nodes = default_nodes;
    budget->started = budget_elapsed(budget);
    return true;
}

double budget_elapsed(const search_budget *budget) {
    return budget->job.clock ? budget->job.clock(budget->job.context) - budget->started : 0;
}

double budget_share(const search_budget *budget, uint64_t nodes) {
    const arithmo_job *job = &budget->job;
    double of_nodes = job->nodes ? (double)nodes / (double)job->nodes : -1;
    double of_time = job->time_ms > 0 ? budget_elapsed(budget) / (double)job->time_ms : -1;
    return MAX(of_nodes, of_time);
}

bool budget_spent(const search_budget *budget, uint64_t nodes) {
    double share = budget_share(budget, nodes);
    return share >= 1 || !job_continues(&budget->job, "searching", share, NULL);
}
