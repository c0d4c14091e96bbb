/* How much slower each preset of Rithmomachia is than the default rules, for each move that perft
 * makes and for each node of a search. The presets take turns, and each keeps its best time. */
#include "arithmo/arithmo.h"
#include "games/rithmo/variant.h"

#include <time.h>

enum {
    MAX_PRESETS = 16,
    ROUNDS = 3,
    GAMES = 6,
    PLIES_APART = 6,
    NODES = 30000,
    LEAST_MOVES = 300000
};

typedef struct {
    arithmo_position *positions[GAMES];
    double per_move, per_node; /* in nanoseconds */
} subject;

static void require(bool ok) {
    if (!ok)
        exit(1);
}

static double nanoseconds(void) {
    return (double)clock() * 1e9 / CLOCKS_PER_SEC;
}

/* The start, and then positions further and further into the club level's games. */
static arithmo_position *played_out(arithmo_rules *rules, int game) {
    arithmo_position *position = arithmo_position_read(rules, NULL, NULL);
    arithmo_text chosen = {0};
    require(position);

    for (int ply = 0; ply < game * PLIES_APART; ply++) {
        arithmo_position *next = arithmo_position_copy(position, NULL);
        require(
            next &&
            arithmo_choose(next, 3, (uint64_t)game * 100 + (uint64_t)ply, NULL, &chosen, NULL) &&
            arithmo_position_play(next, chosen.data, NULL, NULL));

        bool over = arithmo_position_status(next).result != ARITHMO_NONE;
        arithmo_position_free(over ? next : position);
        position = over ? position : next;
    }
    arithmo_text_free(&chosen);
    return position;
}

static double time_perft(const subject *timed) {
    uint64_t moves = 0, count;
    double started = nanoseconds();
    while (moves < LEAST_MOVES)
        for (int game = 0; game < GAMES; game++, moves += count)
            require(arithmo_perft(timed->positions[game], 2, &(arithmo_job){.threads = 1}, &count,
                                  NULL));
    return (nanoseconds() - started) / (double)moves;
}

static void keep_nodes(void *context, const arithmo_solution *so_far) {
    *(uint64_t *)context = so_far->nodes;
}

static double time_search(const subject *timed) {
    uint64_t nodes = 0, count;
    arithmo_job job = {.threads = 1, .nodes = NODES, .thinking = keep_nodes, .context = &count};
    arithmo_text chosen = {0};
    double started = nanoseconds();
    for (int game = 0; game < GAMES; game++, nodes += count)
        require(arithmo_choose(timed->positions[game], ARITHMO_LEVELS, 0, &job, &chosen, NULL));

    arithmo_text_free(&chosen);
    return (nanoseconds() - started) / (double)nodes;
}

int main(void) {
    static subject subjects[MAX_PRESETS];
    const subject *usual = subjects;
    int count = 0;
    for (; rithmo_presets[count].name; count++) {
        arithmo_rules *rules = arithmo_rules_open("rithmo", rithmo_presets[count].settings, NULL);
        require(rules);
        subjects[count].per_move = subjects[count].per_node = 1e9;
        for (int game = 0; game < GAMES; game++)
            subjects[count].positions[game] = played_out(rules, game);
        arithmo_rules_close(rules);
        usual = strcmp(rithmo_presets[count].name, "default") ? usual : &subjects[count];
    }

    for (int round = 0; round < ROUNDS; round++)
        for (subject *timed = subjects; timed < subjects + count; timed++) {
            double per_move = time_perft(timed), per_node = time_search(timed);
            timed->per_move = MIN(timed->per_move, per_move);
            timed->per_node = MIN(timed->per_node, per_node);
        }

    puts("preset      ns a move  ratio  ns a node  ratio");
    for (int i = 0; i < count; i++)
        printf("%-11s %9.0f %6.1f %10.0f %6.1f\n", rithmo_presets[i].name, subjects[i].per_move,
               subjects[i].per_move / usual->per_move, subjects[i].per_node,
               subjects[i].per_node / usual->per_node);
    return 0;
}
