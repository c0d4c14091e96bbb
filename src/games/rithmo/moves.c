/* Making and unmaking moves, and how a game ends. */
#include "games/rithmo/moves.h"

#include "games/rithmo/victory.h"

/* Leaves the hash and the marks alone. */
static inline void shift(board *b, int side, int from, int to) {
    int man = b->at[from];
    bitboard both = bit(from) | bit(to);
    b->men[side] ^= both;
    for (unsigned shapes = b->shapes[man]; shapes; shapes &= shapes - 1)
        b->shaped[__builtin_ctz(shapes)] ^= both;
    b->at[from] = NOBODY;
    b->at[to] = (uint8_t)man;
    b->square[man] = (uint8_t)to;
}

static inline void advance(board *b, int from, int to) {
    b->hash ^= step_key(b, from, to);
    shift(b, b->side, from, to);
}

static void toggle_mark(board *b, int square) {
    b->placed ^= bit(square);
    b->hash ^= placed_key(square);
}

static void fell(board *b, const capture *fall) {
    int enemy = !b->side;
    board_lift(b, fall->victim);
    if (fall->victim != b->pyramid[enemy]) {
        board_count(b, b->side, b->number[fall->victim]);
        return;
    }

    unsigned lost = fall->layer < 0 ? b->layers[enemy] : 1U << fall->layer;
    board_set_layers(b, enemy, b->layers[enemy] & ~lost);
    for (; lost; lost &= lost - 1)
        board_count(b, b->side, layer_number(enemy, __builtin_ctz(lost)));
    if (b->layers[enemy])
        board_put(b, fall->victim, enemy, fall->square);
}

static void note_captures(board *b, const undo *record) {
    bitboard squares = 0;
    for (const capture *fall = record->captures; fall < record->captures + record->count; fall++)
        squares |= bit(fall->square) | (fall->enters == OFF_BOARD ? 0 : bit(fall->enters));

    for (int side = ODD; side <= EVEN; side++)
        b->exposed.changed[side] |= squares;
}

/* Fells the captures from `first` on, and then brings in all the turn's prisoners. */
__attribute__((noinline)) static void settle(board *b, move m, undo *record, int first) {
    for (int i = first; i < record->count; i++)
        fell(b, &record->captures[i]);
    if (b->variant->prisoners_return)
        enter_prisoners(b, m, record);

    board_reckon(b, b->side);
    b->quiet = 0;
    if (b->variant->standing == STANDING_IS_FREE)
        note_captures(b, record);
}

/* Returns whether the man marched. */
__attribute__((noinline)) static bool capture_standing(board *b, move m, undo *record) {
    int from = move_from(m), to = move_to(m), man = b->at[from];
    record->before = *b;
    record->count = taken_by_number(b, man, to, &record->captures[0]);
    assert(record->count == 1);
    fell(b, &record->captures[0]);

    bool moves_in = b->variant->standing == STANDING_MOVES && b->at[to] == NOBODY;
    if (moves_in) {
        advance(b, from, to);
        record->count += captures_from(b, man, true, record->captures + 1);
    }
    settle(b, m, record, 1);
    return moves_in;
}

static bitboard squares_of(const capture *found, int count) {
    bitboard squares = 0;
    while (count--)
        squares |= bit(found[count].square);
    return squares;
}

/* Works out whom the last changes have doomed. It is done before a move and outlasts its unmaking,
 * so all the moves from a position share the work. */
__attribute__((noinline)) static void find_doomed(board *b, capture *scratch) {
    bitboard enemies = b->men[!b->side], changed = b->exposed.changed[b->side];
    bitboard judged = (b->exposed.doomed | changed) & enemies;
    for (changed &= ~enemies; changed;) {
        int square = pop_square(&changed);
        if (b->at[square] == NOBODY)
            judged |= exposed_across(b, square);
        else
            judged |= (b->variant->near[square] | assaulted_by(b, square)) & enemies;
    }

    b->exposed.changed[b->side] = 0;
    b->exposed.doomed &= ~enemies;
    b->exposed.doomed |= squares_of(scratch, captures_standing(b, judged, scratch));
}

/* Only the doomed are judged, and those whom the man attacks or has uncovered. */
__attribute__((noinline)) static void capture_freely(board *b, move m, undo *record) {
    int from = move_from(m), to = move_to(m);
    record->exposed = b->exposed;
    b->exposed.changed[!b->side] |= bit(from) | bit(to);
    if (kind_of(m) == PROCLAIMED) {
        b->exposed.changed[b->side] |= bit(from);
        return;
    }

    bitboard enemies = b->men[!b->side];
    bitboard judged = (b->exposed.doomed & enemies) | exposed_across(b, from);
    judged |= attacked_by(b, b->at[to]);
    b->exposed.doomed &= ~enemies;
    if (judged)
        record->count = captures_standing(b, judged, record->captures);
}

static void step(board *b, move m, undo *record) {
    const rithmo_variant *variant = b->variant;
    bool is_free = variant->standing == STANDING_IS_FREE;
    if (is_free && b->exposed.changed[b->side])
        find_doomed(b, record->captures);

    int from = move_from(m), to = move_to(m);
    record->was_placed = b->placed && is_placed(b, from);
    if (record->was_placed)
        toggle_mark(b, from);
    advance(b, from, to);
    if (kind_of(m) == PROCLAIMED)
        toggle_mark(b, to);
    b->quiet++;

    record->count = 0;
    if (is_free)
        capture_freely(b, m, record);
    else if (kind_of(m) != PROCLAIMED && (variant->assault || variant->near[to] & b->men[!b->side]))
        record->count = captures_from(b, b->at[to], kind_of(m) == MARCH, record->captures);

    if (record->count) {
        record->before = *b;
        settle(b, m, record, 0);
    }
}

bool would_take(board *b, move m, int square, capture_means means) {
    int from = move_from(m), to = move_to(m), man = b->at[from], side = side_of(b, man);
    bitboard placed = b->placed;
    b->placed &= ~bit(from);
    shift(b, side, from, to);

    bool takes =
        !is_placed(b, square) && (means == ANY_MEANS ? falls_to(b, man, kind_of(m) == MARCH, square)
                                                     : falls_to_reach(b, man, square));

    shift(b, side, to, from);
    b->placed = placed;
    return takes;
}

void make_move(battle *game, move m, undo *record) {
    board *b = &game->board;
    record->hash = b->hash;
    record->quiet = b->quiet;
    record->overwritten = game->history[b->ply % HISTORY];
    game->history[b->ply % HISTORY] = b->hash;

    bool marched = kind_of(m) != FLIGHT;
    if (kind_of(m) == STANDING)
        marched = capture_standing(b, m, record);
    else
        step(b, m, record);

    b->won_by = b->earned[b->side];
    if (b->pyramid[!b->side] == NOBODY && marched && b->variant->triumph && !b->won_by)
        b->won_by = victory_by_triumph(b, b->side, move_to(m));

    b->ply++;
    board_pass(b);
    assert(!record->count || b->hash == board_hash(b));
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
        shift(b, b->side, move_to(m), move_from(m));
        if (kind_of(m) == PROCLAIMED)
            b->placed ^= bit(move_to(m));
        if (record->was_placed)
            b->placed ^= bit(move_from(m));
    }

    b->hash = record->hash;
    b->quiet = record->quiet;
    if (b->variant->standing == STANDING_IS_FREE)
        b->exposed = record->exposed;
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
    return has_move(b) ? draw_of(game) : NO_MOVE;
}
