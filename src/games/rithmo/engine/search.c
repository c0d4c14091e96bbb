/* Principal-variation search, with quiescence on captures. With about a hundred moves in each
 * position it must be selective, so its wins and losses are opinions: prove.c proves them. */
#include "games/rithmo/engine/search.h"

enum {
    CHECK_EVERY = 256,
    DEEPEST_QUIESCENCE = 6,
    MAX_TRIED = 24,
    LAZY_MARGIN = 30,
    DELTA_MARGIN = 300
};

void searcher_start(searcher *work, search_shared *shared, const battle *game) {
    const board *b = &game->board;
    memset(work, 0, offsetof(searcher, frames));
    work->shared = shared;
    work->game = *game;
    work->leads = true;

    work->visits[b->hash % VISIT_SLOTS] = 1;
    for (int back = repeatable_plies(b); back > 0; back--)
        work->visits[game->history[(b->ply - back) % HISTORY] % VISIT_SLOTS] = 1;

    for (frame *here = work->frames; here <= work->frames + MAX_PLY; here++)
        here->killers[0] = here->killers[1] = 0;
    work->frames[0].pressure[ODD] = work->frames[0].pressure[EVEN] = 0;
    relation_cache_reset(&work->related, b);
    frame_enter(work, 0);
}

void frame_enter(searcher *work, int ply) {
    const board *b = &work->game.board;
    frame *here = &work->frames[ply];
    here->surveyed[ODD] = here->surveyed[EVEN] = false;
    here->duels = here->own_duels;
    if (ply == 0) {
        for (int side = ODD; side <= EVEN; side++)
            list_duels(relations_of(&work->related, b), b, side, &here->own_duels[side]);
        return;
    }

    const frame *last = here - 1;
    uint64_t taken = 0;
    for (int i = 0; i < last->record.count; i++)
        taken |= man_bit(last->record.captures[i].victim);

    /* After a standing capture that moves nobody, this is a victim or nobody at all. */
    uint64_t mover = last->played ? man_bit(b->at[move_to(last->played)]) & ~man_bit(NOBODY) : 0;
    here->changed = taken | mover;

    if (!taken)
        here->duels = last->duels;
    for (int side = ODD; taken && side <= EVEN; side++)
        update_duels(relations_of(&work->related, b), b, side, &last->duels[side], taken,
                     &here->own_duels[side]);
}

bool must_stop(searcher *work) {
    search_shared *shared = work->shared;
    if (++work->nodes < work->next_check)
        return work->stopped;
    uint64_t all = work->nodes * (uint64_t)shared->threads, limit = shared->budget.job.nodes;
    work->next_check = work->nodes + (limit > all ? MIN(CHECK_EVERY, limit - all) : CHECK_EVERY);
    if (!work->leads)
        work->stopped = __atomic_load_n(&shared->stop, __ATOMIC_RELAXED);
    else if (work->may_stop && !work->stopped)
        work->stopped = budget_spent(&shared->budget, all);
    return work->stopped;
}

/* A line that comes back to one of its own positions could do so again, and is as good as drawn. A
 * position from before the search is drawn only at its third time, though a player that is ahead
 * does well to shun its second. */
static bool repeats(const searcher *work, int ply) {
    const battle *game = &work->game;
    const board *b = &game->board;
    int times = work->visits[b->hash % VISIT_SLOTS] ? repetitions(game) : 0;
    if (times != 1 || work->shared->view.boldness)
        return times > 0;

    for (int back = 4; back < ply && back <= repeatable_plies(b); back += 2)
        if (game->history[(unsigned)(b->ply - back) % HISTORY] == b->hash)
            return true;
    return false;
}

/* A bold engine plays on rather than take a draw in a level position. */
static bool is_over(const searcher *work, int ply, int *score) {
    const board *b = &work->game.board;
    const outlook *view = &work->shared->view;
    int contempt = work->shared->contempt;
    *score = b->won_by ? ply - WIN : b->side == view->bold_side ? -contempt : contempt;
    return b->won_by || b->quiet >= QUIET_LIMIT || b->ply >= PLY_LIMIT || repeats(work, ply);
}

static int judge_standing(searcher *work, int ply) {
    const search_shared *shared = work->shared;
    const board *b = &work->game.board;
    frame *here = &work->frames[ply];
    here->follows = ply > 1 && !here[-1].record.count;
    here->standing = here->follows
                         ? update_standing(&shared->view, b, here[-1].standing, here[-1].played)
                         : evaluate_standing(&shared->view, b);
    uint64_t seed = b->hash ^ shared->seed;
    int error = shared->noise
                    ? (int)random_below(&seed, 2 * (uint32_t)shared->noise + 1) - shared->noise
                    : 0;
    return (here->standing + evaluate_plans(&shared->view, b)) / WEIGHT_SCALE + error;
}

