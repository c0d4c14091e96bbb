/* Wythoff's board as a table, its nim-values, and the list of losing pairs. */
#include "games/wythoff/wythoff.h"

#define MAX_HEAP UINT64_C(1000000000000000000)

enum { USUAL_SIDE = 16 };

/* Each row, column and diagonal keeps the set of values that it has seen. */
static void fill_nim(uint16_t *nim, size_t side, uint64_t *sets, size_t words) {
    for (size_t x = 0; x < side; x++)
        for (size_t y = 0; y < side; y++) {
            uint64_t *lines[] = {sets + x * words, sets + (side + y) * words,
                                 sets + (3 * side + x - y) * words};
            size_t w = 0;
            while ((lines[0][w] | lines[1][w] | lines[2][w]) == UINT64_MAX)
                w++;
            int bit = __builtin_ctzll(~(lines[0][w] | lines[1][w] | lines[2][w]));
            for (size_t i = 0; i < COUNT_OF(lines); i++)
                lines[i][w] |= UINT64_C(1) << bit;
            nim[x * side + y] = (uint16_t)(w * 64 + (size_t)bit);
        }
}

bool wythoff_need_nim(wythoff_variant *variant, size_t to, const arithmo_job *job,
                      arithmo_error *error) {
    if (to < variant->side)
        return true;
    size_t side = to + 1, words = 3 * side / 64 + 1; /* a value is at most the number of moves */
    if (!job_affords(job, side * side * 2 + 4 * side * words * 8, "this board", error))
        return false;
    uint16_t *nim = allocate(side * side, sizeof *nim, error);
    uint64_t *sets = allocate(4 * side * words, sizeof *sets, error);
    bool ok = nim && sets;
    if (ok) {
        fill_nim(nim, side, sets, words);
        free(variant->nim);
        variant->nim = nim;
        variant->side = side;
    } else {
        free(nim);
    }
    free(sets);
    return ok;
}

typedef struct {
    const wythoff_variant *variant;
    uint64_t from, to;
    unsigned values;
    arithmo_rows *rows;
} board;

static int64_t nim_at(const board *table, uint64_t x, uint64_t y) {
    const wythoff_variant *variant = table->variant;
    return table->values & ARITHMO_NIM ? variant->nim[x * variant->side + y] : 0;
}

static void add_grid_cell(const board *table, unsigned shown, int width, uint64_t x, uint64_t y) {
    arithmo_value value = wythoff_small_value(table->variant->misere, x, y);
    bool lost = value.outcome == ARITHMO_LOSS;
    char cell[24];
    if (shown == ARITHMO_OUTCOME)
        snprintf(cell, sizeof cell, "%s", lost ? "L" : ".");
    else
        snprintf(cell, sizeof cell, "%s%" PRId64, lost ? "*" : "",
                 shown == ARITHMO_NIM ? nim_at(table, x, y) : value.remoteness);
    arithmo_rows_remark(table->rows, " %*s", width, cell);
}

static bool add_grid(const board *table, unsigned shown, arithmo_error *error) {
    int label = snprintf(NULL, 0, "%" PRIu64, table->to);
    int width = shown == ARITHMO_OUTCOME ? label : 1 + snprintf(NULL, 0, "%" PRIu64, 2 * table->to);
    arithmo_rows_remark(table->rows, "%s marks a losing pair. Heap 1 runs across, heap 2 up.\n\n",
                        shown == ARITHMO_OUTCOME ? "Outcome: L"
                        : shown == ARITHMO_NIM   ? "Nim-value: *"
                                                 : "Remoteness: *");
    for (uint64_t y = table->to + 1; y-- > table->from;) {
        arithmo_rows_remark(table->rows, "%*" PRIu64 " |", label, y);
        for (uint64_t x = table->from; x <= table->to; x++)
            add_grid_cell(table, shown, width, x, y);
        if (!arithmo_rows_next(table->rows, error))
            return false;
    }
    arithmo_rows_remark(table->rows, "%*s +", label, "");
    for (uint64_t i = 0; i < (table->to - table->from + 1) * (uint64_t)(width + 1); i++)
        arithmo_rows_remark(table->rows, "-");
    arithmo_rows_remark(table->rows, "\n%*s  ", label, "");
    for (uint64_t x = table->from; x <= table->to; x++)
        arithmo_rows_remark(table->rows, " %*" PRIu64, width, x);
    return arithmo_rows_next(table->rows, error);
}

static bool add_grids(const board *table, arithmo_error *error) {
    for (unsigned shown = ARITHMO_OUTCOME; shown <= ARITHMO_NIM; shown *= 2) {
        if (table->values & shown && !add_grid(table, shown, error))
            return false;
        if (table->values & shown && table->values >= 2 * shown)
            arithmo_rows_remark(table->rows, "\n");
    }
    return true;
}

static bool end_row(const board *table, uint64_t x, uint64_t y, arithmo_error *error) {
    arithmo_value value = table->values == ARITHMO_NIM
                              ? (arithmo_value){0}
                              : wythoff_small_value(table->variant->misere, x, y);
    taking_table_cells(table->rows, table->values, value, nim_at(table, x, y));
    return arithmo_rows_next(table->rows, error);
}

static bool add_rows(const board *table, bool as_json, arithmo_error *error) {
    if (as_json)
        arithmo_rows_column(table->rows, "position", 0);
    arithmo_rows_column(table->rows, "a", 0);
    arithmo_rows_column(table->rows, "b", 0);
    taking_table_columns(table->rows, table->values);
    for (uint64_t x = table->from; x <= table->to; x++)
        for (uint64_t y = table->from; y <= table->to; y++) {
            char position[48];
            snprintf(position, sizeof position, "%" PRIu64 ",%" PRIu64, x, y);
            if (as_json)
                arithmo_rows_word(table->rows, position);
            arithmo_rows_number(table->rows, (int64_t)x);
            arithmo_rows_number(table->rows, (int64_t)y);
            if (!end_row(table, x, y, error))
                return false;
        }
    return true;
}

/* The OEIS reads a square array by its antidiagonals, so the b-file does. */
static bool add_antidiagonals(const board *table, arithmo_error *error) {
    arithmo_rows_column(table->rows, "n", 0);
    taking_table_columns(table->rows, table->values);
    for (uint64_t sum = table->from; sum <= table->to; sum++)
        for (uint64_t x = 0; x <= sum; x++) {
            arithmo_rows_position(table->rows, sum * (sum + 1) / 2 + x);
            if (!end_row(table, x, sum - x, error))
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
    board table = {variant, range.from, range.to, 0, rows};
    if (!taking_table_values(&range, variant->misere, &table.values, error) ||
        !check_heap(range.to, error))
        return false;
    bool from_corner = table.values & ARITHMO_NIM || range.format == ARITHMO_BFILE;
    if (range.to - (from_corner ? 0 : range.from) > WYTHOFF_TABLE_SIDE)
        return OVER_LIMIT(error,
                          "the grid spans at most 4,096 (from 0, for nim-values and b-files), and "
                          "'%" PRIu64 "' is past that",
                          range.to);
    if (table.values & ARITHMO_NIM && !wythoff_need_nim(variant, (size_t)range.to, job, error))
        return false;
    return range.format == ARITHMO_TEXT    ? add_grids(&table, error)
           : range.format == ARITHMO_BFILE ? add_antidiagonals(&table, error)
                                           : add_rows(&table, range.format == ARITHMO_JSON, error);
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
