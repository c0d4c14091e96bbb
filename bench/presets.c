/* How much slower each preset of Rithmomachia is than the default rules, for each move that perft
 * makes and for each node of a search. The presets take turns position by position, so that a slow
 * spell of the machine falls on all alike. */
#include "arithmo/arithmo.h"
#include "games/rithmo/variant.h"

#include <time.h>

enum { MAX_PRESETS = 16, ROUNDS = 5, GAMES = 6, PLIES_APART = 6, NODES = 30000, PERFTS = 5 };

typedef struct {
    double nanoseconds, count;
} total;

typedef struct {
    arithmo_position *positions[GAMES];
    total moves, nodes;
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

static void time_perft(const arithmo_position *position, total *moves) {
    double started = nanoseconds();
    for (int i = 0; i < PERFTS; i++) {
        uint64_t count;
        require(arithmo_perft(position, 2, &(arithmo_job){.threads = 1}, &count, NULL));
        moves->count += (double)count;
    }
    moves->nanoseconds += nanoseconds() - started;
}

static void keep_nodes(void *context, const arithmo_solution *so_far) {
    *(uint64_t *)context = so_far->nodes;
}

static void time_search(const arithmo_position *position, total *nodes) {
    uint64_t count = 0;
    arithmo_job job = {.threads = 1, .nodes = NODES, .thinking = keep_nodes, .context = &count};
    arithmo_text chosen = {0};
    double started = nanoseconds();
    require(arithmo_choose(position, ARITHMO_LEVELS, 0, &job, &chosen, NULL));

    nodes->nanoseconds += nanoseconds() - started;
    nodes->count += (double)count;
    arithmo_text_free(&chosen);
}

static void print_beside(total timed, total usual) {
    double each = timed.nanoseconds / timed.count;
    printf(" %10.0f %6.1f", each, each / (usual.nanoseconds / usual.count));
}

int main(void) {
    static subject subjects[MAX_PRESETS];
    const subject *usual = subjects;
    int count = 0;
    for (; rithmo_presets[count].name; count++) {
        arithmo_rules *rules = arithmo_rules_open("rithmo", rithmo_presets[count].settings, NULL);
        require(rules);
        for (int game = 0; game < GAMES; game++)
            subjects[count].positions[game] = played_out(rules, game);
        arithmo_rules_close(rules);
        usual = strcmp(rithmo_presets[count].name, "default") ? usual : &subjects[count];
    }

    for (int turn = 0; turn < ROUNDS * GAMES; turn++)
        for (subject *timed = subjects; timed < subjects + count; timed++) {
            time_perft(timed->positions[turn % GAMES], &timed->moves);
            time_search(timed->positions[turn % GAMES], &timed->nodes);
        }

    puts("preset       ns a move  ratio  ns a node  ratio");
    for (int i = 0; i < count; i++) {
        printf("%-11s", rithmo_presets[i].name);
        print_beside(subjects[i].moves, usual->moves);
        print_beside(subjects[i].nodes, usual->nodes);
        putchar('\n');
    }
    return 0;
}
