/* Proofs of the root's moves, and the lines that show them. */
#include "games/rithmo/engine/root.h"

/* The search may have overlooked a defence that only delays the end. */
enum { SPARE_PLIES = 4 };

static bool settles(const root *top, bool shortest_only) {
    bool all = true;
    for (const root_move *tried = top->moves; tried < top->moves + top->count; tried++) {
        bool counts = tried->proved && (tried->shortest || !shortest_only);
        if (counts && tried->proved == ARITHMO_WIN)
            return true;
        all &= counts;
    }
    return all;
}

bool is_settled(const root *top) {
    return settles(top, false);
}

/* There the search leaves them alone. */
static void put_proved_last(root *top) {
    for (int i = 0, open = 0; i < top->count; i++)
        if (!top->moves[i].proved) {
            root_move unproved = top->moves[i];
            top->moves[i] = top->moves[open];
            top->moves[open++] = unproved;
        }
}

/* Lines. Each move is chosen at the second frame, after the one before has been made at the first.
 */

/* The defence that holds out for all of `plies`, where no shorter win is possible. */
static move most_stubborn(prover *proofs, int plies) {
    if (plies > 2)
        return loses_within(proofs, 1, plies - 2) ? 0 : proofs->work->frames[1].played;

    move moves[MAX_MOVES];
    return list_moves(&proofs->work->game.board, moves) ? moves[0] : 0;
}

/* The defence with the longest proof. */
static move longest_defence(prover *proofs, int plies) {
    searcher *work = proofs->work;
    frame *here = &work->frames[1];
    move moves[MAX_MOVES], longest = 0;
    frame_enter(work, 1);
    for (int i = 0, most = 0, count = list_moves(&work->game.board, moves); i < count; i++) {
        frame_play(work, here, moves[i]);
        if (find_win(proofs, 2, plies - 1) && here[1].proof_plies > most) {
            most = here[1].proof_plies;
            longest = moves[i];
        }
        frame_take_back(work, here);
    }
    return longest;
}

static move next_in_line(prover *proofs, bool shortest, int plies) {
    if (plies == 0 || proof_ending(proofs) != GOES_ON)
        return 0;
    if (plies % 2 == 0)
        return (shortest ? most_stubborn : longest_defence)(proofs, plies);
    return (shortest ? wins_within : find_win)(proofs, 1, plies) ? proofs->work->frames[1].played
                                                                 : 0;
}

/* As far as the budget allows. */
static void find_line(prover *proofs, root_move *proved) {
    searcher *work = proofs->work;
    battle start = work->game;
    proofs->attacker = start.board.side ^ (proved->proved == ARITHMO_LOSS);

    line found = {0};
    for (move m = proved->m; m && !work->stopped;) {
        found.moves[found.length++] = m;
        frame_enter(work, 0);
        frame_play(work, work->frames, m);
        m = next_in_line(proofs, proved->shortest, proved->plies - found.length);
    }
    if (!work->stopped)
        proved->best = found;

    work->game = start;
    frame_enter(work, 0);
}

/* Every line of just so many plies. Those of fewer have been tried. */
static void exhaust_move(prover *proofs, root_move *tried, int depth) {
    searcher *work = proofs->work;
    bool wins = depth % 2;
    proofs->attacker = work->game.board.side ^ !wins;

    frame_play(work, work->frames, tried->m);
    ending end = proof_ending(proofs);
    bool drawn = end != GOES_ON && end != VICTORY && end != NO_MOVE;
    bool proved = drawn || (wins ? loses_within : wins_within)(proofs, 1, depth - 1);
    frame_take_back(work, work->frames);

    if (proved) {
        tried->proved = drawn ? ARITHMO_DRAW : wins ? ARITHMO_WIN : ARITHMO_LOSS;
        tried->plies = depth;
        tried->shortest = true;
        tried->best = (line){1, {tried->m}};
    }
}

void exhaust_to(root *top, prover *proofs, int depth) {
    searcher *work = top->work;
    root_move *end = top->moves + top->count;
    while (top->exhausted_depth < depth && !settles(top, true) && !work->stopped) {
        int plies = top->exhausted_depth + 1;
        for (root_move *tried = top->moves; tried < end && !work->stopped; tried++)
            if (!tried->proved || (!tried->shortest && (tried->plies - plies) % 2 == 0))
                exhaust_move(proofs, tried, plies);
        if (work->stopped)
            break;

        top->exhausted_depth = plies;
        work->may_stop = true;
    }

    /* A deep proof is the shortest too, once nothing shorter is left. */
    bool lengths_known = settles(top, true);
    for (root_move *tried = top->moves; tried < end; tried++) {
        if (tried->shortest && lengths_known && tried->best.length < tried->plies)
            find_line(proofs, tried);
        else if (tried->proved && tried->plies <= top->exhausted_depth + 2)
            tried->shortest = true;
    }
    put_proved_last(top);
}

static bool prove_win(root *top, prover *proofs, int plies) {
    searcher *work = top->work;
    proofs->attacker = work->game.board.side;
    if (!find_win(proofs, 0, plies))
        return false;

    root_move *winner = top->moves;
    while (winner->m != work->frames[0].played)
        winner++;
    *winner = (root_move){winner->m, .proved = ARITHMO_WIN, work->frames[0].proof_plies,
                          .best = {1, {winner->m}}};
    find_line(proofs, winner);
    return true;
}

static bool prove_loss(root *top, prover *proofs, int plies) {
    searcher *work = top->work;
    proofs->attacker = !work->game.board.side;
    if (!find_loss(proofs, 0, plies))
        return false;

    root_move *longest = NULL;
    for (root_move *tried = top->moves; tried < top->moves + top->count; tried++) {
        frame_play(work, work->frames, tried->m);
        if (!tried->proved && find_win(proofs, 1, plies - 1)) {
            *tried = (root_move){tried->m, .proved = ARITHMO_LOSS, work->frames[1].proof_plies + 1,
                                 .best = {1, {tried->m}}};
            longest = !longest || tried->plies > longest->plies ? tried : longest;
        }
        frame_take_back(work, work->frames);
    }

    if (longest)
        find_line(proofs, longest);
    return true;
}

void prove_seen(root *top, prover *proofs, int deepest) {
    int score = top->moves[0].score, seen = WIN - abs(score);
    for (int plies = seen; plies <= MIN(seen + SPARE_PLIES, deepest) && !top->work->stopped;
         plies += 2)
        if ((score > 0 ? prove_win : prove_loss)(top, proofs, plies))
            break;
    put_proved_last(top);
}
