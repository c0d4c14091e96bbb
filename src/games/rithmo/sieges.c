/* Capture by siege. The rings are in geometry.h. */
#include "games/rithmo/captures.h"

static bool closes_ring(const board *b, int helper, int square, const uint8_t *strides,
                        capture *found) {
    int victim = b->at[square];
    bitboard besiegers = b->men[!side_of(b, victim)] & ~b->placed;
    capture siege = capture_of(b, square);

    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int stride = strides[direction];
        if (!stride)
            continue;
        if (siege_table[b->variant->siege].edge_closes &&
            square_along(square, direction, stride) == OFF_BOARD)
            continue;

        int met = first_in_line(b, square, direction);
        if (met == OFF_BOARD || !(besiegers & bit(met)) || steps_apart(square, met) > stride)
            return false;
        siege.takers[siege.count] = b->at[met];
        siege.from[siege.count++] = (uint8_t)met;
    }

    if (siege.count < siege_table[b->variant->siege].fewest)
        return false;
    if (helper != NOBODY && !memchr(siege.takers, helper, siege.count))
        return false;

    siege.method = BY_SIEGE;
    *found = siege;
    return true;
}

bool besieged(const board *b, int helper, int square, capture *found) {
    int victim = b->at[square];
    bitboard around = b->variant->near[square] & b->men[!side_of(b, victim)];
    for (int i = 1; i < siege_table[b->variant->siege].fewest; i++)
        around &= around - 1;
    if (!around)
        return false;

    for (int ring = 0; ring < RINGS; ring++)
        if (closes_ring(b, helper, square, b->variant->siege_strides[b->shapes[victim]][ring],
                        found))
            return true;
    return false;
}
