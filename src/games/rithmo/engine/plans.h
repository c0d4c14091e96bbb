/* Each side's plan for a triumph, chosen at the root. */
#ifndef GAMES_RITHMO_ENGINE_PLANS_H
#define GAMES_RITHMO_ENGINE_PLANS_H

#include "games/rithmo/engine/relations.h"

enum { MAX_HUNTS = 6, NO_PLAN = 40 };

/* One or two men who would take the enemy's pyramid, or a layer of it. */
typedef struct {
    uint8_t men[2]; /* the same man twice, for equality */
    uint8_t handicap;
} hunt;

typedef struct {
    const distances *distance;
    int hunt_count;
    hunt hunts[MAX_HUNTS];
    unsigned layers; /* of the enemy's pyramid, when the hunts were chosen */
    int count;       /* the men of the triumph that is aimed at, or 0 */
    uint8_t men[4], squares[4];
    uint8_t routes[4][SQUARES]; /* each one's moves to his square, round the men at the root */
    int lost_cost;              /* the cost to assume once one of those men has been taken */
} plan;

void plan_choose(plan *aim, const distances *distance, const relations *related, const board *b,
                 int side);
/* About how many moves a side needs to take the pyramid, or to finish its triumph. */
int hunt_cost(const plan *aim, const board *b, int side);
int triumph_cost(const plan *aim, const board *b, int side);

#endif
