/* Takes the unmarked numbers of a block in order, for the moves inside it. */
#include "solve/planes/stage.h"

static void list_unmarked(const planes *stage) {
    memset(stage->open, 0, stage->modulus * sizeof(tile));
    for (uint32_t residue = 0; residue < stage->modulus; residue++)
        for (uint32_t w = 0; w < TILE_WORDS; w++)
            for (uint64_t bits = ~stage->marks[residue].words[w]; bits; bits &= bits - 1) {
                uint32_t n = (w * 64 + (uint32_t)__builtin_ctzll(bits)) * stage->modulus + residue;
                stage->open[n / 64] |= UINT64_C(1) << n % 64;
            }
}

/* The amounts within a block that lead from a residue to a plane, and then the block's size. */
static const uint32_t *near_moves_from(planes *stage, uint32_t residue, arithmo_error *error) {
    if (stage->near[residue])
        return stage->near[residue];

    const uint32_t size = stage->modulus * BLOCK_ROWS;
    size_t fitting = amounts_up_to(&stage->set, size), count = 0;
    uint32_t *amounts = allocate(fitting + 1, sizeof *amounts, error);
    if (!amounts)
        return NULL;
    for (size_t i = 0; i < fitting; i++)
        if (stage->crowded[residue_by(stage->by_modulus, residue + stage->amounts[i].residue)])
            amounts[count++] = (uint32_t)stage->set.amounts[i];
    amounts[count++] = size;

    uint32_t *shorter = realloc(amounts, count * sizeof *amounts);
    return stage->near[residue] = shorter ? shorter : amounts;
}

/* Whether n, counted from the block's start, has a move to a loser of this block. */
static bool reaches_loser(const planes *stage, uint32_t n) {
    for (size_t i = 0; i < stage->set.count && stage->set.amounts[i] <= n; i++) {
        uint64_t left = n - stage->set.amounts[i];
        if (stage->open[left / 64] >> left % 64 & 1)
            return true;
    }
    return false;
}

/* A new loser closes its successors in the planes' residues only. The rare open number of any
 * other residue looks back for itself. */
bool settle(planes *stage, losers *list, arithmo_error *error) {
    const uint32_t size = stage->modulus * BLOCK_ROWS;
    const uint64_t start = (uint64_t)stage->first_row * stage->modulus;
    const uint32_t wanted = (uint32_t)MIN(size, stage->end - start);
    uint64_t *open = stage->open;
    list_unmarked(stage);

    for (uint32_t n = 0; n < wanted; n++) {
        uint64_t ahead = open[n / 64] >> n % 64;
        n = ahead ? n + (uint32_t)__builtin_ctzll(ahead) : n | 63;
        if (!ahead || n >= wanted)
            continue;
        uint32_t residue = residue_by(stage->by_modulus, n);
        if (start + n < list->known || (stage->set.misere && !has_move(&stage->set, start + n)) ||
            (!stage->crowded[residue] && reaches_loser(stage, n))) {
            open[n / 64] &= ~(UINT64_C(1) << n % 64);
            continue;
        }
        const uint32_t *near = near_moves_from(stage, residue, error);
        if (!near || !losers_add(list, start + n, error) ||
            !file_loser(stage, start + n, start + size, error))
            return false;
        for (const uint32_t *amount = near; n + *amount < size; amount++)
            open[(n + *amount) / 64] &= ~(UINT64_C(1) << (n + *amount) % 64);
    }
    list->known = start + wanted;
    return true;
}
