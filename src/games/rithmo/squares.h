/* Squares, sets of squares, and directions. Squares count a1, b1 ... h1, a2 ... */
#ifndef GAMES_RITHMO_SQUARES_H
#define GAMES_RITHMO_SQUARES_H

#include "base/base.h"

enum { FILES = 8, RANKS = 16, SQUARES = FILES * RANKS, OFF_BOARD = SQUARES };

typedef unsigned __int128 bitboard;

/* The fighting is where a bitboard's two words meet, so a branch on the word would often be
 * foretold wrongly. */
#define FOUR_BITS(first)                                                                           \
    (bitboard)1 << (first), (bitboard)2 << (first), (bitboard)4 << (first), (bitboard)8 << (first)
#define RANK_BITS(rank) FOUR_BITS(FILES *(rank)), FOUR_BITS(FILES *(rank) + 4)
#define FOUR_RANKS(first)                                                                          \
    RANK_BITS(first), RANK_BITS((first) + 1), RANK_BITS((first) + 2), RANK_BITS((first) + 3)
static const bitboard square_bits[SQUARES + 1] = {FOUR_RANKS(0), FOUR_RANKS(4), FOUR_RANKS(8),
                                                  FOUR_RANKS(12)};

static inline bitboard bit(int square) {
    return square_bits[square];
}
static inline int first_square(bitboard set) {
    uint64_t low = (uint64_t)set, in_high = -(uint64_t)!low;
    return __builtin_ctzll(low | ((uint64_t)(set >> 64) & in_high)) + (int)(64 & in_high);
}
static inline int last_square(bitboard set) {
    return set >> 64 ? 127 - __builtin_clzll((uint64_t)(set >> 64))
                     : 63 - __builtin_clzll((uint64_t)set);
}
static inline int pop_square(bitboard *set) {
    int square = first_square(*set);
    *set &= *set - 1;
    return square;
}
/* Written out, because the builtin is a slow call on a processor that may lack the instruction. */
static inline int count_bits(uint64_t bits) {
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    return (int)(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}
static inline int count_squares(bitboard set) {
    return count_bits((uint64_t)set) + count_bits((uint64_t)(set >> 64));
}
/* For sets of men, by index. */
static inline uint64_t man_bit(int man) {
    return UINT64_C(1) << man;
}
static inline int pop_man(uint64_t *set) {
    int man = __builtin_ctzll(*set);
    *set &= *set - 1;
    return man;
}

static inline int file_of(int square) {
    return square & (FILES - 1);
}
static inline int rank_of(int square) {
    return square >> 3;
}
static inline int square_at(int file, int rank) {
    return file >= 0 && file < FILES && rank >= 0 && rank < RANKS ? rank * FILES + file : OFF_BOARD;
}

/* North is towards rank 16. They are in the order of the squares that they lead to. */
enum { SOUTH_WEST, SOUTH, SOUTH_EAST, WEST, EAST, NORTH_WEST, NORTH, NORTH_EAST, DIRECTIONS };

/* Sets of directions. */
enum {
    STRAIGHT = 1 << SOUTH | 1 << WEST | 1 << EAST | 1 << NORTH,
    DIAGONAL = 1 << SOUTH_WEST | 1 << SOUTH_EAST | 1 << NORTH_WEST | 1 << NORTH_EAST,
    EVERY_WAY = STRAIGHT | DIAGONAL,
};

static const int8_t file_steps[DIRECTIONS] = {-1, 0, 1, -1, 1, -1, 0, 1};
static const int8_t rank_steps[DIRECTIONS] = {-1, -1, -1, 0, 0, 1, 1, 1};

static inline int opposite(int direction) {
    return DIRECTIONS - 1 - direction;
}

/* The square so many steps away, or OFF_BOARD. */
static inline int square_along(int square, int direction, int steps) {
    return square_at(file_of(square) + steps * file_steps[direction],
                     rank_of(square) + steps * rank_steps[direction]);
}

/* The same for any two squares that lie alike. */
enum { OFFSETS = 4 * SQUARES };
static inline int offset_of(int goal, int from) {
    return goal + (goal & -FILES) - from - (from & -FILES) + OFFSETS / 2;
}

static inline int steps_apart(int one, int other) {
    return MAX(abs(file_of(one) - file_of(other)), abs(rank_of(one) - rank_of(other)));
}

/* The direction in which one square lies from another, or DIRECTIONS if they share no line. */
static inline int direction_of(int from, int to) {
    static const uint8_t by_signs[3][3] = {
        {SOUTH_WEST, SOUTH, SOUTH_EAST}, {WEST, DIRECTIONS, EAST}, {NORTH_WEST, NORTH, NORTH_EAST}};
    int files = file_of(to) - file_of(from), ranks = rank_of(to) - rank_of(from);
    if (files && ranks && abs(files) != abs(ranks))
        return DIRECTIONS;
    return by_signs[1 + (ranks > 0) - (ranks < 0)][1 + (files > 0) - (files < 0)];
}

#endif
