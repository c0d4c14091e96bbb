/* A triumph lies far beyond any search. So the root chooses the men for the job, first to hunt the
 * pyramid and then to stand in the cheapest figure, and the evaluation counts the moves that those
 * men still need. */
#include "games/rithmo/engine/plans.h"

#include "games/rithmo/arithmetic.h"
#include "games/rithmo/victory.h"

enum { MAX_FIGURES = 300, LAYER_HANDICAP = 2 };

static int cost_of_hunt(const plan *aim, const board *b, int side, const hunt *party) {
    int cost = party->handicap, goal = b->square[b->pyramid[!side]];
    for (int i = party->men[0] == party->men[1]; i < 2; i++) {
        int man = party->men[i];
        if (!(b->army[side] >> man & 1))
            return FAR;
        cost += moves_to(aim->distance, b->shapes[man], goal, b->square[man]);
    }
    return MIN(cost, FAR);
}

int hunt_cost(const plan *aim, const board *b, int side) {
    int least = FAR;
    for (int i = 0; i < aim->hunt_count; i++) {
        int cost = cost_of_hunt(aim, b, side, &aim->hunts[i]);
        least = MIN(least, cost);
    }
    return aim->layers == b->layers[!side] ? least : FAR / 2;
}

static void offer_hunt(plan *aim, const board *b, int side, hunt party) {
    int cost = cost_of_hunt(aim, b, side, &party), at = MIN(aim->hunt_count, MAX_HUNTS - 1);
    if (aim->hunt_count == MAX_HUNTS && cost >= cost_of_hunt(aim, b, side, &aim->hunts[at]))
        return;
    aim->hunt_count = at + 1;
    for (; at > 0 && cost < cost_of_hunt(aim, b, side, &aim->hunts[at - 1]); at--)
        aim->hunts[at] = aim->hunts[at - 1];
    aim->hunts[at] = party;
}

static void choose_hunts(plan *aim, const relations *related, const board *b, int side) {
    int victim = b->pyramid[!side];
    aim->layers = b->layers[!side];
    for (uint64_t men = b->army[side]; men;) {
        uint8_t first = (uint8_t)pop_man(&men);
        if (related->by_reach[victim] >> first & 1)
            offer_hunt(aim, b, side, (hunt){{first, first}, LAYER_HANDICAP});
        for (uint64_t others = related->partners[victim][first] & men; others;) {
            uint8_t second = (uint8_t)pop_man(&others);
            bool whole =
                pair_takes(b->variant, b->number[first], b->number[second], b->number[victim]);
            offer_hunt(aim, b, side, (hunt){{first, second}, whole ? 0 : LAYER_HANDICAP});
        }
    }
}

/* Moves to and from a square, among the men as they stand. FAR if there is no way. */
typedef struct {
    uint8_t any[SQUARES], ending_in_a_march[SQUARES];
} routes;

/* Spreads out from the squares that are `first` moves away, through those that are open. */
static void find_routes(const board *b, int man, bitboard ring, int first, routes *found) {
    memset(found, FAR, sizeof *found);
    bitboard unseen = ~occupied(b) | bit(b->square[man]), unmarched = ~(bitboard)0;
    for (int moves = first; (ring &= unseen) && moves + 1 < FAR; moves++) {
        bitboard marches = 0, flights = 0;
        for (unseen &= ~ring; ring;) {
            int from = pop_square(&ring);
            found->any[from] = (uint8_t)moves;
            marches |= reach_of(b, man, from, unmarched);
            flights |= leaps_of(b, man, from);
        }
        ring = marches | flights;
        for (unmarched &= ~marches; marches;)
            found->ending_in_a_march[pop_square(&marches)] = (uint8_t)(moves + 1);
    }
}

/* The moves that one man needs to take his place in a figure, if the way there takes `moves`. */
static int cost_of_place(const board *b, int man, int goal, int moves) {
    int from = b->square[man], side = side_of(b, man), there = b->at[goal];
    bool placed = is_placed(b, from);
    if (from == goal) /* without a mark, he must leave and march back */
        return placed || !b->variant->proclaiming ? 0 : moves;
    if (moves == 1 && !reach_of(b, man, from, bit(goal)))
        moves = 3;
    if (there != NOBODY)
        moves += side_of(b, there) == side ? 1 : 4;
    return moves + placed;
}

int triumph_cost(const plan *aim, const board *b, int side) {
    bitboard astray = b->placed & b->men[side];
    int cost = aim->count ? 0 : NO_PLAN;
    for (int i = 0; i < aim->count; i++) {
        if (!(b->army[side] >> aim->men[i] & 1))
            return aim->lost_cost;
        cost +=
            cost_of_place(b, aim->men[i], aim->squares[i], aim->routes[i][b->square[aim->men[i]]]);
        astray &= ~bit(b->square[aim->men[i]]);
    }
    return MIN(cost + (astray ? count_squares(astray) : 0), NO_PLAN);
}

