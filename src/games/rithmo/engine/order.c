#include "games/rithmo/engine/search.h"
#include "solve/cpu.h"

enum { FAVOURITE, BLOWS, KILLERS, QUIET };
enum { THREATENS = 6000, ESCAPES = 9000, PER_WORTH = 16 };

void picker_start(picker *moves, searcher *work, const frame *here, move favourite) {
    moves->work = work;
    moves->here = here;
    moves->favourite = favourite;
    moves->stage = FAVOURITE;
    moves->left = 1;
    moves->early_count = 0;
    moves->forcing = true;
}

/* A rating in the high half, of which the lowest bit says whether the move is forcing. */
static uint32_t key_of(move m, int rating, bool forcing) {
    rating = MAX(-32000, MIN(32000, rating)) + 32768;
    return (uint32_t)((rating & -2) + forcing) << 16 | m;
}

/* No two keys are alike, so the next is the one least below the last. Those that have been handed
 * out wrap round to be furthest, and so nothing is sorted and nothing branches. */
KERNEL uint32_t key_after(const uint32_t *keys, int count, uint32_t last) {
    uint32_t gap = UINT32_MAX;
    for (int i = 0; i < (count & -KEY_LANES); i++)
        gap = MIN(gap, last - 1 - keys[i]);
    return last - 1 - gap;
}

TARGET_AVX2 static uint32_t key_after_with_avx2(const uint32_t *keys, int count, uint32_t last) {
    return key_after(keys, count, last);
}

static void start_keys(picker *moves, int count) {
    memset(moves->keys + count, 0, KEY_LANES * sizeof *moves->keys);
    moves->padded = count + KEY_LANES - 1;
    moves->left = count;
    moves->last = UINT32_MAX;
}

static move take_best(picker *moves) {
    moves->last = cpu_has_avx2() ? key_after_with_avx2(moves->keys, moves->padded, moves->last)
                                 : key_after(moves->keys, moves->padded, moves->last);
    moves->forcing = moves->last >> 16 & 1;
    return (move)moves->last;
}

static void list_blows(picker *moves) {
    const board *b = &moves->work->game.board;
    const threats *own = &moves->here->found[b->side], *enemy = &moves->here->found[!b->side];
    int count = 0;
    for (int i = 0; i < own->count; i++) {
        move m = own->blows[i];
        bool fresh = kind_of(m) != STANDING || is_legal(b, m);
        for (int k = 0; k < count; k++)
            fresh &= (move)moves->keys[k] != m;
        int victim = own->victims[i], rating = b->number[victim] / 8;
        rating += is_pyramid(b, victim) ? 200 : 0;
        rating += enemy->threatened & bit(move_from(m)) ? 100 : 0;
        rating -= enemy->reach & bit(move_to(m)) ? 50 : 0;
        moves->keys[count] = key_of(m, rating, true);
        count += fresh;
    }
    start_keys(moves, count);
}

/* The men whom the plan needs, and where each is going. */
static bool furthers_plan(const outlook *view, const board *b, int man, move m) {
    const plan *aim = &view->plans[b->side];
    int from = move_from(m), to = move_to(m), pyramid = b->pyramid[!b->side];
    for (int i = 0; i < aim->count; i++)
        if (aim->men[i] == man)
            return to == aim->squares[i] || aim->routes[i][to] < aim->routes[i][from];
    return aim->hunt_count && pyramid != NOBODY && memchr(aim->hunts[0].men, man, 2) &&
           moves_to(view->distance, b->shapes[man], b->square[pyramid], to) <
               moves_to(view->distance, b->shapes[man], b->square[pyramid], from);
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
    int count = list_moves(b, all);
    for (int i = 0; i < count; i++) {
        move m = all[i];
        int from = move_from(m), to = move_to(m), man = b->at[from];
        const int16_t *worth = view->worth[b->side][man];
        bool forcing =
            (posts.ranks[man][rank_of(to)] >> file_of(to) & 1) | (kind_of(m) == STANDING);
        forcing |= planning && furthers_plan(view, b, man, m);
        int rating = history[man][to] + PER_WORTH * (worth[to] - worth[from]) + forcing * THREATENS;
        rating += (posts.ranks[NOBODY][rank_of(from)] >> file_of(from) & 1) * ESCAPES;
        moves->keys[i] = key_of(m, rating, forcing);
    }
    start_keys(moves, count);
}

static bool is_early(const picker *moves, move m) {
    bool found = false;
    for (int i = 0; i < moves->early_count; i++)
        found |= moves->early[i] == m;
    return found;
}

/* Most positions are refuted by a move that refuted a neighbour, so the killers come before any
 * quiet move is listed. */
move picker_next(picker *moves, bool captures_only) {
    for (;;) {
        while (moves->left) {
            moves->left--;
            bool listed = moves->stage == BLOWS || moves->stage == QUIET;
            move m = listed                    ? take_best(moves)
                     : moves->stage == KILLERS ? moves->here->killers[1 - moves->left]
                                               : moves->favourite;
            if (!m || is_early(moves, m) || !(listed || is_legal(&moves->work->game.board, m)))
                continue;
            if (moves->stage != QUIET)
                moves->early[moves->early_count++] = m;
            return m;
        }
        if (moves->stage == (captures_only ? BLOWS : QUIET))
            return 0;
        if (++moves->stage == BLOWS)
            list_blows(moves);
        else if (moves->stage == KILLERS)
            moves->left = 2;
        else
            list_quiet(moves);
    }
}

void reward_move(searcher *work, move m, int bonus) {
    const board *b = &work->game.board;
    int16_t *entry = &work->history[b->side][b->at[move_from(m)]][move_to(m)];
    *entry = (int16_t)(*entry + bonus - *entry * abs(bonus) / HISTORY_LIMIT);
}
