/* Listing, making and unmaking moves. Nothing here allocates. */
#ifndef GAMES_RITHMO_MOVES_H
#define GAMES_RITHMO_MOVES_H

#include "games/rithmo/captures.h"

/* A man has at most 8 flights and 4 marches, each of which may be proclaimed; a pyramid has 28. */
enum { MAX_MOVES = MAX_MEN * 16 + 16 };

typedef enum { MARCH, FLIGHT, STANDING, PROCLAIMED } move_kind;
/* Two squares and a kind. 0 is no move. */
typedef uint16_t move;

static inline move move_of(int from, int to, move_kind kind) {
    return (move)(from | to << 7 | (int)kind << 14);
}
static inline int move_from(move m) {
    return m & 127;
}
static inline int move_to(move m) {
    return m >> 7 & 127;
}
static inline move_kind kind_of(move m) {
    return (move_kind)(m >> 14);
}

/* A board with its past. The hash of an earlier position is at its ply, modulo HISTORY. */
typedef struct {
    board board;
    uint64_t history[HISTORY];
} battle;

/* What a move did, and so how to take it back. */
typedef struct {
    int count;
    capture captures[MAX_CAPTURES];
    uint64_t hash, overwritten;
    int quiet;
    bool was_placed;
    board before; /* only if anything was captured */
} undo;

typedef enum { GOES_ON, VICTORY, NO_MOVE, REPETITION, TOO_QUIET, TOO_LONG } ending;

/* The moves of one man, or of the side to move, were the game not over. Both return how many. */
int moves_of_man(const board *b, int man, move *moves);
int list_moves(const board *b, move *moves);
bool is_legal(const board *b, move m);
/* Whether this man's marches into the enemy's camp may be proclaimed. */
bool may_proclaim(const board *b, int man);

/* The move must be legal. */
void make_move(battle *game, move m, undo *record);
void unmake_move(battle *game, move m, const undo *record);

/* How far back a position could recur. A capture changes a tally, so none before the last can. */
static inline int repeatable_plies(const board *b) {
    return MIN(MIN(b->quiet, b->ply), HISTORY - 1);
}
/* How many times the position has stood before. */
int repetitions(const battle *game);
/* The draw that has come about, unless the game has been won or lost; else GOES_ON. */
ending draw_of(const battle *game);
ending ending_of(const battle *game);

/* counting.c */
bool count_sequences(battle *game, int depth, const arithmo_job *job, uint64_t *count,
                     arithmo_error *error);
/* Plays random games from the start, and returns how many moves they had. */
uint64_t play_random_games(const void *variant, int games, uint64_t seed);

#endif