static int judge_threats(searcher *work, frame *here, int side) {
    frame_threats(work, here, side);
    return here->pressure[side] =
               evaluate_threats(&work->shared->view, &work->game.board, side, &here->found[side]);
}

static void extend_line(frame *here, move m) {
    here->best.moves[0] = m;
    here->best.length = here[1].best.length + 1;
    memcpy(here->best.moves + 1, here[1].best.moves, (size_t)here[1].best.length * sizeof(move));
}

static int try_captures(searcher *work, int ply, int left, int best, int alpha, int beta);

/* Threats are dear to find, so those of the last position stand in while the score is clear. */
static int quiesce(searcher *work, int ply, int left, int alpha, int beta) {
    frame *here = &work->frames[ply];
    int best = 0;
    here->best.length = 0;
    if (must_stop(work) || is_over(work, ply, &best))
        return work->stopped ? 0 : best;

    /* Stand pat, lazily. */
    int side = work->game.board.side, standing = judge_standing(work, ply);
    const int *before = here[-1].pressure;
    best = standing + before[side] - before[!side] - LAZY_MARGIN;
    if (ply > 1 && best >= beta)
        return best;

    /* Delta pruning: no likely capture would make up the loss. */
    if (ply > 1 && abs(alpha) < SURE && standing + DELTA_MARGIN <= alpha)
        return standing + DELTA_MARGIN;

    /* The enemy's threats only lower the score, so they are left out if it is too low already. */
    frame_enter(work, ply);
    best = standing + judge_threats(work, here, side);
    bool captures = may_capture(&here->found[side]) && left && ply < MAX_PLY - 1;
    int hoped = best - (here->follows ? before[!side] : 0) + LAZY_MARGIN / 2;
    if (ply > 1 && hoped <= alpha) {
        here->pressure[!side] = before[!side];
        here->found[!side].threatened = here->found[!side].reach = 0;
        best = hoped;
    } else {
        best -= judge_threats(work, here, !side);
    }
    return best >= beta || !captures ? best : try_captures(work, ply, left, best, alpha, beta);
}

static int try_captures(searcher *work, int ply, int left, int best, int alpha, int beta) {
    frame *here = &work->frames[ply];
    picker moves;
    picker_start(&moves, work, here, 0);

    for (move m; best < beta && (m = picker_next(&moves, true)) && moves.forcing;) {
        here->played = m;
        make_move(&work->game, m, &here->record);
        int score = -quiesce(work, ply + 1, left - 1, -beta, -MAX(alpha, best));
        unmake_move(&work->game, m, &here->record);
        if (score > best) {
            best = score;
            extend_line(here, m);
        }
    }
    return best;
}

/* The table holds wins as distances from the position, not from the root. */
static int shifted(int score, int plies) {
    return score >= SURE ? score + plies : score <= -SURE ? score - plies : score;
}

static int search(searcher *work, int ply, int depth, int alpha, int beta);

/* Whether the side to move is so far ahead that even passing would do. */
static bool can_afford_to_pass(searcher *work, int ply, int depth, int beta) {
    frame *here = &work->frames[ply];
    board *b = &work->game.board;
    if (depth < 2 || here->score < beta || !here[-1].played || count_bits(b->army[b->side]) < 4)
        return false;
    int quiet = b->quiet, reduction = 3 + depth / 4;
    here->played = 0;
    here->record.count = 0;
    b->quiet = 0; /* no repetition reaches back past a pass */
    board_pass(b);
    int score = -search(work, ply + 1, depth - reduction, -beta, 1 - beta);
    board_pass(b);
    b->quiet = quiet;
    return score >= beta;
}

static int log2_of(int n) {
    return 31 - __builtin_clz((unsigned)n);
}

/* Searches the move that has just been made: first shallow and narrow, if it comes late. */
static int search_made(searcher *work, int ply, int depth, int alpha, int beta, int index,
                       bool forcing) {
    if (index > 0) {
        bool captures = work->frames[ply].record.count > 0 && (forcing || ply == 0);
        int reduction = (log2_of(depth * depth) * log2_of((index + 1) * (index + 1)) + 8) / 14;
        reduction = captures ? 0 : reduction - forcing - (beta - alpha > 1);
        reduction = MAX(0, MIN(reduction, depth - 2));
        int score = -search(work, ply + 1, depth - 1 - reduction, -alpha - 1, -alpha);
        if (score > alpha && reduction)
            score = -search(work, ply + 1, depth - 1, -alpha - 1, -alpha);
        if (score <= alpha || score >= beta)
            return score;
    }
    return -search(work, ply + 1, depth - 1, -beta, -alpha);
}

