#include "games/rithmo/engine/outlook.h"

enum { MOST_PAIRS = 32 };

static void count_pair(uint8_t *count, bool counts) {
    if (counts && *count < MOST_PAIRS)
        ++*count;
}

/* For each side that a man may come to be on. */
static void count_pairs(outlook *view, const relations *related, const board *b) {
    uint64_t all = b->army[ODD] | b->army[EVEN];
    for (uint64_t victims = all; victims;) {
        int victim = pop_man(&victims), enemy = side_of(b, victim);
        for (uint64_t men = all; men;) {
            int first = pop_man(&men), side = side_of(b, first);
            for (uint64_t others = related->partners[victim][first] & men; others;) {
                int second = pop_man(&others), other = side_of(b, second);
                count_pair(&view->uses[other][first], other != enemy);
                count_pair(&view->uses[side][second], side != enemy);
                count_pair(&view->dangers[!side][victim], side == other);
            }
        }
    }
}

void outlook_prepare(outlook *view, const board *b, const distances *distance,
                     const relations *related, const int *weights, bool bold) {
    memset(view, 0, sizeof *view);
    view->distance = distance;
    view->weights = weights;

    /* Two careful players shuffle for ever. The longer nothing falls, the more the engine dares. */
    view->bold_side = b->side;
    view->boldness = bold ? 20 + MIN(b->quiet, 120) / 2 : 0;

    view->triumph_only = true;
    for (int i = 0; i < b->variant->condition_count; i++)
        view->triumph_only &= b->variant->conditions[i].grade > 0;

    count_pairs(view, related, b);
    for (int side = ODD; b->variant->triumph && side <= EVEN; side++)
        plan_choose(&view->plans[side], distance, related, b, side);
}
