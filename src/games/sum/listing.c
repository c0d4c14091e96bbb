/* Tables of a sum whose parts are one number each. */
#include "games/sum/sum.h"

enum { MOST_PARTS = 8, MOST_ROWS = 1 << 20 };

typedef struct {
    sum_variant *variant;
    const arithmo_range *range;
    arithmo_job job;
    arithmo_rows *rows;
    arithmo_error *error;
    uint64_t numbers[MOST_PARTS];
    arithmo_text position;
} lister;

static bool start_listing(lister *work) {
    static const char *const names[MOST_PARTS] = {"a", "b", "c", "d", "e", "f", "g", "h"};
    const arithmo_range *range = work->range;
    size_t parts = work->variant->count;
    if (range->format == ARITHMO_BFILE)
        return BAD_INPUT(work->error,
                         "the format 'bfile' is for a sequence, which a sum's positions are not");

    double rows = 1;
    for (size_t i = 0; i < parts; i++)
        rows *= (double)(range->to - range->from) + 1;
    if (parts > MOST_PARTS || rows > MOST_ROWS)
        return OVER_LIMIT(work->error,
                          "a sum's table has at most 8 parts and 2^20 rows, and '%" PRIu64
                          "' is past that",
                          range->to);

    for (size_t i = 0; i < parts; i++) {
        work->numbers[i] = range->from;
        arithmo_rows_column(work->rows, names[i], snprintf(NULL, 0, "%" PRIu64, range->to));
    }
    return true;
}

/* Counts like an odometer. False after the last. */
static bool next_position(lister *work) {
    for (size_t i = work->variant->count; i-- > 0; work->numbers[i] = work->range->from)
        if (work->numbers[i]++ < work->range->to)
            return true;
    return false;
}

static bool look_up(lister *work, arithmo_value *value, int64_t *nim) {
    arithmo_text_clear(&work->position);
    for (size_t i = 0; i < work->variant->count; i++)
        arithmo_text_format(&work->position, "%s%" PRIu64, i ? "+" : "", work->numbers[i]);
    if (!arithmo_text_check(&work->position, work->error))
        return false;

    sum_state *state = sum_read(work->variant, work->position.data, work->error);
    if (!state)
        return work->error && work->error->code == ARITHMO_BAD_INPUT &&
               BAD_INPUT(work->error,
                         "a sum has a table only where each part is one number, unlike '%s'",
                         work->position.data);

    arithmo_status status = {0};
    sum_status(state, &status);
    arithmo_solution solution = {.value = final_value(&status), .nim = NO_NIM};
    bool by_nim = !work->variant->misere && !(work->job.values & ARITHMO_REMOTENESS);
    bool ok = !by_nim || sum_nim(state, &work->job, &solution.nim, work->error);
    if (ok && solution.nim == NO_NIM)
        ok = sum_solve(state, &work->job, &solution, work->error);
    else
        solution.value.outcome = solution.nim ? ARITHMO_WIN : ARITHMO_LOSS;

    *value = solution.value;
    *nim = solution.nim;
    arithmo_solution_free(&solution);
    sum_destroy(state);
    return ok;
}

static void add_numbers(const lister *work) {
    for (size_t i = 0; i < work->variant->count; i++)
        arithmo_rows_number(work->rows, (int64_t)work->numbers[i]);
}

bool sum_table(void *variant, const arithmo_range *range, const arithmo_job *job,
               arithmo_rows *rows, arithmo_error *error) {
    lister work = {variant, range, job ? *job : (arithmo_job){0}, rows, error};
    unsigned values;
    if (!taking_table_values(range, work.variant->misere, &values, error))
        return false;
    if (!range->values) /* it needs a search, so it must be asked for */
        values &= ~(unsigned)ARITHMO_REMOTENESS;
    work.job.values = values;

    if (range->format == ARITHMO_JSON)
        arithmo_rows_column(rows, "position", 0);
    bool ok = start_listing(&work);
    taking_table_columns(rows, values);

    for (bool more = ok; more; more = ok && next_position(&work)) {
        arithmo_value value;
        int64_t nim;
        if (!(ok = look_up(&work, &value, &nim)))
            break;

        if (range->format == ARITHMO_JSON)
            arithmo_rows_word(rows, work.position.data);
        add_numbers(&work);
        taking_table_cells(rows, values, value, nim);
        ok = arithmo_rows_next(rows, error);
    }
    arithmo_text_free(&work.position);
    return ok;
}

bool sum_losing(void *variant, const arithmo_range *range, const arithmo_job *job,
                arithmo_rows *rows, uint64_t *count, arithmo_error *error) {
    lister work = {variant, range, job ? *job : (arithmo_job){0}, rows, error};
    work.job.values = ARITHMO_OUTCOME;

    bool ok = start_listing(&work);
    for (bool more = ok; more; more = ok && next_position(&work)) {
        arithmo_value value;
        int64_t nim;
        ok = look_up(&work, &value, &nim);
        if (!ok || value.outcome != ARITHMO_LOSS)
            continue;

        ++*count;
        if (!range->count_only) {
            add_numbers(&work);
            ok = arithmo_rows_next(rows, error);
        }
    }
    arithmo_text_free(&work.position);
    return ok;
}
