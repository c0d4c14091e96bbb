/* What the engine works out once, at the root, so that judging a position is cheap: what each
 * square is worth to each man, and each side's plan. */
#ifndef GAMES_RITHMO_ENGINE_OUTLOOK_H
#define GAMES_RITHMO_ENGINE_OUTLOOK_H

#include "games/rithmo/engine/plans.h"
#include "games/rithmo/engine/weights.h"

typedef struct {
    const distances *distance;
    const weights *weight;
    uint8_t kinds[MAX_MEN];
    int16_t worth[2][KINDS][SQUARES];
    plan plans[2];
    bool triumph_only;
    int bold_side, boldness; /* that side makes light of its enemy's pressure, by so many percent */
} outlook;

/* As a side sees them. */
static inline int rank_for(int side, int square) {
    return side == EVEN ? rank_of(square) : RANKS - 1 - rank_of(square);
}
static inline int files_from_edge(int square) {
    return MIN(file_of(square), FILES - 1 - file_of(square));
}

/* `daring` is a percentage, of the boldness that a game with nothing happening calls for. */
void outlook_prepare(outlook *view, const board *b, const distances *distance,
                     const relations *related, const weights *weight, int daring);

#endif
