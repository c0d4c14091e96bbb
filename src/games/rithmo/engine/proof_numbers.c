/* Depth-first proof-number search, after Seo's PN*. A position's *proof number* is about how many
 * positions must yet be proved to prove it: the least of its moves' for the attacker, and their sum
 * for the defender. Each call works until the number is 0 or passes its limit, and the limit grows.
 *
 * The defender has a hundred moves, and most change nothing. So he first passes, and the win that
 * is found then is a *model*, to be copied against each real move (Kawano's simulation). A model is
 * given as the XOR of its position's key with the present one, which stays the same down a line. */
#include "games/rithmo/engine/proofs.h"

enum { MOVES_PER_HANDICAP = 4, QUIET_FACTOR = 2, WINNER_BONUS = 400 };
/* Wins of up to so many plies are looked for first, as far as this proof number. */
enum { SHORT_WIN = 5, SHORT_LIMIT = 8 };

typedef struct {
    move m;
    unsigned number, handicap;
    uint64_t key;
} child;

static unsigned attack(prover *proofs, int ply, int plies, unsigned limit, uint64_t model);
static unsigned defend(prover *proofs, int ply, int plies, unsigned limit, uint64_t model);

static unsigned plus(unsigned a, unsigned b) {
    return a == NO_PROOF || b == NO_PROOF ? NO_PROOF : MIN(a + b, NO_PROOF - 1);
}

/* An unknown position has the number 0 too, so it takes `is_won` to tell. */
static bool is_won(proof_entry entry, int plies) {
    return entry.won_within && entry.won_within <= plies;
}

static unsigned number_of(proof_entry entry, int plies) {
    return MAX(entry.failed_within, entry.safe_within) >= plies ? NO_PROOF : entry.number;
}

static unsigned remember(prover *proofs, const frame *here, proof_entry entry, int plies,
                         unsigned number) {
    if (number == 0) {
        entry.won_within = (unsigned)here->proof_plies % MAX_PLY;
        entry.winning_move = here->played;
    } else if (number == NO_PROOF) {
        entry.failed_within = (unsigned)plies % MAX_PLY;
    }
    entry.number = number % NO_PROOF & NO_PROOF;
    proof_write(proofs, entry);
    return number;
}

/* The search has usually been here, and knows the best move. */
static void start_picking(searcher *work, frame *here, picker *moves) {
    bool known;
    table_entry entry = table_read(&work->shared->table, work->game.board.hash, &known);
    for (int side = ODD; side <= EVEN; side++)
        if (!here->surveyed[side])
            frame_threats(work, here, side);
    picker_start(moves, work, here, known ? entry.move : 0);
}

/* The attacker. */

static unsigned try_attack(prover *proofs, int ply, int plies, move m, unsigned limit,
                           uint64_t model) {
    frame *here = &proofs->work->frames[ply];
    frame_play(proofs->work, here, m);
    unsigned number = defend(proofs, ply + 1, plies - 1, limit, model);
    frame_take_back(proofs->work, here);
    here->proof_plies = here[1].proof_plies + 1;
    return number;
}

static unsigned cost_of(const child *option) {
    return plus(option->number, option->handicap);
}

/* A move starts with a handicap that grows with its place in the picker's order, so the later ones
 * are not even listed until the earlier have resisted. */
static unsigned try_attacks(prover *proofs, int ply, int plies, unsigned limit, uint64_t model) {
    searcher *work = proofs->work;
    frame *here = &work->frames[ply];
    picker moves;
    start_picking(work, here, &moves);
    child options[MAX_MOVES];
    int count = 0;

    while (!work->stopped) {
        child *best = NULL;
        unsigned least = NO_PROOF, second = NO_PROOF;
        for (child *option = options; option < options + count; option++) {
            second = MIN(second, MAX(least, cost_of(option)));
            best = cost_of(option) < least ? option : best;
            least = MIN(least, cost_of(option));
        }

        /* The last that was listed stands for all that follow it, until it has been tried. */
        move next = count == 0 || options[count - 1].number > 1 ? picker_next(&moves, false) : 0;
        if (next) {
            options[count] = (child){next, 1, (unsigned)count / MOVES_PER_HANDICAP};
            count++;
            continue;
        }
        if (least > limit)
            return least;

        unsigned allowed = MIN(limit, second + second / 2 + 1) - best->handicap;
        best->number = try_attack(proofs, ply, plies, best->m, allowed, model);
        if (best->number == 0) {
            here->killers[1] = here->killers[0] == best->m ? here->killers[1] : here->killers[0];
            here->killers[0] = best->m;
            reward_move(work, best->m, WINNER_BONUS);
            return 0;
        }
    }
    return NO_PROOF;
}