static void learn(searcher *work, frame *here, move best, const move *tried, int count, int depth) {
    int bonus = MIN(40 * depth * depth, 1600);
    if (here->killers[0] != best) {
        here->killers[1] = here->killers[0];
        here->killers[0] = best;
    }
    reward_move(work, best, bonus);
    for (int i = 0; i < MIN(count, MAX_TRIED); i++)
        reward_move(work, tried[i], -bonus / 2);
}

/* Right unless the move captures or changes a mark. */
static uint64_t likely_hash(const board *b, move m) {
    return b->hash ^ SIDE_KEY ^ step_key(b, move_from(m), move_to(m));
}

static int search_moves(searcher *work, int ply, int depth, int alpha, int beta, move *hash_move) {
    frame *here = &work->frames[ply];
    picker moves;
    picker_start(&moves, work, here, *hash_move);
    move tried[MAX_TRIED];
    int best = ply - WIN, index = 0, enough = (beta - alpha > 1 ? 20 : 10) + 4 * depth * depth;
    *hash_move = 0;
    for (move m; best < beta && !work->stopped && (m = picker_next(&moves, false)); index++) {
        bool safe = best > -SURE && index > 0;
        if (safe && (index >= enough ||
                     (!moves.forcing && depth <= 3 && here->score + 40 * depth <= alpha)))
            break;
        here->played = m;
        if (depth > 1)
            table_prefetch(&work->shared->table, likely_hash(&work->game.board, m));
        make_move(&work->game, m, &here->record);
        int score = search_made(work, ply, depth, MAX(alpha, best), beta, index, moves.forcing);
        unmake_move(&work->game, m, &here->record);
        if (score > MAX(alpha, best)) {
            *hash_move = m;
            extend_line(here, m);
        }
        best = MAX(best, score);
        if (best >= beta && !here->record.count)
            learn(work, here, m, tried, index, depth);
        if (index < MAX_TRIED)
            tried[index] = m;
    }
    return best;
}

static int search(searcher *work, int ply, int depth, int alpha, int beta) {
    if (depth <= 0 || ply >= MAX_PLY - 1)
        return quiesce(work, ply, DEEPEST_QUIESCENCE, alpha, beta);
    frame *here = &work->frames[ply];
    const board *b = &work->game.board;
    int score;
    here->best.length = 0;
    if (must_stop(work) || is_over(work, ply, &score))
        return work->stopped ? 0 : score;
    if (alpha >= WIN - ply - 1) /* a quicker win is known */
        return alpha;
    bool narrow = beta - alpha == 1, known;
    int standing = judge_standing(work, ply); /* while the table's entry is on its way */
    table_entry entry = table_read(&work->shared->table, b->hash, &known);
    score = shifted(entry.score, -ply);
    if (known && narrow && entry.depth >= depth &&
        entry.bound & (score >= beta ? LOWER_BOUND : UPPER_BOUND))
        return score;

    frame_enter(work, ply);
    here->score =
        standing + judge_threats(work, here, b->side) - judge_threats(work, here, !b->side);
    if (narrow && abs(beta) < SURE) {
        bool threatened = may_capture(&here->found[!b->side]);
        if (depth <= 4 && here->score - 30 * depth - (threatened ? 60 : 0) >= beta)
            return here->score;
        if (depth == 1 && !threatened && !may_capture(&here->found[b->side]) &&
            here->score + 25 <= alpha)
            return here->score;
        if (can_afford_to_pass(work, ply, depth, beta))
            return beta;
    }
    move hash_move = known ? entry.move : 0;
    depth -= depth >= 4 && !hash_move;
    work->visits[b->hash % VISIT_SLOTS]++;
    score = search_moves(work, ply, depth, alpha, beta, &hash_move);
    work->visits[b->hash % VISIT_SLOTS]--;
    bound kind = score >= beta ? LOWER_BOUND : score > alpha ? EXACT_BOUND : UPPER_BOUND;
    if (!work->stopped)
        table_write(&work->shared->table, b->hash,
                    (table_entry){(uint16_t)hash_move, (int16_t)shifted(score, ply), (uint8_t)depth,
                                  (uint8_t)kind});
    return score;
}

int search_move(searcher *work, move m, int depth, int alpha, int beta, int index) {
    frame *root = &work->frames[0];
    root->played = m;
    make_move(&work->game, m, &root->record);
    int score = search_made(work, 0, depth, alpha, beta, index, false);
    unmake_move(&work->game, m, &root->record);
    return score;
}
