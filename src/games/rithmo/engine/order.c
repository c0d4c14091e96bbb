#include "games/rithmo/engine/search.h"

enum { FAVOURITE, LIST_BLOWS, BLOWS, QUIET };
enum { KILLER = 20000, THREATENS = 6000, ESCAPES = 3000, PER_WORTH = 16 };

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
    return (rating / 2 * 2 + forcing) * 65536 + m;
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
    bool planning = view->triumph_only || view->plans[b->side].count;
    bitboard posts[MAX_MEN];
    find_posts(view, b, &here->found[b->side], posts);
    move all[MAX_MOVES];
    for (int i = 0, blows = moves->count, count = list_moves(b, all); i < count; i++) {
        move m = all[i];
        if (is_listed(moves, m, blows))
            continue;
        int from = move_from(m), to = move_to(m), man = b->at[from];
        const int16_t *worth = view->worth[b->side][man];
        bool forcing = ((posts[man] & bit(to)) != 0) | (kind_of(m) == STANDING);
        forcing |= planning && furthers_plan(view, b, man, m);
        int rating = moves->work->history[b->side][man][to] + PER_WORTH * (worth[to] - worth[from]);
        rating += forcing ? THREATENS : 0;
        rating += here->found[!b->side].threatened & bit(from) ? ESCAPES + THREATENS : 0;
        rating += m == here->killers[0] || m == here->killers[1] ? KILLER : 0;
        moves->keys[moves->count++] = key_of(m, rating, forcing);
    }
}

static move take_best(picker *moves) {
    int best = moves->next;
    int32_t key = moves->keys[best];
    for (int i = best + 1; i < moves->count; i++) {
        best = moves->keys[i] > key ? i : best;
        key = MAX(key, moves->keys[i]);
    }
    moves->keys[best] = moves->keys[moves->next];
    moves->keys[moves->next++] = key;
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
        moves->stage = QUIET;
        list_quiet(moves);
    }
    return moves->next < moves->count ? take_best(moves) : 0;
}

void reward_move(searcher *work, move m, int bonus) {
    const board *b = &work->game.board;
    int16_t *entry = &work->history[b->side][b->at[move_from(m)]][move_to(m)];
    *entry = (int16_t)(*entry + bonus - *entry * abs(bonus) / HISTORY_LIMIT);
}
