#include "games/rithmo/captures.h"

method pair_takes(const rithmo_variant *variant, int a, int b, int number) {
    int larger = MAX(a, b), smaller = MIN(a, b);
    if (larger + smaller == number)
        return BY_ADDITION;
    if (larger - smaller == number)
        return BY_SUBTRACTION;
    if (larger * smaller == number)
        return BY_MULTIPLICATION;
    if (larger == smaller * number)
        return BY_DIVISION;
    uint64_t terms[] = {(uint64_t)a, (uint64_t)b, (uint64_t)number};
    return variant->proportions && sort_different(terms, 3) &&
                   progression(terms[0], terms[1], terms[2]) & variant->proportions
               ? BY_PROPORTION
               : NOT_TAKEN;
}

static bool three_take(const rithmo_variant *variant, int a, int b, int c, int number) {
    uint64_t terms[] = {(uint64_t)a, (uint64_t)b, (uint64_t)c, (uint64_t)number};
    return sort_different(terms, 4) && progression(terms[0], terms[1], terms[2]) &
                                           progression(terms[1], terms[2], terms[3]) &
                                           variant->proportions & (ARITHMETIC | GEOMETRIC);
}

/* The men who reach one victim. The first is the mover, who must be among those used. */
typedef struct {
    int count;
    uint8_t men[MAX_TAKERS];
} party;

static bool credit(const board *b, method how, const uint8_t *men, int count, capture *found) {
    found->method = (uint8_t)how;
    found->count = (uint8_t)count;
    for (int i = 0; i < count; i++) {
        found->takers[i] = men[i];
        found->from[i] = b->square[men[i]];
    }
    return true;
}

static bool take_number(const board *b, const party *takers, int number, bool equality,
                        capture *found) {
    const uint8_t *men = takers->men;
    int own = b->number[men[0]];
    if (equality && own == number)
        return credit(b, BY_EQUALITY, men, 1, found);
    for (int i = 1; i < takers->count; i++) {
        method how = pair_takes(b->variant, own, b->number[men[i]], number);
        if (how)
            return credit(b, how, (uint8_t[]){men[0], men[i]}, 2, found);
    }
    for (int i = 1; b->variant->proportions && i < takers->count; i++)
        for (int j = i + 1; j < takers->count; j++)
            if (three_take(b->variant, own, b->number[men[i]], b->number[men[j]], number))
                return credit(b, BY_PROPORTION, (uint8_t[]){men[0], men[i], men[j]}, 3, found);
    return false;
}

static capture capture_of(const board *b, int square) {
    return (capture){b->at[square], (uint8_t)square, .layer = -1, .enters = OFF_BOARD};
}

bool taken_by_number(const board *b, int mover, int square, capture *found) {
    int side = side_of(b, mover), victim = b->at[square];
    party takers = {1, {(uint8_t)mover}};
    for (bitboard others = takers_of(b, side, square) & ~bit(b->square[mover]); others;)
        takers.men[takers.count++] = b->at[pop_square(&others)];
    *found = capture_of(b, square);
    bool pyramid = victim == b->pyramid[!side];
    if (take_number(b, &takers, b->number[victim], !pyramid, found))
        return true;
    for (unsigned layers = pyramid ? b->layers[!side] : 0; layers; layers &= layers - 1) {
        int layer = __builtin_ctz(layers);
        found->layer = (int8_t)layer;
        if (take_number(b, &takers, layer_number(!side, layer),
                        equality_takes_layer(b, !side, layer), found))
            return true;
    }
    return false;
}

/* Whether, in each of four directions, the first man within `stride` is a besieger, and one of
 * them is the mover. */
static bool surrounded(const board *b, int mover, int square, const int (*directions)[2],
                       int stride, capture *found) {
    uint8_t besiegers[4];
    for (int i = 0; i < 4; i++) {
        int man = NOBODY;
        for (int step = 1; step <= stride && man == NOBODY; step++)
            man = b->at[square_at(file_of(square) + step * directions[i][0],
                                  rank_of(square) + step * directions[i][1])];
        if (man == NOBODY || side_of(b, man) != side_of(b, mover) || is_placed(b, b->square[man]))
            return false;
        besiegers[i] = (uint8_t)man;
    }
    if (!memchr(besiegers, mover, sizeof besiegers))
        return false;
    *found = capture_of(b, square);
    return credit(b, BY_SIEGE, besiegers, 4, found);
}

static bool besieged(const board *b, int mover, int square, capture *found) {
    bitboard around = b->variant->near[square] & b->men[side_of(b, mover)];
    for (int i = 0; i < 3; i++)
        around &= around - 1;
    if (!around) /* fewer than four are near him */
        return false;
    int stride = siege_stride(b, b->at[square]);
    return surrounded(b, mover, square, straight_steps, stride, found) ||
           (stride == 1 && surrounded(b, mover, square, diagonal_steps, 1, found));
}

int captures_from(const board *b, int mover, bool marched, capture *found) {
    int from = b->square[mover], count = 0;
    bitboard enemies = b->variant->near[from] & b->men[!side_of(b, mover)] & ~b->placed;
    bitboard reached = marched && enemies ? reach_of(b, mover, from, enemies) : 0;
    while (enemies) {
        int square = pop_square(&enemies);
        capture fall;
        bool falls = reached & bit(square) && taken_by_number(b, mover, square, &fall);
        /* A siege takes a pyramid whole, where a number would take only a layer. */
        if (!falls || fall.layer >= 0)
            falls |= besieged(b, mover, square, &fall);
        if (falls)
            found[count++] = fall;
    }
    return count;
}
