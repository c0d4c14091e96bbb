/* What the engine works out once, at the root, so that judging a position is cheap: whose numbers
 * combine against whom, what each square is worth to each man, and each side's plan. */
#ifndef GAMES_RITHMO_ENGINE_OUTLOOK_H
#define GAMES_RITHMO_ENGINE_OUTLOOK_H

#include "games/rithmo/engine/terms.h"
#include "games/rithmo/moves.h"

enum { FAR = 15, MAX_HUNTS = 6, NO_PLAN = 40 };

/* Moves on an empty board, as [shape][goal][from]; FAR if there is no way. */
typedef struct {
    uint8_t arrive[SHAPES][SQUARES][SQUARES];   /* to march onto the goal */
    uint8_t strike[SHAPES][SQUARES][SQUARES];   /* to march to where the goal is reached */
    uint8_t approach[SHAPES][SQUARES][SQUARES]; /* to reach the goal, however he gets there */
} distances;

/* One or two men who would take the enemy's pyramid, or a layer of it. */
typedef struct {
    uint8_t men[2]; /* the same man twice, for equality */
    uint8_t handicap;
} hunt;

typedef struct {
    int hunt_count;
    hunt hunts[MAX_HUNTS];
    unsigned layers; /* of the enemy's pyramid, when the hunts were chosen */
    int count;       /* the men of the triumph that is aimed at, or 0 */
    uint8_t men[4], squares[4];
    int lost_cost; /* the cost to assume once one of those men has been taken */
} plan;

typedef struct {
    const distances *distance;
    const int *weights;
    uint64_t equals[MAX_MEN];            /* by victim: the men who take him alone */
    uint64_t partners[MAX_MEN][MAX_MEN]; /* by victim and taker: those who take him together */
    uint64_t has_equal;
    uint8_t uses[2][MAX_MEN], dangers[2][MAX_MEN]; /* how many pairs he joins, and falls to */
    int16_t worth[2][MAX_MEN][SQUARES];
    plan plans[2];
    bool triumph_only;
} outlook;

/* The fewest moves by any of a man's shapes. */
static inline int moves_to(const uint8_t (*table)[SQUARES][SQUARES], unsigned shapes, int goal,
                           int from) {
    int fewest = table[__builtin_ctz(shapes)][goal][from];
    while (shapes &= shapes - 1)
        fewest = MIN(fewest, table[__builtin_ctz(shapes)][goal][from]);
    return fewest;
}

/* outlook.c */
void measure_distances(distances *distance, const rithmo_variant *variant);
void outlook_prepare(outlook *view, const board *b, const distances *distance, const int *weights);

/* plans.c */
void plan_choose(outlook *view, const board *b, int side);
/* About how many moves a side needs to take the pyramid, or to finish its triumph. */
int hunt_cost(const outlook *view, const board *b, int side);
int triumph_cost(const outlook *view, const board *b, int side);

/* threats.c: what one side could take soon. It goes by pairs of numbers alone, so it misses sieges
 * and the takers that a move uncovers. The search finds those when it makes the move. */
enum { MAX_BLOWS = 40, HORIZON = 5 };
typedef struct {
    int count;
    move blows[MAX_BLOWS]; /* moves that capture */
    uint8_t victims[MAX_BLOWS];
    bitboard threatened, reach;
    uint64_t stalkers;       /* the men who are two moves from a capture */
    uint8_t prey[MAX_MEN];   /* for each of those, the victim's square */
    uint8_t within[HORIZON]; /* how many enemies could fall in so many moves, and no fewer */
    int reached, stalks;
} threats;
void find_threats(const outlook *view, const board *b, int side, threats *found);

/* evaluate.c */
void fill_worth(outlook *view, const board *b);
/* For the side to move, given both sides' threats. */
int evaluate(const outlook *view, const board *b, const threats *found);
/* How much of each term that evaluation has, in hundredths, for the tuner. */
void count_terms(const outlook *view, const board *b, const threats *found, int *terms);

#endif
