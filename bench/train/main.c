/* Trains the engine's evaluation on its own games, and prints a new file of weights.
 *
 *   train afresh|onward ROUNDS GAMES NODES SEED PRESET... > weights.c
 *
 * That is assault_weights.c if men assault under the first preset, and otherwise danger_weights.c.
 * Each round plays games with the weights so far, under each of the presets in turn, and then fits
 * the weights to the later rounds' positions. The result does not depend on the number of cores. */
#include "train.h"

static const char usage[] =
    "usage: train afresh|onward ROUNDS GAMES NODES SEED PRESET... > weights.c";

static bool has_assaults(const char *preset) {
    arithmo_rules *rules = open_preset(preset, NULL);
    bool assault = ((const rithmo_variant *)rules->variant)->assault;
    arithmo_rules_close(rules);
    return assault;
}

int main(int count, char **words) {
    enum { FIRST_PRESET = 6 };
    schedule course = {.presets = words + FIRST_PRESET, .preset_count = count - FIRST_PRESET};
    require(course.preset_count >= 1 && course.preset_count <= MAX_PRESETS &&
                (same_word(words[1], "afresh") || same_word(words[1], "onward")) &&
                arithmo_read_count(words[2], &course.rounds, NULL) &&
                arithmo_read_count(words[3], &course.games, NULL) &&
                arithmo_read_count(words[4], &course.nodes, NULL) &&
                arithmo_read_count(words[5], &course.seed, NULL) && course.games,
            usage);
    course.onward = same_word(words[1], "onward");

    if (has_assaults(course.presets[0]))
        train_assaults(course);
    else
        train_dangers(course);
    return 0;
}
