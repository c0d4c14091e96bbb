/* What the engine works out once, at the root, so that judging a position is cheap: what each
 * square is worth to each man, and each side's plan. */
#ifndef GAMES_RITHMO_ENGINE_OUTLOOK_H
#define GAMES_RITHMO_ENGINE_OUTLOOK_H

#include "games/rithmo/engine/plans.h"

typedef struct {
    const distances *distance;
    const int *weights;
    uint8_t uses[2][MAX_MEN], dangers[2][MAX_MEN]; /* how many pairs he joins, and falls to */
    int16_t worth[2][MAX_MEN][SQUARES];            /* filled in by the evaluation */
    plan plans[2];
    bool triumph_only;
    int bold_side, boldness; /* that side makes light of its enemy's pressure, by so many percent */
} outlook;

void outlook_prepare(outlook *view, const board *b, const distances *distance,
                     const relations *related, const int *weights, bool bold);

#endif
