/* Who falls, and why. Nothing here changes the board.
 *
 * A `helper` is the man who must be among the takers or the besiegers, or NOBODY if any will do. */
#ifndef GAMES_RITHMO_CAPTURES_H
#define GAMES_RITHMO_CAPTURES_H

#include "games/rithmo/arithmetic.h"
#include "games/rithmo/board.h"

enum { MAX_CAPTURES = MAX_MEN - 1, MAX_TAKERS = 3 };

typedef struct {
    uint8_t victim, square;
    int8_t layer; /* the only one that a pyramid loses, or -1 when the man falls */
    uint8_t method;
    uint8_t enters; /* his square as a prisoner, or OFF_BOARD */
    uint8_t count, takers[DIRECTIONS],
        from[DIRECTIONS];         /* the men who take him, and their squares */
    uint16_t numbers[MAX_TAKERS]; /* what each gives to a capture by number */
} capture;

static inline capture capture_of(const board *b, int square) {
    return (capture){b->at[square], (uint8_t)square, .layer = -1, .enters = OFF_BOARD};
}

/* A number that a man can be taken by. */
typedef struct {
    int number, layer;
    bool equality_counts;
} target;

enum { MAX_NUMBERS = 1 + MAX_LAYERS };

/* captures.c */
/* The greatest loss first. Both return how many. */
int targets_of(const board *b, int man, target *targets);
int taking_numbers(const board *b, int man, int *numbers);

/* The enemies whom a man could assault, and perhaps a pyramid or a pyramid's victim besides. */
bitboard assault_candidates(const board *b, int man);
/* Whether the man on `square`, who is not placed, is taken by number. */
bool taken_by_number(const board *b, int helper, int square, capture *found);
/* Whether the man on `square`, who is not placed, falls to an enemy who has just arrived. */
bool falls_to(const board *b, int mover, bool marched, int square, capture *found);
/* All that falls to such a man, in the order of the squares. Returns how many. */
int captures_from(const board *b, int mover, bool marched, capture *found);
/* The men for whom a move between these squares, just made, may have set up a capture. */
bitboard exposed_by(const board *b, int from, int to);

/* sieges.c */
/* Whether the man on `square`, who is not placed, is besieged. If not, `found` is left alone. */
bool besieged(const board *b, int helper, int square, capture *found);

#endif
