/* Who falls, and why. Nothing here changes the board. */
#ifndef GAMES_RITHMO_CAPTURES_H
#define GAMES_RITHMO_CAPTURES_H

#include "games/rithmo/board.h"

/* A pyramid reaches twelve squares and besieges up to four more men; a standing capture adds one.
 */
enum { MAX_TAKERS = 12, MAX_CAPTURES = 17 };

typedef enum {
    NOT_TAKEN,
    BY_EQUALITY,
    BY_ADDITION,
    BY_SUBTRACTION,
    BY_MULTIPLICATION,
    BY_DIVISION,
    BY_PROPORTION,
    BY_SIEGE,
} method;

typedef struct {
    uint8_t victim, square;
    int8_t layer; /* the only one that a pyramid loses, or -1 when the man falls */
    uint8_t method;
    uint8_t count, takers[4], from[4]; /* the men who take him, and their squares */
    uint8_t enters;                    /* his square as a prisoner, or OFF_BOARD */
} capture;

/* How two takers take a number, if they do. */
method pair_takes(const rithmo_variant *variant, int a, int b, int number);
/* Whether equality takes this layer of a side's pyramid. */
static inline bool equality_takes_layer(const board *b, int side, int layer) {
    return b->variant->layer_equality && b->layers[side] != 1 << layer;
}

/* The four sides of a siege, as files and ranks, and how far along them a besieger may stand. */
static const int straight_steps[4][2] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};
static const int diagonal_steps[4][2] = {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
static inline int siege_stride(const board *b, int victim) {
    return b->shapes[victim] >> TRIANGLE & 1 ? 2 : b->shapes[victim] >> SQUARE & 1 ? 3 : 1;
}

/* Whether the enemy on `square`, whom `mover` reaches, is taken by number with his help. */
bool taken_by_number(const board *b, int mover, int square, capture *found);
/* All that falls to a man who has just arrived, in the order of the squares. Returns how many. */
int captures_from(const board *b, int mover, bool marched, capture *found);

#endif
