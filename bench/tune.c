/* Tunes the engine's weights on its own games, and prints a new file of them.
 *
 *   tune ROUNDS GAMES NODES SEED default > close_weights.c
 *   tune ROUNDS GAMES NODES SEED quick fulke2 ... > assault_weights.c
 *
 * Each round plays games with the weights so far, under each of the presets in turn. A quiet
 * position's target is a blend of the later searches' scores and the result, which is far less
 * noisy than the result alone. The weights are then fitted to the targets by logistic regression,
 * and scaled so that a man is worth 100. */
#include "arithmo/arithmo.h"
#include "games/rithmo/engine/engine.h"
#include "games/rithmo/rithmo.h"

#include <math.h>

enum { RANDOM_PLIES = 10, LONGEST_GAME = 400, STEPS = 12 };
static const double scale = 200, decay = 0.97, ridge = 1e-9;

typedef struct {
    int terms[TERM_COUNT];
    double target; /* the chance that the side to move wins */
} sample;

typedef struct {
    sample *items;
    size_t count, capacity;
} samples;

static double chance(double score) {
    return 1 / (1 + exp(-score / scale));
}

static void require(bool ok) {
    if (!ok) {
        fputs("tune: no such preset, or out of memory\n", stderr);
        exit(1);
    }
}

/* False for a position with a capture to make, which its terms do not describe. */
static bool describe(const battle *game, sample *seen) {
    engine *kept = game->board.variant->engine;
    require(engine_prepare(kept, game, false, 1, NULL));
    frame *root = kept->searchers->frames;
    frame_threats(kept->searchers, root, ODD);
    frame_threats(kept->searchers, root, EVEN);

    count_terms(&kept->shared.view, &game->board, root->found, seen->terms);
    return !may_capture(&root->found[game->board.side]);
}

static void play(const rithmo_variant *variant, uint64_t nodes, uint64_t seed, samples *all) {
    static sample seen[LONGEST_GAME];
    bool quiet[LONGEST_GAME];
    battle game = {0};
    board *b = &game.board;
    board_set_up(b, variant);
    arithmo_solution solution = {0};
    move moves[MAX_MOVES], m;
    undo record;
    while (b->ply < RANDOM_PLIES && ending_of(&game) == GOES_ON)
        make_move(&game, moves[random_below(&seed, (uint32_t)list_moves(b, moves))], &record);
    int count = 0;
    for (; count < LONGEST_GAME && ending_of(&game) == GOES_ON; count++) {
        thinking_style style = {1, false, 6, seed};
        require(engine_think(&game, &style, &(arithmo_job){.threads = 1, .nodes = nodes}, &solution,
                             NULL));
        quiet[count] = describe(&game, &seen[count]) && !solution.exact;
        seen[count].target = solution.exact ? (solution.value.outcome - ARITHMO_LOSS) / 2.0
                                            : chance(solution.value.estimate);
        require(read_move(&game, solution.moves[0].move, &m, NULL));
        make_move(&game, m, &record);
    }
    ending end = ending_of(&game);
    double later = end == GOES_ON ? 1 - seen[count - 1].target : end <= NO_MOVE ? 0 : 0.5;
    while (count-- > 0) {
        later = seen[count].target = decay * (1 - later) + (1 - decay) * seen[count].target;
        require(reserve(&all->items, &all->capacity, all->count + 1, sizeof(sample)));
        if (quiet[count])
            all->items[all->count++] = seen[count];
    }
    arithmo_solution_free(&solution);
}

/* One step of Newton's method, by Gauss-Jordan elimination. The ridge holds a term that the games
 * say little about near its old weight. */
