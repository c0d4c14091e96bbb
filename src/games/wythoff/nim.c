/* The nim-values of Wythoff's board. */
#include "games/wythoff/wythoff.h"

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

bool wythoff_nim(const void *opaque, const arithmo_job *job, int64_t *nim, arithmo_error *error) {
    const wythoff_state *state = opaque;
    uint64_t x = natural_small(&state->heaps.x), y = natural_small(&state->heaps.y);
    if (MAX(x, y) <= WYTHOFF_SOLVE_NIM_LIMIT) {
        if (!wythoff_need_nim(state->variant, (size_t)MAX(x, y), job, error))
            return false;
        *nim = state->variant->nim[x * state->variant->side + y];
        return true;
    }

    natural remoteness;
    natural_init(&remoteness, 0);
    bool lost = wythoff_value(false, &state->heaps, &remoteness) == ARITHMO_LOSS;
    natural_free(&remoteness);
    *nim = 0;
    return lost || OVER_LIMIT(error, "the nim-values of Wythoff's game have no closed form, and "
                                     "are found for heaps up to '1,024'");
}
