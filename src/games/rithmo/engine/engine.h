/* The Rithmomachia engine, as the game's `solve` and `choose`. */
#ifndef GAMES_RITHMO_ENGINE_ENGINE_H
#define GAMES_RITHMO_ENGINE_ENGINE_H

#include "games/rithmo/engine/search.h"

/* What is kept from one search to the next, with the variant. None of it changes a result. */
typedef struct engine {
    distances distance;
    search_shared shared;
    const int *weights;
} engine;

typedef struct {
    int lines;     /* how many moves get a true score */
    bool analyses; /* judge both sides alike, and spend part of the budget on proofs */
    int noise;
    uint64_t seed;
} thinking_style;

/* think.c */
engine *engine_of(const rithmo_variant *variant, arithmo_error *error);
/* Takes NULL. */
void engine_free(engine *kept);
/* Ranks the best moves of a game that goes on. */
bool engine_think(const battle *game, const thinking_style *style, const arithmo_job *job,
                  arithmo_solution *solution, arithmo_error *error);

/* levels.c */
bool rithmo_solve(const void *state, const arithmo_job *job, arithmo_solution *solution,
                  arithmo_error *error);
bool rithmo_choose(const void *state, int level, uint64_t seed, const arithmo_job *job,
                   arithmo_text *chosen, arithmo_error *error);

#endif
