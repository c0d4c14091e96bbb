/* What the heap kernels work on: the amounts that a move may take from a heap. */
#ifndef SOLVE_SUBTRACTION_H
#define SOLVE_SUBTRACTION_H

#include "base/base.h"

/* The amounts rise strictly from at least 1, and include all that fit the largest heap asked
 * about. */
typedef struct {
    const uint64_t *amounts;
    size_t count;
    bool misere; /* the player who cannot move wins */
} subtraction_set;

/* How many amounts are at most `heap`: the number of moves from it. */
static inline size_t amounts_up_to(const subtraction_set *set, uint64_t heap) {
    size_t low = 0, high = set->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (set->amounts[middle] <= heap)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static inline bool has_move(const subtraction_set *set, uint64_t heap) {
    return set->count > 0 && set->amounts[0] <= heap;
}

#endif
