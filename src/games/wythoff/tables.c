/* Wythoff's board as a table, and the list of losing pairs. */
#include "games/wythoff/wythoff.h"

#define MAX_HEAP UINT64_C(1000000000000000000)

enum { USUAL_SIDE = 16 };

typedef struct {
    const wythoff_variant *variant;
    uint64_t from, to;
    unsigned values;
    arithmo_rows *rows;
} board;

static int64_t nim_at(const board *grid, uint64_t x, uint64_t y) {
    const wythoff_variant *variant = grid->variant;
    return grid->values & ARITHMO_NIM ? variant->nim[x * variant->side + y] : 0;
}

static void add_grid_cell(const board *grid, unsigned shown, int width, uint64_t x, uint64_t y) {
    arithmo_value value = wythoff_small_value(grid->variant->misere, x, y);
    bool lost = value.outcome == ARITHMO_LOSS;
    char cell[24];
    if (shown == ARITHMO_OUTCOME)
        snprintf(cell, sizeof cell, "%s", lost ? "L" : ".");
    else
        snprintf(cell, sizeof cell, "%s%" PRId64, lost ? "*" : "",
                 shown == ARITHMO_NIM ? nim_at(grid, x, y) : value.remoteness);
    arithmo_rows_remark(grid->rows, " %*s", width, cell);
}

static bool add_grid(const board *grid, unsigned shown, arithmo_error *error) {
    int label = snprintf(NULL, 0, "%" PRIu64, grid->to);
    int width = shown == ARITHMO_OUTCOME ? label : 1 + snprintf(NULL, 0, "%" PRIu64, 2 * grid->to);
    arithmo_rows_remark(grid->rows, "%s marks a losing pair. Heap 1 runs across, heap 2 up.\n\n",
                        shown == ARITHMO_OUTCOME ? "Outcome: L"
                        : shown == ARITHMO_NIM   ? "Nim-value: *"
                                                 : "Remoteness: *");
    for (uint64_t y = grid->to + 1; y-- > grid->from;) {
        arithmo_rows_remark(grid->rows, "%*" PRIu64 " |", label, y);
        for (uint64_t x = grid->from; x <= grid->to; x++)
            add_grid_cell(grid, shown, width, x, y);
        if (!arithmo_rows_next(grid->rows, error))
            return false;
    }
    arithmo_rows_remark(grid->rows, "%*s +", label, "");
    for (uint64_t i = 0; i < (grid->to - grid->from + 1) * (uint64_t)(width + 1); i++)
        arithmo_rows_remark(grid->rows, "-");
    arithmo_rows_remark(grid->rows, "\n%*s  ", label, "");
    for (uint64_t x = grid->from; x <= grid->to; x++)
        arithmo_rows_remark(grid->rows, " %*" PRIu64, width, x);
    return arithmo_rows_next(grid->rows, error);
}

static bool add_grids(const board *grid, arithmo_error *error) {
    for (unsigned shown = ARITHMO_OUTCOME; shown <= ARITHMO_NIM; shown *= 2) {
        if (grid->values & shown && !add_grid(grid, shown, error))
            return false;
        if (grid->values & shown && grid->values >= 2 * shown)
            arithmo_rows_remark(grid->rows, "\n");
    }
    return true;
}

static bool end_row(const board *grid, uint64_t x, uint64_t y, arithmo_error *error) {
    arithmo_value value = grid->values == ARITHMO_NIM
                              ? (arithmo_value){0}
                              : wythoff_small_value(grid->variant->misere, x, y);
    taking_table_cells(grid->rows, grid->values, value, nim_at(grid, x, y));
    return arithmo_rows_next(grid->rows, error);
}

static bool add_rows(const board *grid, bool as_json, arithmo_error *error) {
    if (as_json)
        arithmo_rows_column(grid->rows, "position", 0);
    arithmo_rows_column(grid->rows, "a", 0);
    arithmo_rows_column(grid->rows, "b", 0);
    taking_table_columns(grid->rows, grid->values);
    for (uint64_t x = grid->from; x <= grid->to; x++)
        for (uint64_t y = grid->from; y <= grid->to; y++) {
            char position[48];
            snprintf(position, sizeof position, "%" PRIu64 ",%" PRIu64, x, y);
            if (as_json)
                arithmo_rows_word(grid->rows, position);
            arithmo_rows_number(grid->rows, (int64_t)x);
            arithmo_rows_number(grid->rows, (int64_t)y);
            if (!end_row(grid, x, y, error))
                return false;
        }
    return true;
}

