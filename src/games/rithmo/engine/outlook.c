#include "games/rithmo/engine/outlook.h"

/* A bold side is drawn forward as far as this rank. */
enum { FURTHEST_PUSH = 10 };
enum { LEAST_BOLDNESS = 20, LONGEST_WAIT = 120 };

static void fill_worth(outlook *view, int side) {
    int push = side == view->bold_side ? view->boldness / 4 : 0;
    for (int kind = 0; kind < KINDS; kind++)
        for (int square = 0; square < SQUARES; square++) {
            int rank = rank_for(side, square);
            view->worth[side][kind][square] =
                (int16_t)(view->weight->by_rank[kind][rank] +
                          view->weight->by_file[kind][files_from_edge(square)] +
                          push * MIN(rank, FURTHEST_PUSH));
        }
}

void outlook_prepare(outlook *view, const board *b, const distances *distance,
                     const relations *related, const weights *weight, int daring) {
    memset(view, 0, sizeof *view);
    view->distance = distance;
    view->weight = weight;

    /* Two careful players shuffle for ever. The longer nothing falls, the more the engine dares. */
    view->bold_side = b->side;
    view->boldness = (LEAST_BOLDNESS + MIN(b->quiet, LONGEST_WAIT) / 2) * daring / 100;

    view->triumph_only = true;
    for (int i = 0; i < b->variant->condition_count; i++)
        view->triumph_only &= b->variant->conditions[i].grade > 0;

    for (uint64_t men = b->army[ODD] | b->army[EVEN]; men;) {
        int man = pop_man(&men);
        view->kinds[man] =
            (uint8_t)(is_pyramid(b, man) ? PYRAMID_KIND : __builtin_ctz(b->shapes[man]));
    }

    for (int side = ODD; side <= EVEN; side++) {
        fill_worth(view, side);
        if (b->variant->triumph)
            plan_choose(&view->plans[side], distance, related, b, side);
    }
}
