#include "games/rithmo/engine/outlook.h"

/* A bold side is drawn forward as far as this rank. */
enum { FURTHEST_PUSH = 10 };
enum { LEAST_BOLDNESS = 20, PATIENCE = 120, BOLDER_BY_THE_PLY = 3, NEAR_DEFEAT = 200 };

/* Two careful players shuffle for ever. So the longer nothing falls, the more the engine dares:
 * slowly while its patience lasts, and then fast, as the draw comes near. That last rush costs a
 * man more often than it gains one, so within two men of defeat it takes the draw instead. */
static int boldness_in(const board *b, int daring) {
    int overdue = missing(b, !b->side) > NEAR_DEFEAT ? MAX(b->quiet - PATIENCE, 0) : 0;
    int percent = LEAST_BOLDNESS + MIN(b->quiet, PATIENCE) / 2 + overdue * BOLDER_BY_THE_PLY;
    return MIN(percent * daring / 100, 100);
}

static void fill_worth(outlook *view, int side) {
    /* Where it foresees the enemy's losses, those draw it forward, and more safely. */
    int push = side == view->bold_side && !view->weight->dangers ? view->boldness / 4 : 0;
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

    view->bold_side = b->side;
    view->boldness = boldness_in(b, daring);

    view->triumph_only = true;
    for (int i = 0; i < b->variant->condition_count; i++)
        view->triumph_only &= b->variant->conditions[i].grade > 0;

    for (uint64_t men = b->army[ODD] | b->army[EVEN]; men;) {
        int man = pop_man(&men);
        view->kinds[man] = (uint8_t)kind_of_man(b, man);
    }

    for (int side = ODD; side <= EVEN; side++) {
        fill_worth(view, side);
        if (b->variant->triumph)
            plan_choose(&view->plans[side], distance, related, b, side);
    }
}
