/* What the engine keeps between searches, and what it works out before each. */
#include "games/rithmo/engine/engine.h"

enum { BONUS_TO_THREATEN = 60, LARGEST_BONUS = 200 };

engine *engine_of(const rithmo_variant *variant, arithmo_error *error) {
    engine **kept = &((rithmo_variant *)variant)->engine; /* a cache, so no part of the rules */
    if (!*kept && (*kept = allocate(1, sizeof **kept, error))) {
        measure_distances(&(*kept)->distance, variant);
        (*kept)->weight = variant->assault ? &assault_weights : &close_weights;
    }
    return *kept;
}

void engine_free(engine *kept) {
    if (!kept)
        return;
    free(kept->shared.table.slots);
    free(kept->proofs.entries);
    free(kept->searchers);
    free(kept);
}

bool engine_prepare(engine *kept, const battle *game, int daring, int threads,
                    arithmo_error *error) {
    if (threads > kept->searcher_count) {
        searcher *more = allocate((size_t)threads, sizeof *more, error);
        if (!more)
            return false;
        free(kept->searchers);
        kept->searchers = more;
        kept->searcher_count = threads;
    }

    const board *b = &game->board;
    kept->shared.view.weight = kept->weight;
    kept->shared.view.distance = &kept->distance;
    searcher_start(kept->searchers, &kept->shared, game);
    outlook_prepare(&kept->shared.view, b, &kept->distance,
                    relations_of(&kept->searchers->related, b), kept->weight, daring);
    return true;
}

int plan_bonus(searcher *work, move m) {
    const outlook *view = &work->shared->view;
    const board *b = &work->game.board;
    int side = b->side;
    if (!view->triumph_only && !view->plans[side].count)
        return 0;

    int gain = -evaluate_plans(view, b);
    frame_play(work, work->frames, m);
    int percent = view->triumph_only ? 200 : 50; /* of what the step is worth */
    gain = (gain - evaluate_plans(view, b)) * percent / (100 * WEIGHT_SCALE);

    if (b->pyramid[!side] != NOBODY) {
        frame_enter(work, 1);
        bitboard threatened = frame_threats(work, &work->frames[1], side)->threatened;
        gain += threatened & bit(b->square[b->pyramid[!side]]) ? BONUS_TO_THREATEN : 0;
    }

    frame_take_back(work, work->frames);
    return MAX(-LARGEST_BONUS, MIN(LARGEST_BONUS, gain));
}
