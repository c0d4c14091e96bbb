/* Proofs of wins and losses, by the rules alone. There is no table, since a draw by repetition
 * depends on the way to a position. */
#include "games/rithmo/engine/search.h"

static bool wins_within(searcher *work, int ply, int plies);

/* Whether the side to move has lost, or must within `plies`. False once the search has stopped.
 * A move that saves it is left as the frame's `played`. */
static bool loses_within(searcher *work, int ply, int plies) {
    battle *game = &work->game;
    frame *here = &work->frames[ply];
    if (must_stop(work))
        return false;
    ending end = ending_of(game);
    if (end != GOES_ON || plies < 2)
        return end == VICTORY || end == NO_MOVE;

    frame_enter(work, ply);

    /* The move that saved the last such position comes first. */
    move moves[MAX_MOVES + 1];
    moves[0] = here->killers[0];
    int count = 1 + list_moves(&game->board, moves + 1);
    for (int i = !moves[0] || !is_legal(&game->board, moves[0]); i < count; i++)
        for (move m = moves[i]; m; m = next_entry(game, m)) {
            here->played = m;
            make_move(game, m, &here->record);
            bool loses = ending_of(game) == GOES_ON && wins_within(work, ply + 1, plies - 1);
            unmake_move(game, m, &here->record);
            if (!loses) {
                here->killers[0] = plain_move(m);
                return false;
            }
        }
    return true;
}

/* The game must be going on. The move that wins is left as the frame's `played`. */
static bool wins_within(searcher *work, int ply, int plies) {
    battle *game = &work->game;
    frame *here = &work->frames[ply];
    frame_enter(work, ply);
    const threats *own = frame_threats(work, here, game->board.side);

    /* The last winning move and the captures come first. */
    move moves[1 + MAX_LISTED + MAX_MOVES];
    moves[0] = here->killers[0];
    memcpy(moves + 1, own->captures, (size_t)own->count * sizeof(move));
    int guesses = 1 + own->count, count = guesses + list_moves(&game->board, moves + guesses);

    for (int i = !moves[0] || !is_legal(&game->board, moves[0]); i < count; i++)
        for (move m = moves[i]; m && !work->stopped; m = next_entry(game, m)) {
            here->played = m;
            make_move(game, m, &here->record);
            bool wins = loses_within(work, ply + 1, plies - 1);
            unmake_move(game, m, &here->record);
            if (wins) {
                here->killers[0] = plain_move(m);
                return true;
            }
        }
    return false;
}

bool prove_moves(searcher *work, root_move *moves, int count, int depth) {
    for (root_move *tried = moves; tried < moves + count && !work->stopped; tried++) {
        if (tried->proved)
            continue;
        work->frames[0].played = tried->m;
        make_move(&work->game, tried->m, &work->frames[0].record);
        if (depth % 2 ? loses_within(work, 1, depth - 1) : wins_within(work, 1, depth - 1))
            tried->proved = depth % 2 ? ARITHMO_WIN : ARITHMO_LOSS;
        else if (depth == 1 && !work->stopped && ending_of(&work->game) != GOES_ON)
            tried->proved = ARITHMO_DRAW;
        tried->plies = depth;
        unmake_move(&work->game, tried->m, &work->frames[0].record);
    }
    return !work->stopped;
}

/* The move that holds out for all of `plies`. */
static move most_stubborn(searcher *work, int plies) {
    if (plies > 2)
        return loses_within(work, 1, plies - 2) ? 0 : work->frames[1].played;
    move moves[MAX_MOVES];
    return list_moves(&work->game.board, moves) ? moves[0] : 0;
}

void prove_line(searcher *work, root_move *proved) {
    battle root = work->game;
    proved->best.length = 0;
    for (move m = proved->m; m;) {
        proved->best.moves[proved->best.length++] = m;
        frame_enter(work, 0);
        work->frames[0].played = m;
        make_move(&work->game, m, &work->frames[0].record);

        int left = proved->plies - proved->best.length;
        if (left % 2)
            m = wins_within(work, 1, left) ? work->frames[1].played : 0;
        else
            m = left ? most_stubborn(work, left) : 0;
        m = work->stopped ? 0 : m;
    }

    work->game = root;
    frame_enter(work, 0);
}
