/* Every line of so many plies, with no pruning that could miss anything. */
#include "games/rithmo/engine/proofs.h"

/* The likeliest moves, and then all of them. Returns how many. */
static int list_after_guesses(const board *b, const move *guesses, int guessed, move *moves) {
    int count = 0;
    for (int i = 0; i < guessed; i++)
        if (guesses[i] && is_legal(b, guesses[i]))
            moves[count++] = guesses[i];
    return count + list_moves(b, moves + count);
}

static bool saves(prover *proofs, int ply, int plies, move plain) {
    searcher *work = proofs->work;
    frame *here = &work->frames[ply];
    for (move m = plain; m; m = next_entry(&work->game, m)) {
        frame_play(work, here, m);
        bool loses = proof_ending(proofs) == GOES_ON && wins_within(proofs, ply + 1, plies - 1);
        frame_take_back(work, here);
        if (!loses) {
            here->killers[0] = plain;
            return true;
        }
    }
    return false;
}

bool loses_within(prover *proofs, int ply, int plies) {
    searcher *work = proofs->work;
    const board *b = &work->game.board;
    frame *here = &work->frames[ply];
    if (must_stop(work))
        return false;
    ending end = proof_ending(proofs);
    if (end != GOES_ON || plies < 2)
        return end == VICTORY || end == NO_MOVE;

    /* The move that saved the last such position nearly always saves this one. */
    frame_enter(work, ply);
    move killer = here->killers[0], moves[MAX_MOVES];
    if (killer && is_legal(b, killer) && saves(proofs, ply, plies, killer))
        return false;

    for (int i = 0, count = list_moves(b, moves); i < count; i++)
        if (moves[i] != killer && saves(proofs, ply, plies, moves[i]))
            return false;
    return true;
}

static bool wins_later(prover *proofs, int ply, int plies) {
    searcher *work = proofs->work;
    frame *here = &work->frames[ply];
    const threats *own = &here->found[work->game.board.side];

    move guesses[1 + MAX_LISTED] = {here->killers[0]}, moves[1 + MAX_LISTED + MAX_MOVES];
    memcpy(guesses + 1, own->captures, (size_t)own->count * sizeof(move));
    int count = list_after_guesses(&work->game.board, guesses, 1 + own->count, moves);

    for (int i = 0; i < count; i++)
        for (move m = moves[i]; m && !work->stopped; m = next_entry(&work->game, m)) {
            frame_play(work, here, m);
            bool wins = loses_within(proofs, ply + 1, plies - 1);
            frame_take_back(work, here);
            if (wins) {
                here->killers[0] = moves[i];
                return true;
            }
        }
    return false;
}

bool wins_within(prover *proofs, int ply, int plies) {
    frame *here = &proofs->work->frames[ply];
    if (must_stop(proofs->work))
        return false;
    if (finishes_again(proofs, ply))
        return true;
    if (plies < 3)
        return wins_at_once(proofs, ply);

    proof_entry entry = proof_read(proofs, proof_key(proofs));
    here->played = entry.winning_move;
    if (entry.won_within && entry.won_within <= plies)
        return true;
    if (entry.safe_within >= plies)
        return false;
    if (wins_at_once(proofs, ply))
        return true;

    bool wins = wins_later(proofs, ply, plies);
    if (wins) {
        entry.won_within = (unsigned)plies % MAX_PLY;
        entry.winning_move = here->played;
    } else {
        entry.safe_within = (unsigned)plies % MAX_PLY;
    }
    proof_write(proofs, entry);
    return wins;
}
