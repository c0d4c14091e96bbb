/* Trains the engine's evaluation on its own games, and prints a new file of weights.
 *
 *   train afresh|onward ROUNDS GAMES NODES SEED PRESET... > weights.c
 *
 * Each round plays games with the weights so far, under each of the presets in turn, and then fits
 * the weights to the later rounds' positions. The result does not depend on the number of cores. */
#include "train.h"

#include "arithmo/arithmo.h"

enum { PASSES = 4, MOST_DRAWS = 3000000 };

static const char usage[] =
    "usage: train afresh|onward ROUNDS GAMES NODES SEED PRESET... > weights.c";

typedef struct {
    uint64_t rounds, games, nodes, seed;
    char **presets;
    int preset_count;
    weights weight;
    network net;
    sample *samples;
    size_t count, capacity;
} training;

void require(bool ok, const char *complaint) {
    if (!ok) {
        fprintf(stderr, "%s\n", complaint);
        exit(1);
    }
}

static arithmo_rules *open_preset(const char *preset) {
    char settings[64];
    snprintf(settings, sizeof settings, "preset=%s", preset);
    arithmo_rules *rules = arithmo_rules_open("rithmomachia", settings, NULL);
    require(rules && engine_of(rules->variant, NULL), usage);
    return rules;
}

/* Each game has a place of its own for its samples, and the gaps are closed afterwards. */
static void play_round(training *work) {
    int *lengths = allocate(work->games, sizeof *lengths, NULL);
    require(lengths && reserve(&work->samples, &work->capacity,
                               work->count + work->games * LONGEST_GAME, sizeof(sample)),
            "out of memory");
    sample *places = work->samples + work->count;
    uint64_t seed = random_next(&work->seed);

#pragma omp parallel
    {
        arithmo_rules *rules[MAX_PRESETS];
        for (int i = 0; i < work->preset_count; i++) {
            rules[i] = open_preset(work->presets[i]);
            engine_of(rules[i]->variant, NULL)->weight = &work->weight;
        }

#pragma omp for schedule(dynamic)
        for (uint64_t game = 0; game < work->games; game++)
            lengths[game] = play_game(rules[game % (uint64_t)work->preset_count]->variant,
                                      work->nodes, mix(seed + game), places + game * LONGEST_GAME);

        for (int i = 0; i < work->preset_count; i++)
            arithmo_rules_close(rules[i]);
    }

    for (uint64_t game = 0; game < work->games; game++) {
        memmove(work->samples + work->count, places + game * LONGEST_GAME,
                (size_t)lengths[game] * sizeof(sample));
        work->count += (size_t)lengths[game];
    }
    free(lengths);
}

static void print_row(const int16_t *numbers, int count) {
    for (int i = 0; i < count; i++)
        printf("%s%d", i ? ", " : "{", numbers[i]);
    puts("},");
}

static void print_network(const network *net) {
    puts("static const network net = {\n.rows = {");
    for (int input = 0; input < INPUTS; input++)
        print_row(net->rows[input], HIDDEN);
    printf("},\n.biases = ");
    print_row(net->biases, HIDDEN);
    puts(".outputs = {");
    for (int role = 0; role < ROLES; role++)
        print_row(net->outputs[role], HIDDEN);
    puts("},\n};\n");
}

static void print_weights(const char *name, const weights *weight) {
    puts("/* Written by bench/train. */\n#include \"games/rithmo/engine/weights.h\"\n\n// "
         "clang-format off");
    print_network(weight->net);

    printf("const weights %s_weights = {\n", name);
    printf(".progress = %d, .urgency = %d, .army = %d, .triumph = %d,\n", weight->progress,
           weight->urgency, weight->army, weight->triumph);
    printf(".tempo = %d, .layer = %d,\n", weight->tempo, weight->layer);
    puts(".by_rank = {");
    for (int kind = 0; kind < KINDS; kind++)
        print_row(weight->by_rank[kind], RANKS);
    puts("},\n.by_file = {");
    for (int kind = 0; kind < KINDS; kind++)
        print_row(weight->by_file[kind], FILES / 2);
    puts("},\n.net = &net,\n};");
}

int main(int count, char **words) {
    enum { FIRST_PRESET = 6 };
    static training work;
    work.presets = words + FIRST_PRESET;
    work.preset_count = count - FIRST_PRESET;
    require(work.preset_count >= 1 && work.preset_count <= MAX_PRESETS &&
                (same_word(words[1], "afresh") || same_word(words[1], "onward")) &&
                arithmo_read_count(words[2], &work.rounds, NULL) &&
                arithmo_read_count(words[3], &work.games, NULL) &&
                arithmo_read_count(words[4], &work.nodes, NULL) &&
                arithmo_read_count(words[5], &work.seed, NULL) && work.games,
            usage);

    arithmo_rules *first = open_preset(work.presets[0]);
    const weights *present = engine_of(first->variant, NULL)->weight;
    arithmo_rules_close(first);
    work.weight = *present;
    model *fitted =
        model_new(same_word(words[1], "onward") && present->net ? present : NULL, work.seed);
    model_round(fitted, &work.weight, &work.net);

    for (uint64_t round = 1; round <= work.rounds; round++) {
        size_t known = work.count;
        play_round(&work);
        double unseen = model_error(fitted, work.samples + known, work.count - known);

        /* The first third of the games were played too badly to keep. */
        size_t kept = work.count - known / 3;
        model_fit(fitted, work.samples + known / 3, kept, MIN(PASSES * kept, MOST_DRAWS),
                  random_next(&work.seed));
        model_round(fitted, &work.weight, &work.net);
        fprintf(stderr,
                "round %" PRIu64
                ": %zu positions; the error on its own was %.1f, and is now %.1f\n",
                round, work.count, unseen,
                model_error(fitted, work.samples + known, work.count - known));
    }

    print_weights(present == &close_weights ? "close" : "assault", &work.weight);
    free(fitted);
    free(work.samples);
    return 0;
}
