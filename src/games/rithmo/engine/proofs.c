/* What the two kinds of proof share: their table, the end of the game, and the last move. */
#include "games/rithmo/engine/proofs.h"

enum { FEWEST_ENTRIES = 1 << 8, MOST_ENTRIES = 1 << 21 };

static void list_twice_seen(prover *proofs, const battle *game) {
    const board *b = &game->board;
    uint64_t hashes[HISTORY] = {b->hash};
    int plies = repeatable_plies(b);
    for (int back = 1; back <= plies; back++)
        hashes[back] = game->history[(b->ply - back) % HISTORY];

    proofs->twice_count = 0;
    for (int later = 0; later <= plies; later++)
        for (int earlier = later + 4; earlier <= plies; earlier += 2)
            if (hashes[earlier] == hashes[later] && proofs->twice_count < HISTORY / 2)
                proofs->twice[proofs->twice_count++] = hashes[later];
}

bool prover_start(prover *proofs, searcher *work, uint64_t entries, arithmo_error *error) {
    size_t size = FEWEST_ENTRIES;
    while (size < entries && size < MOST_ENTRIES &&
           job_affords(&work->shared->budget.job, 4 * size * sizeof(proof_entry), "proving", NULL))
        size *= 2;

    if (size > proofs->capacity) {
        free(proofs->entries);
        proofs->entries = allocate(size, sizeof(proof_entry), error);
        proofs->capacity = proofs->entries ? size : 0;
        if (!proofs->entries)
            return false;
    } else {
        memset(proofs->entries, 0, size * sizeof(proof_entry));
    }

    proofs->mask = size - 1;
    proofs->work = work;
    list_twice_seen(proofs, &work->game);
    return true;
}

/* Near a move limit, the count towards it is part of the position. */
uint64_t proof_key(const prover *proofs) {
    const board *b = &proofs->work->game.board;
    uint64_t quiet = b->quiet + MAX_PLY >= QUIET_LIMIT ? (uint64_t)b->quiet : 0;
    uint64_t ply = b->ply + MAX_PLY >= PLY_LIMIT ? (uint64_t)b->ply : 0;
    return b->hash ^ mix(ply << 32 | quiet << 1 | (uint64_t)proofs->attacker);
}

ending proof_ending(const prover *proofs) {
    const board *b = &proofs->work->game.board;
    if (b->won_by)
        return VICTORY;
    if (!has_move(b))
        return NO_MOVE;

    for (int i = 0; i < proofs->twice_count; i++)
        if (proofs->twice[i] == b->hash)
            return REPETITION;
    return b->quiet >= QUIET_LIMIT ? TOO_QUIET : b->ply >= PLY_LIMIT ? TOO_LONG : GOES_ON;
}

/* A key has two places, side by side. */
proof_entry proof_read(const prover *proofs, uint64_t key) {
    const proof_entry *pair = &proofs->entries[key & proofs->mask & ~(size_t)1];
    return pair[0].key == key ? pair[0] : pair[1].key == key ? pair[1] : (proof_entry){key};
}

static int worth_of(const proof_entry *entry) {
    return 2 * (int)entry->won_within + (int)MAX(entry->safe_within, entry->failed_within) +
           (entry->number > 0);
}

void proof_write(prover *proofs, proof_entry entry) {
    proof_entry *pair = &proofs->entries[entry.key & proofs->mask & ~(size_t)1];
    bool second = pair[0].key != entry.key &&
                  (pair[1].key == entry.key || worth_of(&pair[1]) < worth_of(&pair[0]));
    if (!proofs->work->stopped)
        pair[second] = entry;
}

static bool finishes(searcher *work, frame *here, move plain) {
    for (move m = plain; m; m = next_entry(&work->game, m)) {
        frame_play(work, here, m);
        bool wins = work->game.board.won_by || !has_move(&work->game.board);
        frame_take_back(work, here);
        if (wins) {
            here->finisher = plain;
            here->proof_plies = 1;
            return true;
        }
    }
    return false;
}

bool finishes_again(prover *proofs, int ply) {
    searcher *work = proofs->work;
    frame *here = &work->frames[ply];
    return here->finisher && is_legal(&work->game.board, here->finisher) &&
           finishes(work, here, here->finisher);
}

/* One man who arrives stops at most one step of each enemy, unless that is a pyramid. */
static bool could_be_left_without_a_move(const board *b, int side) {
    move moves[MAX_MOVES];
    for (uint64_t men = b->army[side] & ~man_bit(b->pyramid[side]); men;) {
        int steps = 0;
        for (int i = 0, count = moves_of_man(b, pop_man(&men), moves); i < count; i++)
            steps += kind_of(moves[i]) == MARCH || kind_of(moves[i]) == FLIGHT;
        if (steps >= 2)
            return false;
    }
    return true;
}

bool wins_at_once(prover *proofs, int ply) {
    searcher *work = proofs->work;
    const board *b = &work->game.board;
    frame *here = &work->frames[ply];
    frame_enter(work, ply);
    const threats *own = frame_threats(work, here, b->side);
    for (int i = 0; i < own->count; i++)
        if (finishes(work, here, own->captures[i]))
            return true;

    /* A move that takes nothing wins only by a triumph, or by leaving the enemy no move. */
    bool may_triumph = b->variant->triumph && b->pyramid[!b->side] == NOBODY &&
                       count_squares(b->men[b->side] & b->variant->enemy_camp[b->side]) >= 2;
    uint64_t men = may_triumph || b->earned[b->side] || could_be_left_without_a_move(b, !b->side)
                       ? b->army[b->side]
                       : own->unlisted;

    move moves[MAX_MOVES];
    while (men)
        for (int i = 0, count = moves_of_man(b, pop_man(&men), moves); i < count; i++)
            if (finishes(work, here, moves[i]))
                return true;
    return false;
}