/* The OEIS reads a square array by its antidiagonals, so the b-file does. */
static bool add_antidiagonals(const board *grid, arithmo_error *error) {
    arithmo_rows_column(grid->rows, "n", 0);
    taking_table_columns(grid->rows, grid->values);
    for (uint64_t sum = grid->from; sum <= grid->to; sum++)
        for (uint64_t x = 0; x <= sum; x++) {
            arithmo_rows_position(grid->rows, sum * (sum + 1) / 2 + x);
            if (!end_row(grid, x, sum - x, error))
                return false;
        }
    return true;
}

static bool check_heap(uint64_t to, arithmo_error *error) {
    return to <= MAX_HEAP ||
           OVER_LIMIT(error,
                      "tables of Wythoff's game stop at 10^18, and '%" PRIu64 "' is past that", to);
}

bool wythoff_table(void *opaque, const arithmo_range *asked, const arithmo_job *job,
                   arithmo_rows *rows, arithmo_error *error) {
    wythoff_variant *variant = opaque;
    arithmo_range range = *asked;
    if (!range.has_to)
        range.to = range.from + USUAL_SIDE - 1;
    range.has_to = true;
    if (!range.values && range.format == ARITHMO_TEXT)
        range.values = ARITHMO_REMOTENESS;
    board grid = {variant, range.from, range.to, 0, rows};
    if (!taking_table_values(&range, variant->misere, &grid.values, error) ||
        !check_heap(range.to, error))
        return false;
    bool from_corner = grid.values & ARITHMO_NIM || range.format == ARITHMO_BFILE;
    if (range.to - (from_corner ? 0 : range.from) > WYTHOFF_TABLE_SIDE)
        return OVER_LIMIT(error,
                          "the grid spans at most 4,096 (from 0, for nim-values and b-files), and "
                          "'%" PRIu64 "' is past that",
                          range.to);
    if (grid.values & ARITHMO_NIM && !wythoff_need_nim(variant, (size_t)range.to, job, error))
        return false;
    return range.format == ARITHMO_TEXT    ? add_grids(&grid, error)
           : range.format == ARITHMO_BFILE ? add_antidiagonals(&grid, error)
                                           : add_rows(&grid, range.format == ARITHMO_JSON, error);
}

static void small_losing_pair(bool misere, uint64_t index, uint64_t heaps[2]) {
    natural k;
    pair found;
    natural_init(&k, index);
    pair_init(&found, 0, 0);
    losing_pair(misere, &k, &found);
    heaps[0] = natural_small(&found.x);
    heaps[1] = natural_small(&found.y);
    natural_free(&k);
    pair_free(&found);
}

/* The first pair whose smaller (0) or larger (1) heap is at least `size`. */
static uint64_t first_pair_reaching(bool misere, int heap, uint64_t size) {
    uint64_t low = 0, high = size, heaps[2];
    while (low < high) {
        uint64_t middle = low + (high - low) / 2;
        small_losing_pair(misere, middle, heaps);
        if (heaps[heap] < size)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool wythoff_losing(void *variant, const arithmo_range *range, const arithmo_job *job,
                    arithmo_rows *rows, uint64_t *count, arithmo_error *error) {
    (void)job;
    bool misere = ((const wythoff_variant *)variant)->misere;
    if (!check_heap(range->to, error))
        return false;
    uint64_t first = first_pair_reaching(misere, 0, range->from);
    uint64_t end = first_pair_reaching(misere, 1, range->to + 1), heaps[2];
    *count = end > first ? end - first : 0;
    arithmo_rows_column(rows, "a", 0);
    arithmo_rows_column(rows, "b", 0);
    for (uint64_t k = first; !range->count_only && k < end; k++) {
        small_losing_pair(misere, k, heaps);
        arithmo_rows_position(rows, heaps[0]);
        arithmo_rows_position(rows, heaps[1]);
        if (!arithmo_rows_next(rows, error))
            return false;
    }
    return true;
}
