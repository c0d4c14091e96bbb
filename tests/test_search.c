/* The Rithmomachia engine: its proofs and its limits. */
#include "games/rithmo/engine/engine.h"
#include "games/rithmo/rithmo.h"
#include "support.h"

/* Plain minimax: 100 - n for a win in n plies, the opposite for a loss, and otherwise 0. */
static int minimax(battle *game, int depth) {
    ending end = ending_of(game);
    if (end != GOES_ON || depth == 0)
        return end == VICTORY || end == NO_MOVE ? -100 : 0;
    move moves[MAX_MOVES];
    undo record;
    int best = -100;
    for (int i = 0, count = list_moves(&game->board, moves); i < count; i++) {
        make_move(game, moves[i], &record);
        int score = -minimax(game, depth - 1);
        unmake_move(game, moves[i], &record);
        best = MAX(best, score - (score > 0) + (score < 0));
    }
    return best;
}

TEST(exact_results_are_those_of_plain_minimax) {
    int found[5] = {0};
    for (uint64_t seed = 0; seed < 48; seed++) {
        arithmo_rules *rules = arithmo_rules_open("rithmo", "victory=bodies:1", &error);
        int depth = seed % 16 == 1 ? 4 : 3;
        arithmo_text start = {0};
        rithmo_deal(rules->variant, seed % 3 ? "within 3" : "escape", 1, seed, &start);
        arithmo_exercise *puzzle =
            seed % 8 ? NULL : arithmo_puzzle(rules, "win-in-two", 1, seed, NULL, &error);
        arithmo_position *position = arithmo_position_read(
            rules, puzzle ? written(arithmo_session_start(puzzle->session)) : start.data, &error);
        arithmo_exercise_free(puzzle);
        arithmo_solution solution = {0};
        OK(arithmo_solve(position, &(arithmo_job){.threads = 1 + seed % 2, .depth = depth},
                         &solution, &error));
        int expected = minimax(position->state, depth);
        assert_int_equal(solution.value.outcome, expected > 0   ? ARITHMO_WIN
                                                 : expected < 0 ? ARITHMO_LOSS
                                                                : ARITHMO_UNKNOWN);
        assert_int_equal(solution.exact, expected != 0);
        if (expected) {
            assert_int_equal(solution.value.remoteness, 100 - abs(expected));
            assert_int_equal(solution.line.count, solution.value.remoteness);
            arithmo_status end;
            OK(status_after(position, &solution.line, &end, &error));
            assert_int_equal((int)end.result == arithmo_position_status(position).to_move,
                             expected > 0);
            found[solution.value.remoteness]++;
        }
        arithmo_solution_free(&solution);
        arithmo_text_free(&start);
        arithmo_position_free(position);
        arithmo_rules_close(rules);
    }
    assert_true(found[1] > 0 && found[3] > 0);
}

static const char *searched(const arithmo_position *position, arithmo_job job, uint64_t *nodes) {
    arithmo_solution solution = {0};
    OK(arithmo_solve(position, &job, &solution, &error));
    assert_true(solution.count > 0 && !solution.exact);
    *nodes = solution.nodes;
    const char *result =
        text_of("%d %d %s", solution.depth, solution.value.estimate, joined(&solution.line));
    arithmo_solution_free(&solution);
    return result;
}

static double ticking(void *ticks) {
    return ++*(int *)ticks;
}

static bool refuse(void *context, const char *task, double share) {
    return false;
}

TEST(a_search_repeats_itself_and_obeys_its_limits) {
    arithmo_position *position = position_of("rithmo", NULL, NULL);
    uint64_t nodes, again;
    int ticks = 0;
    const char *first = searched(position, (arithmo_job){.threads = 1, .nodes = 30000}, &nodes);
    assert_in_range(nodes, 29000, 30010);
    const char *shallow = searched(position, (arithmo_job){.threads = 1, .depth = 3}, &again);
    assert_int_equal(strtol(shallow, NULL, 10), 3);
    assert_string_equal(searched(position, (arithmo_job){.threads = 1, .nodes = 30000}, &again),
                        first);
    assert_int_equal(again, nodes);
    searched(position,
             (arithmo_job){.threads = 3, .time_ms = 50, .clock = ticking, .context = &ticks},
             &nodes);
    assert_in_range(ticks, 50, 55);
    searched(position, (arithmo_job){.threads = 1, .depth = 40, .progress = refuse}, &nodes);
    assert_in_range(nodes, 1, 5000);
    arithmo_position_free(position);
}

MAIN(RUN(exact_results_are_those_of_plain_minimax),
     RUN(a_search_repeats_itself_and_obeys_its_limits))
