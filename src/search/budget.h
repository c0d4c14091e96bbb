/* When a search must stop. */
#ifndef SEARCH_BUDGET_H
#define SEARCH_BUDGET_H

#include "base/base.h"

typedef struct {
    arithmo_job job;
    double started;
} search_budget;

/* A job that sets no limit gets `default_nodes`. */
bool budget_start(search_budget *budget, const arithmo_job *job, uint64_t default_nodes,
                  arithmo_error *error);
/* Milliseconds so far; 0 without a clock. */
double budget_elapsed(const search_budget *budget);
/* How much has been used, from 0 to 1; or -1 if there is no limit. */
double budget_share(const search_budget *budget, uint64_t nodes);
/* Reads the clock and calls back, so ask only every so many nodes. */
bool budget_spent(const search_budget *budget, uint64_t nodes);

#endif
