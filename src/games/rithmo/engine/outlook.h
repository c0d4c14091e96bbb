/* What the engine works out once, at the root, so that judging a position is cheap: whose numbers
 * combine against whom, what each square is worth to each man, and each side's plan. */
#ifndef GAMES_RITHMO_ENGINE_OUTLOOK_H
#define GAMES_RITHMO_ENGINE_OUTLOOK_H

#include "games/rithmo/engine/terms.h"
#include "games/rithmo/moves.h"

enum { FAR = 15, MAX_HUNTS = 6, MAX_DUELS = 64, OFFSETS = 4 * SQUARES, NO_PLAN = 40 };

/* Moves on an empty board, as [shape][goal][from]; FAR if there is no way. */
typedef struct {
    uint8_t approach[SHAPES][SQUARES][SQUARES]; /* to reach the goal, however he gets there */
    bitboard behind[SHAPES][SQUARES];           /* where one march makes the goal reached */
    uint8_t strike[SHAPES][OFFSETS];            /* to march to where it is reached, up to 7 */
} distances;

static inline int offset_of(int goal, int from) {
    return goal + (goal & -FILES) - from - (from & -FILES) + OFFSETS / 2;
}

/* A man who takes an enemy by equality. A pyramid has one for each of its shapes. */
typedef struct {
    uint8_t man, shape, victim;
} duel;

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
    uint8_t routes[4][SQUARES]; /* each one's moves to his square, round the men at the root */
    int lost_cost;              /* the cost to assume once one of those men has been taken */
} plan;

typedef struct {
    const distances *distance;
    const int *weights;
    uint64_t equals[MAX_MEN];            /* by victim: the men who take him alone */
    uint64_t partners[MAX_MEN][MAX_MEN]; /* by victim and taker: those who take him together */
    duel duels[2][MAX_DUELS];
    uint64_t duels_of[2][MAX_MEN + 1]; /* those that a man is in; for NOBODY, all of them */
    uint64_t takeable[2]; /* the men whom some man or pair of a side can take by number */
    uint8_t uses[2][MAX_MEN], dangers[2][MAX_MEN]; /* how many pairs he joins, and falls to */
    int16_t worth[2][MAX_MEN][SQUARES];
    plan plans[2];
    bool triumph_only;
    int bold_side, boldness; /* that side makes light of its enemy's pressure, by so many percent */
} outlook;

/* The fewest moves in which any of a man's shapes comes to reach a goal. */
static inline int moves_to(const distances *distance, unsigned shapes, int goal, int from) {
    const uint8_t(*table)[SQUARES][SQUARES] = distance->approach;
    int fewest = table[__builtin_ctz(shapes)][goal][from];
    while (shapes &= shapes - 1)
        fewest = MIN(fewest, table[__builtin_ctz(shapes)][goal][from]);
    return fewest;
}

/* outlook.c */
void measure_distances(distances *distance, const rithmo_variant *variant);
void outlook_prepare(outlook *view, const board *b, const distances *distance, const int *weights,
                     bool bold);

/* plans.c */
void plan_choose(outlook *view, const board *b, int side);
/* About how many moves a side needs to take the pyramid, or to finish its triumph. */
int hunt_cost(const outlook *view, const board *b, int side);
int triumph_cost(const outlook *view, const board *b, int side);
/* A search values a step of the plan alike whether it is made now or later, and so would put it off
 * for ever. This is what a move at the root gets for making one now. */
int haste_of(const outlook *view, battle *game, move m);

/* threats.c: what one side could take soon. It is a quick guess, and misses a few captures, such as
 * those by takers that a move uncovers. Making the move is what decides. */
enum { MAX_BLOWS = 40 };
typedef struct {
    int count;
    move blows[MAX_BLOWS]; /* moves that capture */
    uint8_t victims[MAX_BLOWS];
    bitboard threatened, reach;
    bitboard besieged[3]; /* enemies with at least one, two and three sides closed, and room on the
                             rest */
    uint64_t duels[3];    /* those that are one, two and three moves from a capture */
    int two_away, three_away; /* the ways to take by number in so many moves */
    int victims_count, sieges[3],
        mobility; /* the sizes of those sets; the reach on empty squares */
} threats;
void find_threats(const outlook *view, const board *b, int side, threats *found);
/* The same, from the threats `before` a move that took nothing. */
void update_threats(const outlook *view, const board *b, int side, const threats *before, int mover,
                    threats *found);

/* posts.c */
/* For each man of the side to move, the squares where he would probably make a new threat. */
void find_posts(const outlook *view, const board *b, const threats *own, bitboard *posts);

/* evaluate.c */
void fill_worth(outlook *view, const board *b);
/* A position's score for the side to move is its standing and its plans, in sixteenths, plus that
 * side's threats, less the other's. */
int evaluate_standing(const outlook *view, const board *b);
/* The same from the last position's, after a move that took nothing, or after a pass, which is 0.
 */
int update_standing(const outlook *view, const board *b, int before, move played);
int evaluate_plans(const outlook *view, const board *b);
int evaluate_threats(const outlook *view, const board *b, int side, const threats *found);
/* How much of each term that evaluation has, in hundredths, for the tuner. */
void count_terms(const outlook *view, const board *b, const threats *found, int *terms);

#endif
