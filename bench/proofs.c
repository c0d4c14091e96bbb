/* How many forced wins are proved in two seconds, on one thread.
 *
 *   proofs RULES GAMES
 *
 * The positions are the winner's last few, in games of the engine against itself. One counts as a
 * forced win if the search sees a win within LONGEST plies, or a proof finds one. */
#include "arithmo/arithmo.h"
#include "base/base.h"

#include <time.h>

enum { LONGEST = 11, OPENING = 4, GAME_NODES = 4000, PROOF_MS = 2000, UNPROVED = 9900 };

static void require(bool ok) {
    if (!ok) {
        fputs("usage: proofs RULES GAMES\n", stderr);
        exit(2);
    }
}

static double milliseconds(void *context) {
    (void)context;
    return (double)clock() * 1000 / CLOCKS_PER_SEC;
}

static arithmo_session *play(arithmo_rules *rules, uint64_t seed) {
    arithmo_session *game = arithmo_session_new(rules, NULL, NULL);
    arithmo_text move = {0};
    arithmo_job job = {.threads = 1, .nodes = GAME_NODES};
    require(game);
    while (arithmo_session_status(game).result == ARITHMO_NONE) {
        int level = arithmo_session_length(game) < OPENING ? 1 : ARITHMO_LEVELS;
        require(arithmo_choose(arithmo_session_position(game), level, random_next(&seed), &job,
                               &move, NULL) &&
                arithmo_session_play(game, move.data, NULL, NULL));
    }
    arithmo_text_free(&move);
    return game;
}

/* Both counts are by the win's length. */
static void try_position(const arithmo_position *position, int *seen, int *proved) {
    arithmo_job job = {.threads = 1, .time_ms = PROOF_MS, .clock = milliseconds, .lines = 1};
    arithmo_solution solution = {0};
    require(arithmo_rank(position, &job, &solution, NULL));

    arithmo_value value = solution.value;
    bool wins = value.outcome == ARITHMO_WIN;
    int64_t plies = !wins                  ? UNPROVED - value.estimate
                    : value.remoteness < 0 ? value.estimate
                                           : value.remoteness;
    if (plies <= LONGEST) {
        seen[plies]++;
        proved[plies] += wins;
    }
    arithmo_solution_free(&solution);
}

int main(int count, char **words) {
    uint64_t games = 0;
    require(count == 3 && arithmo_read_count(words[2], &games, NULL));
    arithmo_rules *rules = arithmo_rules_open("rithmo", words[1], NULL);
    require(rules);

    int seen[LONGEST + 1] = {0}, proved[LONGEST + 1] = {0};
    for (uint64_t seed = 1; seed <= games; seed++) {
        arithmo_session *game = play(rules, seed);
        size_t length =
            arithmo_session_status(game).result == ARITHMO_DRAWN ? 0 : arithmo_session_length(game);
        for (size_t back = 3; back <= MIN(length, LONGEST); back += 2) {
            require(arithmo_session_rewind(game, length - back, NULL));
            try_position(arithmo_session_position(game), seen, proved);
        }
        arithmo_session_free(game);
    }

    for (int plies = 1; plies <= LONGEST; plies += 2)
        printf("%2d plies: %d of %d proved\n", plies, proved[plies], seen[plies]);
    arithmo_rules_close(rules);
    return 0;
}
