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

bool would_assault(const board *b, int man, int from, int to) {
    const bearing line = bearing_of(b->variant, from, to);
    int victim = b->at[to], steps = line.steps;
    bool takes = assault_takes(b->variant, b->number[man], steps, b->number[victim]);
    if (is_pyramid(b, man) || is_pyramid(b, victim))
        takes |= assaults_with_layers(b, man, steps, victim);
    return takes & b->variant->assault_lines[b->shapes[man]] >> line.direction;
}

/* For two enemies with nobody between them. */
static inline bool assaults_along(const board *b, int from, int to) {
    return would_assault(b, b->at[from], from, to);
}

static inline bitboard lowest_of(bitboard squares) {
    return squares & -squares;
}

/* The board with its ranks in the other order. */
static inline bitboard mirrored(bitboard squares) {
    return (bitboard)__builtin_bswap64((uint64_t)squares) << 64 |
           __builtin_bswap64((uint64_t)(squares >> 64));
}

/* The first man in each direction. That is the lowest square to the east and north, and in a mirror
 * to the south. */
static inline bitboard seen_from(const board *b, int square) {
    const bitboard *rays = b->variant->rays[square], men = occupied(b);
    const bitboard *mirrored_rays = b->variant->rays[square ^ (SQUARES - FILES)],
                   mirrored_men = mirrored(men);

    bitboard north = 0, south = 0;
#pragma GCC unroll 3
    for (int direction = NORTH_WEST; direction <= NORTH_EAST; direction++) {
        north |= lowest_of(rays[direction] & men);
        south |= lowest_of(mirrored_rays[direction] & mirrored_men);
    }

    bitboard west = rays[WEST] & men;
    uint64_t west_word = (uint64_t)west | (uint64_t)(west >> 64);
    west &= bit((63 - __builtin_clzll(west_word | 1)) | (square & 64));
    return north | mirrored(south) | lowest_of(rays[EAST] & men) | west;
}

static inline bitboard enemies_seen_from(const board *b, int square) {
    return seen_from(b, square) & b->men[!side_of(b, b->at[square])];
}

bitboard assailants_of(const board *b, int square) {
    bitboard men = 0;
    for (bitboard enemies = enemies_seen_from(b, square); enemies;) {
        int from = pop_square(&enemies);
        men |= assaults_along(b, from, square) ? bit(from) : 0;
    }
    return men;
}

bitboard assaulted_by(const board *b, int square) {
    bitboard men = 0;
    for (bitboard enemies = enemies_seen_from(b, square); enemies;) {
        int to = pop_square(&enemies);
        men |= assaults_along(b, square, to) ? bit(to) : 0;
    }
    return men;
}

bool assaults(const board *b, int from, int to) {
    return bearing_of(b->variant, from, to).direction < DIRECTIONS &&
           !(squares_between(b->variant, from, to) & occupied(b)) && assaults_along(b, from, to);
}

bitboard exposed_across(const board *b, int square) {
    const rithmo_variant *variant = b->variant;
    const bitboard seen = seen_from(b, square);
    bitboard exposed = 0;
    for (bitboard victims = seen & b->men[!b->side]; victims;) {
        int victim = pop_square(&victims);
        bitboard behind = variant->rays[square][bearing_of(variant, victim, square).direction] &
                          seen & b->men[b->side];
        if (!behind)
            continue;

        int man = first_square(behind);
        if (variant->near[man] & bit(victim) ||
            (variant->assault && assaults_along(b, man, victim)))
            exposed |= bit(victim);
    }
    return exposed;
}
