#include "games/rithmo/engine/search.h"

enum { FAVOURITE, LIST_BLOWS, BLOWS, KILLERS, QUIET };
enum { THREATENS = 6000, ESCAPES = 9000, PER_WORTH = 16 };

void picker_start(picker *moves, searcher *work, const frame *here, move favourite) {
    moves->work = work;
    moves->here = here;
    moves->favourite = favourite && is_legal(&work->game.board, favourite) ? favourite : 0;
    moves->stage = FAVOURITE;
    moves->next = moves->count = 0;
}

/* The rating's lowest bit says whether the move is forcing. */
static int32_t key_of(move m, int rating, bool forcing) {
    rating = MAX(-32000, MIN(32000, rating));
    return ((rating & -2) + forcing) * 65536 + m;
}

static bool is_listed(const picker *moves, move m, int count) {
    for (int i = 0; i < count; i++)
        if ((move)moves->keys[i] == m)
            return true;
    return m == moves->favourite;
}

static void list_blows(picker *moves) {
    const board *b = &moves->work->game.board;
    const threats *own = &moves->here->found[b->side], *enemy = &moves->here->found[!b->side];
    for (int i = 0; i < own->count; i++) {
        move m = own->blows[i];
        if (is_listed(moves, m, moves->count) || (kind_of(m) == STANDING && !is_legal(b, m)))
            continue;
        int victim = own->victims[i], rating = b->number[victim] / 8;
        rating += is_pyramid(b, victim) ? 200 : 0;
        rating += enemy->threatened & bit(move_from(m)) ? 100 : 0;
        rating -= enemy->reach & bit(move_to(m)) ? 50 : 0;
        moves->keys[moves->count++] = key_of(m, rating, true);
    }
}

/* Most positions are refuted by a move that refuted a neighbour, and then nothing is listed. */
static void list_killers(picker *moves) {
    for (int i = 0; i < 2; i++) {
        move m = moves->here->killers[i];
        if (!is_listed(moves, m, moves->count) && m && is_legal(&moves->work->game.board, m))
            moves->keys[moves->count++] = key_of(m, -2 * i, true);
    }
}

/* The men whom the plan needs, and where each is going. */
static bool furthers_plan(const outlook *view, const board *b, int man, move m) {
    const plan *aim = &view->plans[b->side];
    const uint8_t(*table)[SQUARES][SQUARES] = view->distance->arrive;
    int goal = OFF_BOARD;
    for (int i = 0; i < aim->count; i++)
        goal = aim->men[i] == man ? aim->squares[i] : goal;
    if (view->triumph_only && aim->hunt_count && b->pyramid[!b->side] != NOBODY &&
        memchr(aim->hunts[0].men, man, 2))
        goal = b->square[b->pyramid[!b->side]], table = view->distance->approach;
    return goal != OFF_BOARD &&
           (move_to(m) == goal || moves_to(table, b->shapes[man], goal, move_to(m)) <
                                      moves_to(table, b->shapes[man], goal, move_from(m)));
}

static void list_quiet(picker *moves) {
    const board *b = &moves->work->game.board;
    const outlook *view = &moves->work->shared->view;
    const frame *here = moves->here;
    const int16_t(*history)[SQUARES] = moves->work->history[b->side];
    bool planning = view->triumph_only || view->plans[b->side].count;
    union {
        bitboard sets[MAX_MEN + 1];
        uint8_t ranks[MAX_MEN + 1][RANKS];
    } posts;
    find_posts(view, b, &here->found[b->side], posts.sets);
    posts.sets[NOBODY] = here->found[!b->side].threatened;
    move all[MAX_MOVES];
    int listed = moves->count;
    for (int i = 0, count = list_moves(b, all); i < count; i++) {
        move m = all[i];
        int from = move_from(m), to = move_to(m), man = b->at[from];
        const int16_t *worth = view->worth[b->side][man];
        bool forcing =
            (posts.ranks[man][rank_of(to)] >> file_of(to) & 1) | (kind_of(m) == STANDING);
        forcing |= planning && furthers_plan(view, b, man, m);
        int rating = history[man][to] + PER_WORTH * (worth[to] - worth[from]) + forcing * THREATENS;
        rating += (posts.ranks[NOBODY][rank_of(from)] >> file_of(from) & 1) * ESCAPES;
        moves->keys[listed++] = key_of(m, rating, forcing);
    }
    moves->early = moves->count;
    moves->count = listed;
}

/* Two plain passes, which the compiler turns into vector code, beat one clever one. */
static move take_best(picker *moves) {
    int32_t *keys = moves->keys, key = INT32_MIN;
    int best = moves->next;
    for (int i = best; i < moves->count; i++)
        key = MAX(key, keys[i]);
    while (keys[best] != key)
        best++;
    keys[best] = keys[moves->next];
    keys[moves->next++] = key;
    moves->forcing = (uint32_t)key >> 16 & 1;
    return (move)key;
}

move picker_next(picker *moves, bool captures_only) {
    if (moves->stage == FAVOURITE) {
        moves->stage = LIST_BLOWS;
        moves->forcing = true;
        if (moves->favourite)
            return moves->favourite;
    }
    if (moves->stage == LIST_BLOWS) {
        moves->stage = BLOWS;
        list_blows(moves);
    }
    if (moves->stage == BLOWS && moves->next == moves->count && !captures_only) {
        moves->stage = KILLERS;
        list_killers(moves);
    }
    if (moves->stage == KILLERS && moves->next == moves->count) {
        moves->stage = QUIET;
        list_quiet(moves);
    }
    while (moves->next < moves->count) {
        move m = take_best(moves);
        if (moves->stage != QUIET || !is_listed(moves, m, moves->early))
            return m;
    }
    return 0;
}

void reward_move(searcher *work, move m, int bonus) {
    const board *b = &work->game.board;
    int16_t *entry = &work->history[b->side][b->at[move_from(m)]][move_to(m)];
    *entry = (int16_t)(*entry + bonus - *entry * abs(bonus) / HISTORY_LIMIT);
}