static unsigned attack(prover *proofs, int ply, int plies, unsigned limit, uint64_t model) {
    searcher *work = proofs->work;
    frame *here = &work->frames[ply];
    if (must_stop(work))
        return NO_PROOF;
    if (finishes_again(proofs, ply))
        return 0;
    if (plies < 3)
        return wins_at_once(proofs, ply) ? 0 : NO_PROOF;

    proof_entry entry = proof_read(proofs, proof_key(proofs));
    if (is_won(entry, plies)) {
        here->played = entry.winning_move;
        here->proof_plies = entry.won_within;
        return 0;
    }
    if (number_of(entry, plies) > limit)
        return number_of(entry, plies);

    /* Simulation: the model's move, with no more than the model's plies. */
    proof_entry copied = proof_read(proofs, entry.key ^ model);
    if (is_won(copied, plies) && is_legal(&work->game.board, plain_move(copied.winning_move))) {
        frame_enter(work, ply);
        if (!try_attack(proofs, ply, copied.won_within, plain_move(copied.winning_move), limit,
                        model))
            return remember(proofs, here, entry, plies, 0);
    }

    if (wins_at_once(proofs, ply))
        return 0;

    /* A short win is far cheaper to copy than a long one, so those come first. */
    for (int fewer = 3; fewer < plies && fewer <= SHORT_WIN; fewer += 2)
        if (entry.failed_within < fewer &&
            !try_attacks(proofs, ply, fewer, MIN(MAX(limit, 1), SHORT_LIMIT), model))
            return remember(proofs, here, entry, plies, 0);
    return remember(proofs, here, entry, plies,
                    try_attacks(proofs, ply, plies, MAX(limit, 1), model));
}

/* The defender. */

/* What the attacker needs after a pass. `key` gets that position's. */
static unsigned try_passing(prover *proofs, int ply, int plies, unsigned limit, uint64_t model,
                            uint64_t *key) {
    frame *here = &proofs->work->frames[ply];
    board *b = &proofs->work->game.board;
    here->played = 0;
    here->record.count = 0;

    board_pass(b);
    b->quiet++, b->ply++;
    *key = proof_key(proofs);
    unsigned number = attack(proofs, ply + 1, plies - 1, limit, model);
    b->quiet--, b->ply--;
    board_pass(b);
    return number;
}

typedef struct {
    child open[MAX_MOVES];
    int count, longest;
    unsigned sum;
    bool threatened; /* by a win at once */
} defences;

/* Adds the move that has just been made to those that are open, unless it plainly loses. */
static void weigh_defence(prover *proofs, int ply, int plies, uint64_t model, defences *all) {
    frame *here = &proofs->work->frames[ply];
    if (must_stop(proofs->work) || proof_ending(proofs) != GOES_ON || all->count == MAX_MOVES) {
        all->sum = NO_PROOF;
        return;
    }
    if (all->threatened && finishes_again(proofs, ply + 1))
        return;

    proof_entry entry = proof_read(proofs, proof_key(proofs));
    if (is_won(entry, plies - 1)) {
        all->longest = MAX(all->longest, (int)entry.won_within);
        return;
    }

    unsigned number = number_of(entry, plies - 1);
    if (!number && all->threatened && !is_won(proof_read(proofs, entry.key ^ model), plies - 1)) {
        if (wins_at_once(proofs, ply + 1))
            return;
        number = plies < 4 ? NO_PROOF : 1;
    }
    all->open[all->count++] = (child){here->played, number, .key = entry.key};
    all->sum = plus(all->sum, number);
}

