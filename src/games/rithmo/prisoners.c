/* Where prisoners enter. They come in one at a time, each on the captor's back rank or, if that is
 * full, on the first rank inward that is not. */
#include "games/rithmo/moves.h"

/* The first square of that rank. */
static int entry_rank(int side, bitboard men) {
    int first = side == EVEN ? 0 : SQUARES - FILES;
    while ((uint8_t)(men >> first) == UINT8_MAX)
        first += side == EVEN ? FILES : -FILES;
    return first;
}

/* Towards file a on a tie. */
static int nearest_empty(int rank, int file, bitboard men) {
    for (int aside = 0;; aside++) {
        if (file - aside >= 0 && !(men & bit(rank + file - aside)))
            return rank + file - aside;
        if (file + aside < FILES && !(men & bit(rank + file + aside)))
            return rank + file + aside;
    }
}

void enter_prisoners(board *b, move m, undo *record) {
    int prisoners = 0;
    for (capture *fall = record->captures; fall < record->captures + record->count; fall++) {
        if (is_pyramid(&record->before, fall->victim))
            continue;

        int chosen = entry_file(m, prisoners++), file = chosen < 0 ? file_of(fall->square) : chosen;
        fall->enters = (uint8_t)nearest_empty(entry_rank(b->side, occupied(b)), file, occupied(b));
        board_put(b, fall->victim, b->side, fall->enters);
    }
}

typedef struct {
    int side, count; /* of the prisoners whose squares are chosen */
    move usual;      /* the plain move, with its prisoners' files spelt out */
    move last;       /* the next choice is wanted after this one */
    bool passed;
} chooser;

static move choose_from(chooser *work, move m, int prisoner, bitboard men) {
    if (prisoner == work->count) {
        bool wanted = work->passed && m != work->usual;
        work->passed |= m == work->last;
        return wanted ? m : 0;
    }

    int rank = entry_rank(work->side, men);
    for (int file = 0; file < FILES; file++) {
        if (men & bit(rank + file) || (!work->passed && file < entry_file(work->last, prisoner)))
            continue;

        move next =
            choose_from(work, with_entry(m, prisoner, file), prisoner + 1, men | bit(rank + file));
        if (next)
            return next;
    }
    return 0;
}

move next_choice_of_entry(battle *game, move m) {
    move plain = plain_move(m);
    chooser work = {game->board.side, .usual = plain, .last = m, .passed = m == plain};

    undo record;
    make_move(game, plain, &record);
    bitboard men = occupied(&game->board);
    unmake_move(game, plain, &record);

    for (const capture *fall = record.captures; fall < record.captures + record.count; fall++) {
        if (fall->enters == OFF_BOARD)
            continue;

        men &= ~bit(fall->enters);
        if (work.count < MAX_ENTRIES)
            work.usual = with_entry(work.usual, work.count++, file_of(fall->enters));
    }
    return choose_from(&work, plain, 0, men);
}
