/* Sets of squares as vectors of 16 ranks, so that a step of every man at once is one instruction,
 * and nobody steps off the side of the board. */
#ifndef GAMES_RITHMO_ENGINE_FIELDS_H
#define GAMES_RITHMO_ENGINE_FIELDS_H

#include "games/rithmo/board.h"

typedef uint8_t field __attribute__((vector_size(16)));

static inline field field_of(const bitboard *set) {
    field squares;
    memcpy(&squares, set, sizeof squares);
    return squares;
}

static inline bitboard set_of(field squares) {
    bitboard set;
    memcpy(&set, &squares, sizeof set);
    return set;
}

enum { NORTH, SOUTH, EAST, WEST }; /* a direction's opposite is itself ^ 1 */

__attribute__((always_inline)) static inline field stepped(field squares, int direction) {
    const field none = {0};
    if (direction == NORTH)
        return __builtin_shufflevector(none, squares, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
                                       26, 27, 28, 29, 30);
    if (direction == SOUTH)
        return __builtin_shufflevector(squares, none, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14,
                                       15, 16);
    return direction == EAST ? squares << 1 : squares >> 1;
}

#endif
