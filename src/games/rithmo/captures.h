/* Who falls, and why. Nothing here moves a man.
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

/* A pyramid's last layer is the whole pyramid, and so no layer. */
static inline unsigned separate_layers(const board *b, int man) {
    unsigned layers = is_pyramid(b, man) ? b->layers[man == b->pyramid[EVEN]] : 0;
    return layers & (layers - 1) ? layers : 0;
}

/* The greatest loss first. Returns how many. */
static inline int targets_of(const board *b, int man, target *targets) {
    int count = 0;
    targets[count++] = (target){b->number[man], -1, !is_pyramid(b, man)};
    for (unsigned layers = separate_layers(b, man); layers; layers &= layers - 1) {
        int layer = __builtin_ctz(layers);
        targets[count++] = (target){layer_number(man == b->pyramid[EVEN], layer), layer,
                                    b->variant->layer_equality};
    }
    return count;
}

/* The numbers that a man can take with. Returns how many. */
static inline int taking_numbers(const board *b, int man, int *numbers) {
    int count = 0;
    numbers[count++] = b->number[man];
    for (unsigned layers = b->variant->layers_take ? separate_layers(b, man) : 0; layers;
         layers &= layers - 1)
        numbers[count++] = layer_number(man == b->pyramid[EVEN], __builtin_ctz(layers));
    return count;
}

/* captures.c */
/* Whether the man on `square`, who is not placed, is taken by number. */
bool taken_by_number(const board *b, int helper, int square, capture *found);
/* Whether the man on `square`, who is not placed, falls to an enemy who has just arrived. */
bool falls_to(const board *b, int mover, bool marched, int square);
/* The same, but only by the numbers of the mover and of others who reach him. */
bool falls_to_reach(const board *b, int mover, int square);
/* Whether such a man is taken or besieged by anyone. */
bool falls_as_it_stands(const board *b, int square, capture *found);
/* All that falls to a man who has just arrived, in the order of the squares. Returns how many. */
int captures_from(const board *b, int mover, bool marched, capture *found);
/* Under standing=free: the squares of the men whom he helps to take. */
bitboard attacked_by(const board *b, int mover);
/* Under standing=free: those of these men who fall as the board stands. */
int captures_standing(const board *b, bitboard judged, capture *found);

/* assaults.c */
/* The squares of the men who could assault the man on `square`, and of those whom he could. Nobody
 * is left out for being placed. */
bitboard assailants_of(const board *b, int square);
bitboard assaulted_by(const board *b, int square);
/* Whether the man on `from` could assault the one on `to`. */
bool assaults(const board *b, int from, int to);
/* The same, were this man on `from` and the line clear. */
bool would_assault(const board *b, int man, int from, int to);
/* The enemies of the side to move whom one of its men may now take across an empty square. */
bitboard exposed_across(const board *b, int square);

/* Whether enough enemies are near a man for a siege. Few men pass this. */
static inline bool may_be_besieged(const board *b, int square) {
    bitboard around = b->variant->near[square] & b->men[!side_of(b, b->at[square])];
    for (int i = 1; i < siege_table[b->variant->siege].fewest; i++)
        around &= around - 1;
    return around != 0;
}

/* sieges.c */
/* Whether the man on `square`, who is not placed, is besieged. If not, `found` is left alone. */
bool besieged(const board *b, int helper, int square, capture *found);

#endif
