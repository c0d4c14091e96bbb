/* A small integer network that says, of each man, how likely he is to fall soon. It serves the
 * rules without assaults, and bench/train makes its weights.
 *
 * Each man has hidden units of his own. They are the sum of a row for each thing that bears on him:
 * his place, each neighbour, and each of his perils. No row names a number. */
#ifndef GAMES_RITHMO_ENGINE_DANGERS_H
#define GAMES_RITHMO_ENGINE_DANGERS_H

#include "games/rithmo/engine/network.h"
#include "games/rithmo/engine/rosters.h"

/* A man sees so many squares each way, from his own side, and mirrored so that the nearer edge is
 * on his left. */
enum {
    SIGHT = 4,
    NEIGHBOURHOOD = (2 * SIGHT + 1) * FILES,
    OWN_SQUARE = SIGHT * FILES + FILES / 2 - 1,
};

/* Where each sort of row starts. */
enum {
    PLACE_ROWS = 0,
    LAYER_ROWS = PLACE_ROWS + SQUARES / 2,            /* by how many a pyramid has */
    FRIEND_ROWS = LAYER_ROWS + MAX_LAYERS + 1,        /* by kind and by square */
    ENEMY_ROWS = FRIEND_ROWS + KINDS * NEIGHBOURHOOD, /* likewise */
    TAKER_ROWS = ENEMY_ROWS + KINDS * NEIGHBOURHOOD,  /* by the nearness of a lone taker */
    PAIR_ROWS = TAKER_ROWS + NEARNESSES,              /* by the nearness of both */
    DANGER_ROWS = PAIR_ROWS + NEARNESSES * (NEARNESSES + 1) / 2,

    EMPTY_ROW = LAYER_ROWS, /* all zeros, since every pyramid has a layer */
    MOST_ROWS = MAX_MEN + 2 + MOST_PERILS,
};

static inline int pair_row(int one, int other) {
    int greater = MAX(one, other);
    return PAIR_ROWS + (greater * (greater + 1) >> 1) + MIN(one, other);
}

enum { UNITS = 32, ROW_SCALE = 256, VOTE_SCALE = 256 };

/* For the men of one kind. A man's units that are above 0 vote on the log of his odds. */
typedef struct {
    _Alignas(64) int16_t rows[DANGER_ROWS][UNITS]; /* times ROW_SCALE */
    int16_t biases[UNITS];                         /* times ROW_SCALE */
    int16_t votes[ROLES][UNITS];                   /* times VOTE_SCALE, by his side's role */
} kind_network;

/* The votes are rounded down to steps, so many to 1. With none, he stands at NEUTRAL_STEP. */
enum { ODDS_STEPS = 512, STEPS_IN_ONE = 32, NEUTRAL_STEP = 272, CERTAINTY = 1 << 15 };

typedef struct {
    kind_network kinds[KINDS];
    uint16_t chances[ODDS_STEPS]; /* the logistic curve, times CERTAINTY */
} danger_network;

/* What the dangers are found from. */
typedef struct {
    const danger_network *net;
    const distances *distance;
    relation_cache *related;
    roster_cache *rosters;
} danger_tables;

typedef struct {
    int16_t units[MAX_MEN][UNITS];
} dangers;

/* Times CERTAINTY. */
typedef struct {
    uint16_t chances[MAX_MEN];
    int losses[2]; /* how many men each side may expect to lose, with a layer as a man */
} forecast;

/* dangers.c */
/* Returns how many. Most are EMPTY_ROW. */
int list_danger_rows(const danger_tables *tables, const board *b, int man, int16_t *rows);
void dangers_reset(const danger_tables *tables, const board *b, dangers *found);
/* The same, from those before the move that has just been made. */
void dangers_update(const danger_tables *tables, const board *b, move m, const undo *record,
                    const dangers *before, dangers *found);

/* forecast.c */
void forecast_losses(const danger_tables *tables, const board *b, const dangers *found,
                     forecast *ahead);

/* danger_weights.c */
extern const danger_network trained_dangers;

#endif
