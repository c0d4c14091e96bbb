#include "games/rithmo/moves.h"

#include "games/rithmo/victory.h"

bool may_proclaim(const board *b, int man) {
    int side = side_of(b, man);
    return b->variant->proclaiming && b->pyramid[!side] == NOBODY && man != b->pyramid[side] &&
           !is_placed(b, b->square[man]) && count_squares(b->placed & b->men[side]) < MAX_PLACED;
}

/* Whether a man may make a standing capture of an enemy whom he reaches. */
static bool may_take(const board *b, int from, int to) {
    capture unwanted;
    return !(b->placed & (bit(from) | bit(to))) && taken_by_number(b, b->at[from], to, &unwanted);
}

/* Writes every way, and keeps those that are open. So `moves` needs one spare place. */
__attribute__((always_inline)) static inline move *add_moves(const board *b, int side, int shape,
                                                             int from, move *moves) {
    const ways *open = &b->variant->ways[shape][from];
    move *first = moves;
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        const way *march = &open->marches[i];
        int man = b->at[march->to];
        bool clear = shape == CIRCLE ||
                     (b->at[march->over[0]] == NOBODY) & (b->at[march->over[1]] == NOBODY);
        *moves = move_of(from, march->to, MARCH);
        moves += clear & (man == NOBODY);
        if (clear & (b->army[!side] >> man & 1) && may_take(b, from, march->to))
            *moves++ = move_of(from, march->to, STANDING);
    }
    if (b->pyramid[!side] == NOBODY && may_proclaim(b, b->at[from]))
        for (const move *m = first, *end = moves; m < end; m++)
            if (kind_of(*m) == MARCH && b->variant->enemy_camp[side] & bit(move_to(*m)))
                *moves++ = move_of(from, move_to(*m), PROCLAIMED);
    if (shape == CIRCLE)
        return moves;
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++) {
        *moves = move_of(from, open->leaps[i], FLIGHT);
        moves += b->at[open->leaps[i]] == NOBODY;
    }
    return moves;
}

int moves_of_man(const board *b, int man, move *moves) {
    move *end = moves;
    for (unsigned shapes = b->shapes[man]; shapes; shapes &= shapes - 1)
        end = add_moves(b, side_of(b, man), __builtin_ctz(shapes), b->square[man], end);
    return (int)(end - moves);
}

int list_moves(const board *b, move *moves) {
    move *end = moves;
#pragma GCC unroll 3
    for (int shape = 0; shape < SHAPES; shape++)
        for (bitboard men = b->men[b->side] & b->shaped[shape]; men;)
            end = add_moves(b, b->side, shape, pop_square(&men), end);
    return (int)(end - moves);
}

bool is_legal(const board *b, move m) {
    int from = move_from(m), to = move_to(m), man = b->at[from];
    if (!(b->men[b->side] & bit(from)))
        return false;
    if (kind_of(m) == FLIGHT)
        return b->at[to] == NOBODY && leaps_of(b, man, from) & bit(to);
    if (!reach_of(b, man, from, bit(to)))
        return false;
    if (kind_of(m) == STANDING)
        return b->men[!b->side] & bit(to) && may_take(b, from, to);
    return b->at[to] == NOBODY &&
           (kind_of(m) == MARCH ||
            (may_proclaim(b, man) && b->variant->enemy_camp[b->side] & bit(to)));
}

/* Leaves the hash and the marks alone. */
static inline void shift(board *b, int from, int to) {
    int man = b->at[from];
    bitboard both = bit(from) | bit(to);
    b->men[b->side] ^= both;
    for (unsigned shapes = b->shapes[man]; shapes; shapes &= shapes - 1)
        b->shaped[__builtin_ctz(shapes)] ^= both;
    b->at[from] = NOBODY;
    b->at[to] = (uint8_t)man;
    b->square[man] = (uint8_t)to;
}

static inline void advance(board *b, int from, int to) {
    b->hash ^= step_key(b, from, to);
    shift(b, from, to);
}

static void toggle_mark(board *b, int square) {
    b->placed ^= bit(square);
    b->hash ^= placed_key(square);
}

static void count_man(board *b, int number) {
    tally *taken = &b->taken[b->side];
    b->hash ^= tally_key(b, b->side);
    *taken = (tally){taken->men + 1, taken->sum + number,
                     taken->digits + 1 + (number > 9) + (number > 99)};
    b->hash ^= tally_key(b, b->side);
}

static void fell(board *b, const capture *fall) {
    int enemy = !b->side;
    board_lift(b, fall->victim);
    if (fall->victim != b->pyramid[enemy]) {
        count_man(b, b->number[fall->victim]);
        return;
    }
    unsigned lost = fall->layer < 0 ? b->layers[enemy] : 1U << fall->layer;
    board_set_layers(b, enemy, b->layers[enemy] & ~lost);
    for (; lost; lost &= lost - 1)
        count_man(b, layer_number(enemy, __builtin_ctz(lost)));
    if (b->layers[enemy])
        board_put(b, fall->victim, enemy, fall->square);
}

