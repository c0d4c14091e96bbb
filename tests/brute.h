/* Outcome and remoteness from a game's legal moves alone, for positions of a few small heaps. */
#ifndef TESTS_BRUTE_H
#define TESTS_BRUTE_H

#include "support.h"

enum { BRUTE_SLOTS = 1 << 14 };

typedef struct {
    struct {
        char position[40];
        arithmo_value value;
    } slots[BRUTE_SLOTS];
} brute;

static arithmo_value brute_value(brute *memo, const arithmo_position *position) {
    char text[40];
    snprintf(text, sizeof text, "%s", written(position));
    uint64_t at = 0;
    for (const char *c = text; *c; c++)
        at = mix(at + (uint64_t)*c);
    while (memo->slots[at %= BRUTE_SLOTS].position[0] &&
           strcmp(memo->slots[at].position, text) != 0)
        at++;
    if (memo->slots[at].position[0])
        return memo->slots[at].value;
    memcpy(memo->slots[at].position, text, sizeof text);
    arithmo_list moves = {0};
    OK(arithmo_position_moves(position, SIZE_MAX, &moves, NULL, &error));
    int64_t quickest = INT64_MAX, slowest = -1;
    for (size_t i = 0; i < moves.count; i++) {
        arithmo_position *next = arithmo_position_after(position, moves.items[i], &error);
        OK(next);
        arithmo_value after = brute_value(memo, next);
        slowest = MAX(slowest, after.remoteness);
        quickest = after.outcome == ARITHMO_LOSS ? MIN(quickest, after.remoteness) : quickest;
        arithmo_position_free(next);
    }
    arithmo_status status = arithmo_position_status(position);
    bool wins = moves.count ? quickest != INT64_MAX : (int)status.result == status.to_move;
    arithmo_list_free(&moves);
    return memo->slots[at].value = (arithmo_value){
               wins ? ARITHMO_WIN : ARITHMO_LOSS, 1 + (quickest != INT64_MAX ? quickest : slowest)};
}

/* The solver must agree on the position and on every move. */
static void check_by_brute_force(const char *game, const char *settings, const char *text) {
    brute *memo = calloc(1, sizeof *memo);
    arithmo_position *position = position_of(game, settings, text);
    arithmo_solution solution = solved(game, settings, text);
    arithmo_value expected = brute_value(memo, position);
    CHECK(solution.value.outcome == expected.outcome &&
              solution.value.remoteness == expected.remoteness,
          "%s %s under %s", game, text, settings);
    uint64_t moves;
    OK(arithmo_perft(position, 1, NULL, &moves, &error));
    assert_int_equal(solution.count, moves);
    for (size_t i = 0; i < solution.count; i++) {
        arithmo_position *next = arithmo_position_after(position, solution.moves[i].move, &error);
        OK(next);
        expected = brute_value(memo, next);
        assert_int_not_equal(solution.moves[i].value.outcome, expected.outcome);
        assert_int_equal(solution.moves[i].value.remoteness, expected.remoteness + 1);
        arithmo_position_free(next);
    }
    arithmo_solution_free(&solution);
    arithmo_position_free(position);
    free(memo);
}

#endif
