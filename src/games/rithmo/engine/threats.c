#include "games/rithmo/engine/outlook.h"

#define FILE_A (~(bitboard)0 / 255)
#define FILE_H (FILE_A << 7)

/* Every square that the men reach. Squares step once before the triangles join them. */
static inline bitboard reach_of_all(const board *b, bitboard men) {
    bitboard empty = ~occupied(b), circles = men & b->shaped[CIRCLE];
    bitboard triangles = men & b->shaped[TRIANGLE], squares = men & b->shaped[SQUARE];
    bitboard aside = (circles & ~FILE_H) << 1 | (circles & ~FILE_A) >> 1;
    bitboard east = empty & ~FILE_A, west = empty & ~FILE_H;
    bitboard up = ((squares << 8 & empty) | triangles) << 8 & empty;
    bitboard down = ((squares >> 8 & empty) | triangles) >> 8 & empty;
    bitboard right = ((squares << 1 & east) | triangles) << 1 & east;
    bitboard left = ((squares >> 1 & west) | triangles) >> 1 & west;
    return (aside | up) << 8 | (aside | down) >> 8 | (right << 1 & ~FILE_A) | (left >> 1 & ~FILE_H);
}

static void add_blow(threats *found, move blow, int victim) {
    if (found->count < MAX_BLOWS) {
        found->victims[found->count] = (uint8_t)victim;
        found->blows[found->count++] = blow;
    }
}

/* Adds the marches by which a man comes to reach a victim, and says whether there are any. */
static bool add_marches(const board *b, int man, int victim, threats *found) {
    int from = b->square[man], goal = b->square[victim];
    bool any = false;
    for (unsigned shapes = b->shapes[man]; shapes; shapes &= shapes - 1) {
        int shape = __builtin_ctz(shapes);
        for (bitboard ends = b->variant->marches[shape][from] & b->variant->marches[shape][goal];
             ends;) {
            int to = pop_square(&ends);
            if (b->at[to] == NOBODY && path_is_clear(b, shape, from, to) &&
                path_is_clear(b, shape, to, goal)) {
                add_blow(found, move_of(from, to, MARCH), victim);
                any = true;
            }
        }
    }
    return any;
}

static inline void look_at(const outlook *view, const board *b, int side, int victim,
                           threats *found) {
    int goal = b->square[victim], soonest = HORIZON;
    uint64_t wanted = view->equals[victim], takers = 0;
    if (found->reach & bit(goal)) {
        found->reached++;
        for (bitboard squares = takers_of(b, side, goal); squares;) {
            int taker = b->at[pop_square(&squares)];
            takers |= UINT64_C(1) << taker;
            wanted |= view->partners[victim][taker];
        }
        for (uint64_t ready = wanted & takers; ready; soonest = 1)
            add_blow(found, move_of(b->square[pop_man(&ready)], goal, STANDING), victim);
    }
    for (wanted &= b->army[side] & ~takers; wanted;) {
        int man = pop_man(&wanted);
        int moves = moves_to(view->distance->strike, b->shapes[man], goal, b->square[man]);
        if (moves == 1 && !add_marches(b, man, victim, found))
            moves = 3;
        found->stalks += moves == 2;
        found->stalkers |= (uint64_t)(moves == 2) << man;
        found->prey[man] = moves == 2 ? (uint8_t)goal : found->prey[man];
        soonest = MIN(soonest, moves);
    }
    found->within[soonest % HORIZON]++;
    if (soonest == 1)
        found->threatened |= bit(goal);
}

void find_threats(const outlook *view, const board *b, int side, threats *found) {
    found->count = found->reached = found->stalks = 0;
    found->threatened = found->stalkers = 0;
    memset(found->within, 0, sizeof found->within);
    found->reach = reach_of_all(b, b->men[side] & ~b->placed);
    uint64_t victims = view->has_equal & b->army[!side];
    for (bitboard squares = found->reach & b->men[!side]; squares;)
        victims |= UINT64_C(1) << b->at[pop_square(&squares)];
    for (bitboard squares = b->placed; squares;)
        victims &= ~(UINT64_C(1) << b->at[pop_square(&squares)]);
    while (victims)
        look_at(view, b, side, pop_man(&victims), found);
}