static int entry_square(const board *b, int file) {
    for (int depth = 0;; depth++)
        for (int tried = 1; tried < 2 * FILES; tried++) {
            int aside = tried % 2 ? tried / 2 : -tried / 2; /* 0, -1, 1, -2 ... */
            int square = square_at(file + aside, b->side == EVEN ? depth : RANKS - 1 - depth);
            if (square != OFF_BOARD && b->at[square] == NOBODY)
                return square;
        }
}

/* Fells the captures from `first` on, and then brings in all the turn's prisoners. */
static void settle(board *b, undo *record, int first) {
    for (int i = first; i < record->count; i++)
        fell(b, &record->captures[i]);
    for (int i = 0; b->variant->prisoners_return && i < record->count; i++) {
        capture *fall = &record->captures[i];
        if (is_pyramid(&record->before, fall->victim))
            continue;
        fall->enters = (uint8_t)entry_square(b, file_of(fall->square));
        board_put(b, fall->victim, b->side, fall->enters);
    }
    board_reckon(b, b->side);
    b->quiet = 0;
}

/* Returns whether the man marched. */
static bool capture_standing(board *b, int from, int to, undo *record) {
    int man = b->at[from];
    record->before = *b;
    record->count = taken_by_number(b, man, to, &record->captures[0]);
    assert(record->count == 1);
    fell(b, &record->captures[0]);
    bool gone = b->at[to] == NOBODY;
    if (gone) {
        advance(b, from, to);
        record->count += captures_from(b, man, true, record->captures + 1);
    }
    settle(b, record, 1);
    return gone;
}

static void step(board *b, move m, undo *record) {
    int from = move_from(m), to = move_to(m);
    record->was_placed = b->placed && is_placed(b, from);
    if (record->was_placed)
        toggle_mark(b, from);
    advance(b, from, to);
    record->count = 0;
    if (kind_of(m) == PROCLAIMED)
        toggle_mark(b, to);
    else if (b->variant->near[to] & b->men[!b->side])
        record->count = captures_from(b, b->at[to], kind_of(m) == MARCH, record->captures);
    b->quiet++;
    if (record->count) {
        record->before = *b;
        settle(b, record, 0);
    }
}

void make_move(battle *game, move m, undo *record) {
    board *b = &game->board;
    record->hash = b->hash;
    record->quiet = b->quiet;
    record->overwritten = game->history[b->ply % HISTORY];
    game->history[b->ply % HISTORY] = b->hash;
    bool marched = kind_of(m) != FLIGHT;
    if (kind_of(m) == STANDING)
        marched = capture_standing(b, move_from(m), move_to(m), record);
    else
        step(b, m, record);
    b->won_by = b->earned[b->side];
    if (b->pyramid[!b->side] == NOBODY && marched && b->variant->triumph && !b->won_by)
        b->won_by = victory_by_triumph(b, b->side, move_to(m));
    b->ply++;
    board_pass(b);
    assert(b->hash == board_hash(b));
}

void unmake_move(battle *game, move m, const undo *record) {
    board *b = &game->board;
    if (record->count) {
        *b = record->before;
    } else {
        b->side ^= 1;
        b->ply--;
    }
    if (kind_of(m) != STANDING) {
        shift(b, move_to(m), move_from(m));
        if (kind_of(m) == PROCLAIMED)
            b->placed ^= bit(move_to(m));
        if (record->was_placed)
            b->placed ^= bit(move_from(m));
    }
    b->hash = record->hash;
    b->quiet = record->quiet;
    b->won_by = 0;
    game->history[b->ply % HISTORY] = record->overwritten;
}

int repetitions(const battle *game) {
    const board *b = &game->board;
    int count = 0, reach = repeatable_plies(b);
    for (int back = 4; back <= reach; back += 2)
        count += game->history[(unsigned)(b->ply - back) % HISTORY] == b->hash;
    return count;
}

ending draw_of(const battle *game) {
    return repetitions(game) >= 2             ? REPETITION
           : game->board.quiet >= QUIET_LIMIT ? TOO_QUIET
           : game->board.ply >= PLY_LIMIT     ? TOO_LONG
                                              : GOES_ON;
}

ending ending_of(const battle *game) {
    const board *b = &game->board;
    if (b->won_by)
        return VICTORY;
    move moves[MAX_MOVES];
    for (uint64_t men = b->army[b->side]; men;)
        if (moves_of_man(b, pop_man(&men), moves))
            return draw_of(game);
    return NO_MOVE;
}
