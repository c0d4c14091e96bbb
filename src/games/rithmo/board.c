/* Putting men on the board and lifting them off, with the hash kept in step. */
#include "games/rithmo/board.h"

int pyramid_number(int side, unsigned layers) {
    int sum = 0;
    for (; layers; layers &= layers - 1)
        sum += layer_number(side, __builtin_ctz(layers));
    return sum;
}

void board_clear(board *b, const rithmo_variant *variant) {
    memset(b, 0, sizeof *b);
    b->variant = variant;
    b->exposed = everyone_exposed;
    memset(b->at, NOBODY, sizeof b->at);
    memset(b->pyramid, NOBODY, sizeof b->pyramid);
}

uint64_t placed_key(int square) {
    return mix((uint64_t)square + 1);
}

uint64_t tally_key(const board *b, int side) {
    const tally *taken = &b->taken[side];
    return mix(mix((uint64_t)taken->men << 32 | (uint64_t)taken->sum) +
               (uint64_t)(2 * taken->digits + side) + SIDE_KEY);
}

static void toggle(board *b, int man, int side, int square) {
    b->men[side] ^= bit(square);
    for (int shape = 0; shape < SHAPES; shape++)
        b->shaped[shape] ^= b->shapes[man] >> shape & 1 ? bit(square) : 0;
    b->army[side] ^= UINT64_C(1) << man;
    b->hash ^= man_key(b, man, side, square);
}

void board_put(board *b, int man, int side, int square) {
    assert(square < SQUARES && b->at[square] == NOBODY);
    b->at[square] = (uint8_t)man;
    b->square[man] = (uint8_t)square;
    toggle(b, man, side, square);
}

void board_lift(board *b, int man) {
    assert(b->at[b->square[man]] == man);
    b->at[b->square[man]] = NOBODY;
    toggle(b, man, side_of(b, man), b->square[man]);
}

void board_set_layers(board *b, int side, unsigned layers) {
    int man = b->pyramid[side];
    b->layers[side] = (uint8_t)layers;
    b->number[man] = (uint16_t)pyramid_number(side, layers);
    b->shapes[man] = 0;
    for (; layers; layers &= layers - 1)
        b->shapes[man] |= (uint8_t)(1 << layer_shape(__builtin_ctz(layers)));
    if (!b->layers[side])
        b->pyramid[side] = NOBODY;
}

void board_count(board *b, int side, int number) {
    tally *taken = &b->taken[side];
    b->hash ^= tally_key(b, side);
    taken->men++;
    taken->sum += number;
    taken->digits += 1 + (number > 9) + (number > 99);
    b->hash ^= tally_key(b, side);
}

void board_reckon(board *b, int side) {
    const tally *taken = &b->taken[side];
    for (int i = b->variant->condition_count; i > 0; i--) {
        const condition *goal = &b->variant->conditions[i - 1];
        if (!goal->grade && taken->men >= goal->needs.men && taken->sum >= goal->needs.sum &&
            taken->digits >= goal->needs.digits)
            b->earned[side] = (uint8_t)i;
    }
}

uint64_t board_hash(const board *b) {
    uint64_t hash = (b->side == EVEN ? SIDE_KEY : 0) ^ tally_key(b, ODD) ^ tally_key(b, EVEN);
    for (bitboard men = occupied(b); men;) {
        int square = pop_square(&men), man = b->at[square];
        hash ^= man_key(b, man, side_of(b, man), square);
        hash ^= is_placed(b, square) ? placed_key(square) : 0;
    }
    return hash;
}