static void list_defences(prover *proofs, int ply, int plies, unsigned limit, uint64_t model,
                          defences *all) {
    searcher *work = proofs->work;
    frame *here = &work->frames[ply];
    picker moves;
    start_picking(work, here, &moves);

    for (move plain;
         all->sum <= 2 * limit + 4 && all->sum != NO_PROOF && (plain = picker_next(&moves, false));)
        for (move m = plain; m; m = next_entry(&work->game, m)) {
            frame_play(work, here, m);
            weigh_defence(proofs, ply, plies, model, all);
            frame_take_back(work, here);
        }
}

/* `latest` is the key of a position that is like these, and has been proved. */
static unsigned refute_defences(prover *proofs, int ply, int plies, unsigned limit, uint64_t model,
                                uint64_t latest, defences *all) {
    searcher *work = proofs->work;
    frame *here = &work->frames[ply];
    for (int i = 0; i < all->count && all->sum <= limit; i++) {
        /* The hardest is the likeliest to hold. */
        child *next = &all->open[i];
        for (child *other = next + 1; all->sum && other < all->open + all->count; other++)
            next = other->number > next->number ? other : next;
        child tried = *next;
        memmove(all->open + i + 1, all->open + i, (size_t)(next - all->open - i) * sizeof tried);

        bool inherits = is_won(proof_read(proofs, tried.key ^ model), plies - 1);
        all->sum -= tried.number;
        frame_play(work, here, tried.m);
        unsigned number = attack(proofs, ply + 1, plies - 1, limit - all->sum,
                                 inherits ? model : tried.key ^ latest);
        frame_take_back(work, here);

        all->sum = plus(all->sum, number);
        all->longest = MAX(all->longest, here[1].proof_plies);
        latest = all->threatened && here[1].proof_plies > 1 ? tried.key : latest;
        if (number)
            here->killers[0] = plain_move(tried.m);
    }
    return all->sum;
}

static unsigned defend(prover *proofs, int ply, int plies, unsigned limit, uint64_t model) {
    frame *here = &proofs->work->frames[ply];
    here->proof_plies = 0;
    if (must_stop(proofs->work))
        return NO_PROOF;
    ending end = ply ? proof_ending(proofs) : GOES_ON;
    if (end != GOES_ON || plies < 2)
        return end == VICTORY || end == NO_MOVE ? 0 : NO_PROOF;

    proof_entry entry = proof_read(proofs, proof_key(proofs));
    if (is_won(entry, plies)) {
        here->proof_plies = entry.won_within;
        return 0;
    }
    if (number_of(entry, plies) > limit)
        return number_of(entry, plies);

    /* If passing would hold, some move is taken to. A win that needs more than one move after a
     * pass must be copied a hundred times, so it counts for more. */
    frame_enter(proofs->work, ply);
    uint64_t passed;
    unsigned number = try_passing(proofs, ply, plies, limit / QUIET_FACTOR, model, &passed);
    if (number)
        return remember(proofs, here, entry, plies,
                        number == NO_PROOF ? number : MIN(number * QUIET_FACTOR, NO_PROOF - 1));

    defences all;
    all.count = 0, all.longest = 1, all.sum = 0;
    all.threatened = here[1].proof_plies == 1;
    list_defences(proofs, ply, plies, limit, model, &all);
    number = refute_defences(proofs, ply, plies, limit, model, passed, &all);

    here->proof_plies = all.longest + 1;
    return remember(proofs, here, entry, plies, number);
}

static bool widen_until_known(prover *proofs, int ply, int plies, bool attacks) {
    unsigned number = 1;
    while (number && number < NO_PROOF / 2)
        number = (attacks ? attack : defend)(proofs, ply, plies, number + number / 2 + 2, 0);
    return number == 0;
}

bool find_win(prover *proofs, int ply, int plies) {
    return widen_until_known(proofs, ply, plies, true);
}

bool find_loss(prover *proofs, int ply, int plies) {
    return widen_until_known(proofs, ply, plies, false);
}
