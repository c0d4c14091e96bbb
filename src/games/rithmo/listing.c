/* Which moves there are. */
#include "games/rithmo/moves.h"

bool may_proclaim(const board *b, int man) {
    int side = side_of(b, man);
    return b->variant->proclaiming && b->pyramid[!side] == NOBODY && man != b->pyramid[side] &&
           !is_placed(b, b->square[man]) && count_squares(b->placed & b->men[side]) < MAX_PLACED;
}

/* Whether a man may make a standing capture of an enemy. */
static bool may_take(const board *b, int from, int to) {
    capture unwanted;
    return b->variant->standing != STANDING_IS_FREE && !(b->placed & (bit(from) | bit(to))) &&
           taken_by_number(b, b->at[from], to, &unwanted);
}

/* These write every way, and keep those that are open. So `moves` needs one spare place. */
#define LISTER __attribute__((always_inline)) static inline move *

LISTER add_four_marches(const board *b, int side, int shape, int from, const way *marches,
                        move *moves) {
#pragma GCC unroll 4
    for (const way *march = marches; march < marches + 4; march++) {
        int man = b->at[march->to];
        bool clear = shape == CIRCLE ||
                     (b->at[march->over[0]] == NOBODY) & (b->at[march->over[1]] == NOBODY);
        *moves = move_of(from, march->to, MARCH);
        moves += clear & (man == NOBODY);
        if (clear & (b->army[!side] >> man & 1) && may_take(b, from, march->to))
            *moves++ = move_of(from, march->to, STANDING);
    }
    return moves;
}

LISTER add_moves(const board *b, int side, int shape, int from, move *moves) {
    const rithmo_variant *variant = b->variant;
    const ways *open = &variant->ways[shape][from];
    move *first = moves;
    moves = add_four_marches(b, side, shape, from, open->marches, moves);
    if (march_table[variant->marching][shape].directions == EVERY_WAY)
        moves = add_four_marches(b, side, shape, from, open->marches + 4, moves);

    if (b->pyramid[!side] == NOBODY && may_proclaim(b, b->at[from]))
        for (const move *m = first, *end = moves; m < end; m++)
            if (kind_of(*m) == MARCH && variant->enemy_camp[side] & bit(move_to(*m)))
                *moves++ = move_of(from, move_to(*m), PROCLAIMED);

    if (!flight_table[variant->flying].along[shape] ||
        (!flight_table[variant->flying].pyramid_flies && b->at[from] == b->pyramid[side]))
        return moves;
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++) {
        *moves = move_of(from, open->leaps[i], FLIGHT);
        moves += b->at[open->leaps[i]] == NOBODY;
    }
    return moves;
}

static bool assaults_stand(const rithmo_variant *variant) {
    return variant->assault && variant->standing != STANDING_IS_FREE;
}

/* Those of an enemy whom he also reaches have been listed with his marches. */
static move *add_standing_assaults(const board *b, int man, move *moves) {
    int from = b->square[man];
    for (bitboard victims = assaulted_by(b, from); victims;) {
        int to = pop_square(&victims);
        if (!(marches_of(b, man, from) & bit(to)) && may_take(b, from, to))
            *moves++ = move_of(from, to, STANDING);
    }
    return moves;
}

int moves_of_man(const board *b, int man, move *moves) {
    move *end = moves;
    for (unsigned shapes = b->shapes[man]; shapes; shapes &= shapes - 1)
        end = add_moves(b, side_of(b, man), __builtin_ctz(shapes), b->square[man], end);

    if (assaults_stand(b->variant))
        end = add_standing_assaults(b, man, end);
    return (int)(end - moves);
}

int list_moves(const board *b, move *restrict moves) {
    move *end = moves;
#pragma GCC unroll 3
    for (int shape = 0; shape < SHAPES; shape++)
        for (bitboard men = b->men[b->side] & b->shaped[shape]; men;)
            end = add_moves(b, b->side, shape, pop_square(&men), end);

    for (bitboard men = assaults_stand(b->variant) ? b->men[b->side] : 0; men;)
        end = add_standing_assaults(b, b->at[pop_square(&men)], end);
    return (int)(end - moves);
}

bool has_move(const board *b) {
    move moves[MAX_MOVES];
    for (uint64_t men = b->army[b->side]; men;)
        if (moves_of_man(b, pop_man(&men), moves))
            return true;
    return false;
}

bool is_legal(const board *b, move m) {
    int from = move_from(m), to = move_to(m), man = b->at[from];
    if (!(b->men[b->side] & bit(from)))
        return false;
    if (kind_of(m) == STANDING)
        return b->men[!b->side] & bit(to) && may_take(b, from, to);
    if (b->at[to] != NOBODY)
        return false;
    if (kind_of(m) == FLIGHT)
        return (leaps_of(b, man, from) & bit(to)) != 0;

    return reach_of(b, man, from, bit(to)) &&
           (kind_of(m) == MARCH ||
            (may_proclaim(b, man) && b->variant->enemy_camp[b->side] & bit(to)));
}