static void improve(const samples *all, const int *old, double *weights) {
    double system[TERM_COUNT][TERM_COUNT + 1] = {{0}}, x[TERM_COUNT];
    for (const sample *s = all->items; s < all->items + all->count; s++) {
        double score = 0;
        for (int i = 0; i < TERM_COUNT; i++) {
            x[i] = s->terms[i] / (100 * WEIGHT_SCALE * scale);
            score += x[i] * weights[i] * scale;
        }
        double p = chance(score);
        for (int i = 0; i < TERM_COUNT; i++) {
            for (int j = 0; j < TERM_COUNT; j++)
                system[i][j] += p * (1 - p) * x[i] * x[j];
            system[i][TERM_COUNT] += (s->target - p) * x[i];
        }
    }
    for (int i = 0; i < TERM_COUNT; i++) {
        system[i][i] += ridge * (double)all->count;
        system[i][TERM_COUNT] += ridge * (double)all->count * (old[i] - weights[i]);
    }
    for (int pivot = 0; pivot < TERM_COUNT; pivot++)
        for (int i = 0; i < TERM_COUNT; i++)
            for (int j = TERM_COUNT; i != pivot && j >= pivot; j--)
                system[i][j] -= system[i][pivot] / system[pivot][pivot] * system[pivot][j];
    for (int i = 0; i < TERM_COUNT; i++)
        weights[i] += system[i][TERM_COUNT] / system[i][i];
}

static void fit(const samples *all, int *weights) {
    double fitted[TERM_COUNT];
    for (int i = 0; i < TERM_COUNT; i++)
        fitted[i] = weights[i];
    for (int step = 0; step < STEPS; step++)
        improve(all, weights, fitted);
    double man = fitted[TERM_PROGRESS] + 2 * fitted[TERM_ARMY] + fitted[TERM_URGENCY] / 25;
    for (int i = 0; i < TERM_COUNT; i++)
        weights[i] = (int)lround(fitted[i] * 100 * WEIGHT_SCALE / man);
    fprintf(stderr, "%zu positions; a man fitted as %.0f\n", all->count, man / WEIGHT_SCALE);
}

static void print_term(const char *title, const int *weights, int size) {
    for (int i = 0; i < size; i++)
        printf(i ? "    [TERM_%s + %d] = %d,\n" : "    [TERM_%s%.0d] = %d,\n", title, i,
               weights[i]);
}

static void print_weights(const rithmo_variant *variant, const int *weights) {
    printf("/* Written by bench/tune.c. */\n#include \"games/rithmo/engine/terms.h\"\n\n"
           "const int %s_weights[TERM_COUNT] = {\n",
           variant->assault ? "assault" : "close");
#define PRINT_TERM(name, size) print_term(#name, weights + TERM_##name, size);
    EACH_TERM(PRINT_TERM)
    puts("};");
}

int main(int count, char **words) {
    enum { NUMBERS = 4, MAX_PRESETS = 16 };
    uint64_t numbers[NUMBERS]; /* rounds, games, nodes, seed */
    int presets = count - 1 - NUMBERS;
    for (int i = 0; i < NUMBERS; i++)
        if (presets < 1 || presets > MAX_PRESETS ||
            !arithmo_read_count(words[i + 1], &numbers[i], NULL)) {
            fputs("usage: tune ROUNDS GAMES NODES SEED PRESET... > weights.c\n", stderr);
            return 2;
        }

    int weights[TERM_COUNT];
    arithmo_rules *rules[MAX_PRESETS];
    for (int i = 0; i < presets; i++) {
        char settings[64];
        snprintf(settings, sizeof settings, "preset=%s", words[1 + NUMBERS + i]);
        rules[i] = arithmo_rules_open("rithmomachia", settings, NULL);
        engine *player = rules[i] ? engine_of(rules[i]->variant, NULL) : NULL;
        require(player);
        memcpy(weights, player->weights, sizeof weights);
        player->weights = weights;
    }

    samples all = {0};
    for (uint64_t round = 0; round < numbers[0]; round++) {
        for (uint64_t game = 0; game < numbers[1]; game++)
            play(rules[game % (uint64_t)presets]->variant, numbers[2], random_next(&numbers[3]),
                 &all);
        fit(&all, weights);
    }

    print_weights(rules[0]->variant, weights);
    free(all.items);
    for (int i = 0; i < presets; i++)
        arithmo_rules_close(rules[i]);
    return 0;
}