typedef struct {
    const board *b;
    plan *aim;
    int corner, figure_count, best;
    figure figures[MAX_FIGURES];
    uint8_t index[MAX_NUMBER + 1];
    /* By the index of a number: its best man for each square, and his cost. A placed man who is
     * used saves the move that would free his mark. */
    uint8_t man[MAX_MEN][SQUARES];
    int8_t cost[MAX_MEN][SQUARES], least[MAX_MEN];
} planner;

static bool keep_figure(void *context, const figure *shape) {
    planner *work = context;
    bool wanted = (shape->count == 3) == (work->b->variant->triumph == 1);
    if (wanted && shape->squares[0] == work->corner && work->figure_count < MAX_FIGURES)
        work->figures[work->figure_count++] = *shape;
    return false;
}

/* Tries the orders in which numbers may stand in a figure, from the `filled`th on. */
static void assign(planner *work, const figure *shape, const uint64_t *numbers, int *places,
                   int filled, int cost) {
    int count = MIN(shape->count, 4), rest = 0;
    for (int i = filled; i < count; i++)
        rest += work->least[work->index[numbers[i]]];
    if (cost + rest >= work->best)
        return;
    if (filled >= count) {
        work->best = cost;
        work->aim->count = count;
        for (int i = 0; i < count; i++) {
            work->aim->squares[i] = shape->squares[places[i]];
            work->aim->men[i] = work->man[work->index[numbers[i]]][work->aim->squares[i]];
        }
        return;
    }
    for (int place = 0; place < count; place++) {
        bool open = !shape->line || (filled ? abs(place - places[filled - 1]) == 1
                                            : place == 0 || place == count - 1);
        for (int i = 0; i < filled; i++)
            open &= places[i] != place;
        places[filled] = place;
        if (open)
            assign(work, shape, numbers, places, filled + 1,
                   cost + work->cost[work->index[numbers[filled]]][shape->squares[place]]);
    }
}

static bool try_set(void *context, const uint64_t *numbers, int count, int grade) {
    planner *work = context;
    int places[4];
    for (int i = 0; grade >= work->b->variant->triumph && i < work->figure_count; i++)
        if (work->figures[i].count == count)
            assign(work, &work->figures[i], numbers, places, 0, 0);
    return count == 3 || work->b->variant->triumph > 1;
}

static void choose_triumph(plan *aim, const board *b, int side) {
    planner work = {b, aim, .best = NO_PLAN};
    uint64_t numbers[MAX_MEN];
    int count = numbers_of(b, b->army[side], numbers);
    for (int i = 0; i < count; i++)
        work.index[numbers[i]] = (uint8_t)i;
    memset(work.cost, INT8_MAX, sizeof work.cost);
    memset(work.least, INT8_MAX, sizeof work.least);
    for (bitboard camp = b->variant->enemy_camp[side]; camp;) {
        work.corner = pop_square(&camp);
        each_figure(work.corner, b->variant->enemy_camp[side], false, keep_figure, &work);
    }
    routes found;
    for (uint64_t men = b->army[side]; men;) {
        int man = pop_man(&men), at = work.index[b->number[man]];
        find_routes(b, man, bit(b->square[man]), 0, &found);
        for (bitboard camp = b->variant->enemy_camp[side]; camp;) {
            int goal = pop_square(&camp);
            int8_t cost = (int8_t)(cost_of_place(b, man, goal, found.ending_in_a_march[goal]) -
                                   is_placed(b, b->square[man]));
            if (cost < work.cost[at][goal])
                work.cost[at][goal] = cost, work.man[at][goal] = (uint8_t)man;
            work.least[at] = (int8_t)MIN(work.least[at], cost);
        }
    }
    each_triumph(numbers, count, try_set, &work);
    for (int i = 0; i < work.aim->count; i++) {
        int man = work.aim->men[i];
        find_routes(b, man, reach_of(b, man, work.aim->squares[i], ~(bitboard)0), 1, &found);
        memcpy(work.aim->routes[i], found.any, SQUARES);
    }
    work.aim->lost_cost = MIN(work.best + 8, NO_PLAN);
}

void plan_choose(plan *aim, const distances *distance, const relations *related, const board *b,
                 int side) {
    aim->distance = distance;
    if (b->pyramid[!side] != NOBODY)
        choose_hunts(aim, related, b, side);
    else
        choose_triumph(aim, b, side);
}
