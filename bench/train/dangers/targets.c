/* What each man's chance of falling should have been, in each position of a game.
 *
 * It is 1 when he falls, and less by a discount for each ply before. Falls are rare, so by
 * TD(lambda) the target leans mostly on the network's own forecasts of the next few positions. A
 * network that leans less on them plays worse. */
#include "dangers.h"

static const float discount = 0.98F, lambda = 0.3F;

struct replayer {
    relation_cache related;
    roster_cache rosters;
    danger_tables tables;

    /* By ply. */
    board boards[LONGEST_RECORD + 1];
    forecast forecasts[LONGEST_RECORD + 1];
    uint64_t fallen[LONGEST_RECORD];
};

replayer *replayer_new(void) {
    replayer *fresh = allocate(1, sizeof *fresh, NULL);
    require(fresh, "out of memory");
    return fresh;
}

static void relate(replayer *work, const board *b) {
    relation_cache_reset(&work->related, b);
    work->rosters.filled = 0;
}

/* A search's relations are exact only for the pyramids at its root. */
static bool needs_relating(const replayer *work, const board *b) {
    return b->layers[ODD] != work->related.root_layers[ODD] ||
           b->layers[EVEN] != work->related.root_layers[EVEN];
}

static void replay(replayer *work, const rithmo_variant *variant, const played_game *played) {
    battle game = {0};
    const board *b = &game.board;
    board_set_up(&game.board, variant);

    dangers found[2];
    undo record;
    for (int ply = 0;; ply++) {
        if (ply == 0 || needs_relating(work, b)) {
            relate(work, b);
            dangers_reset(&work->tables, b, &found[ply % 2]);
        } else {
            dangers_update(&work->tables, b, played->moves[ply - 1], &record, &found[(ply - 1) % 2],
                           &found[ply % 2]);
        }
        work->boards[ply] = *b;
        forecast_losses(&work->tables, b, &found[ply % 2], &work->forecasts[ply]);
        if (ply == played->length)
            return;

        make_move(&game, played->moves[ply], &record);
        work->fallen[ply] = 0;
        for (int i = 0; i < record.count; i++)
            work->fallen[ply] |= man_bit(record.captures[i].victim);
    }
}

static float chance_of(const replayer *work, int ply, int man) {
    return (float)work->forecasts[ply].chances[man] / CERTAINTY;
}

/* A pyramid's chance is the share of its layers that it loses. */
static float target_of(const replayer *work, int ply, int man, float later) {
    const board *b = &work->boards[ply];
    if (!(work->fallen[ply] >> man & 1))
        return discount * later;
    if (!is_pyramid(b, man))
        return discount;

    int side = side_of(b, man);
    float kept = (float)count_bits(b[1].layers[side]) / (float)count_bits(b->layers[side]);
    return discount * (1 - kept + kept * later);
}

/* Most men are safe, and known to be. Few of those are kept, and each counts for the rest. */
static void offer(replayer *work, int ply, int man, float aim, uint64_t *seed,
                  example_list *lists) {
    float chance = chance_of(work, ply, man);
    float share = MIN(1, 0.02F + 1.5F * chance + 6 * fabsf(aim - chance));
    if ((float)random_below(seed, CERTAINTY) >= share * CERTAINTY)
        return;

    const board *b = &work->boards[ply];
    example_list *list = &lists[kind_of_man(b, man)];
    require(reserve(&list->items, &list->capacity, list->count + 1, sizeof(example)),
            "out of memory");
    example *added = &list->items[list->count++];
    added->target = aim;
    added->weight = 1 / share;
    added->role = side_of(b, man) == b->side ? TO_MOVE : WAITING;

    added->count = 0;
    for (int i = 0, count = list_danger_rows(&work->tables, b, man, added->rows); i < count; i++)
        if (added->rows[i] != EMPTY_ROW)
            added->rows[added->count++] = added->rows[i];
}

void draw_examples(replayer *work, const rithmo_variant *variant, const danger_network *net,
                   const played_game *played, uint64_t seed, example_list *lists) {
    work->tables = (danger_tables){net, &variant->engine->distance, &work->related, &work->rosters};
    replay(work, variant, played);

    float later[MAX_MEN];
    for (int man = 0; man < MAX_MEN; man++)
        later[man] = chance_of(work, played->length, man);

    for (int ply = played->length - 1; ply >= 0; ply--) {
        const board *b = &work->boards[ply];
        if (needs_relating(work, b))
            relate(work, b);

        /* What followed a lapse says nothing of the position before it. One with a capture to make
         * is for the search to judge. */
        for (uint64_t men = b->army[ODD] | b->army[EVEN]; men;) {
            int man = pop_man(&men);
            float aim = target_of(work, ply, man, later[man]);
            if (played->lapses[ply]) {
                later[man] = chance_of(work, ply, man);
            } else if (work->fallen[ply]) {
                later[man] = aim;
            } else {
                later[man] = lambda * aim + (1 - lambda) * chance_of(work, ply, man);
                offer(work, ply, man, aim, &seed, lists);
            }
        }
    }
}
