/* Who could assault whom: two enemies see each other along a line, and their numbers suit the
 * distance. And, for standing=free, whom an empty square may expose. */
#include "games/rithmo/captures.h"

/* Whether a layer of one man takes the other's number, or a layer of the other is taken. */
static bool assaults_with_layers(const board *b, int man, int steps, int victim) {
    const rithmo_variant *variant = b->variant;
    int side = side_of(b, man);
    unsigned own = is_pyramid(b, man) ? b->layers[side] : 0,
             theirs = is_pyramid(b, victim) ? b->layers[!side] : 0;
    if (own & variant->layers_assaulting[side][b->number[victim]][steps] ||
        theirs & variant->layers_assaulted[!side][b->number[man]][steps])
        return true;

    for (; own && theirs; theirs &= theirs - 1)
        if (own &
            variant->layers_assaulting[side][layer_number(!side, __builtin_ctz(theirs))][steps])
            return true;
    return false;
}

/* For two enemies with nobody between them. */
static inline bool assaults_along(const board *b, int from, int direction, int to) {
    int man = b->at[from], victim = b->at[to];
    int steps = rank_steps[direction] ? abs(rank_of(to) - rank_of(from)) : abs(to - from);
    bool takes = assault_takes(b->variant, b->number[man], steps, b->number[victim]);
    if (is_pyramid(b, man) || is_pyramid(b, victim))
        takes |= assaults_with_layers(b, man, steps, victim);
    return takes && b->variant->assault_lines[b->shapes[man]] >> direction & 1;
}

/* The square of the first man in a direction, if he is one of these; else OFF_BOARD. */
static inline int first_among(const board *b, int square, int direction, bitboard men) {
    bitboard ray = b->variant->rays[square][direction], others = ray & occupied(b) & ~men;
    men &= ray;

    /* Of two sets with no square in common, the greater has the last square. */
    if (direction < EAST)
        return men > others ? last_square(men) : OFF_BOARD;
    return men & (others ^ (others - 1)) ? first_square(men) : OFF_BOARD;
}

static bitboard enemies_of(const board *b, int square) {
    return b->men[!side_of(b, b->at[square])];
}

bitboard assailants_of(const board *b, int square) {
    bitboard men = 0, enemies = enemies_of(b, square);
#pragma GCC unroll 8
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int from = first_among(b, square, direction, enemies);
        if (from != OFF_BOARD && assaults_along(b, from, opposite(direction), square))
            men |= bit(from);
    }
    return men;
}

bitboard assaulted_by(const board *b, int square) {
    bitboard men = 0, enemies = enemies_of(b, square);
#pragma GCC unroll 8
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int to = first_among(b, square, direction, enemies);
        if (to != OFF_BOARD && assaults_along(b, square, direction, to))
            men |= bit(to);
    }
    return men;
}

bool assaults(const board *b, int from, int to) {
    int direction = direction_of(from, to);
    return direction < DIRECTIONS && !(squares_between(b->variant, from, to) & occupied(b)) &&
           assaults_along(b, from, direction, to);
}

bitboard exposed_across(const board *b, int square) {
    const rithmo_variant *variant = b->variant;
    bitboard exposed = 0;
#pragma GCC unroll 8
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int victim = first_among(b, square, direction, b->men[!b->side]);
        if (victim == OFF_BOARD)
            continue;

        int man = first_among(b, square, opposite(direction), b->men[b->side]);
        if (man != OFF_BOARD && (variant->near[man] & bit(victim) ||
                                 (variant->assault && assaults_along(b, man, direction, victim))))
            exposed |= bit(victim);
    }
    return exposed;
}
