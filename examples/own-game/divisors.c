/* A game of your own, solved by the library. A move takes a proper divisor from the number, and
 * whoever is left with 1 has lost. */
#include <arithmo/arithmo.h>

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int number, to_move;
} state;

static void *copy(const void *old) {
    state *twin = malloc(sizeof *twin);
    if (twin)
        *twin = *(const state *)old;
    return twin;
}

static void *read_state(void *variant, const char *text, arithmo_error *error) {
    (void)variant;
    uint64_t number;
    if (!arithmo_read_count(text, &number, NULL) || number < 1 || number > 1000) {
        arithmo_fail(error, ARITHMO_BAD_INPUT, "%s is not from 1 to 1000",
                     arithmo_quote(text).text);
        return NULL;
    }
    void *fresh = copy(&(state){(int)number, 1});
    if (!fresh)
        arithmo_fail(error, ARITHMO_NO_MEMORY, "out of memory");
    return fresh;
}

static void write_state(const void *now, arithmo_text *out) {
    arithmo_text_format(out, "%d", ((const state *)now)->number);
}

static void status(const void *opaque, arithmo_status *out) {
    const state *now = opaque;
    out->to_move = now->to_move;
    if (now->number == 1) {
        out->result = now->to_move == 1 ? ARITHMO_P2_WIN : ARITHMO_P1_WIN;
        out->ending = "1 has no proper divisor";
    }
}

static bool can_leave(const state *now, long left) {
    return left > 0 && left < now->number && now->number % (now->number - left) == 0;
}

static bool moves(const void *now, arithmo_visit *visit, void *context) {
    for (int left = 1; left < ((const state *)now)->number; left++) {
        char move[12];
        snprintf(move, sizeof move, "%d", left);
        if (can_leave(now, left) && !visit(context, move))
            break;
    }
    return true;
}

static bool play(void *opaque, const char *typed, arithmo_turn *turn, arithmo_error *error) {
    state *now = opaque;
    char *end;
    long left = strtol(typed, &end, 10);
    if (*end || !can_leave(now, left))
        return arithmo_fail(error, ARITHMO_BAD_INPUT, "%s does not take a proper divisor",
                            arithmo_quote(typed).text);
    if (turn) {
        arithmo_text_format(&turn->move, "%ld", left);
        arithmo_text_format(&turn->account, "takes %ld", now->number - left);
    }
    *now = (state){(int)left, 3 - now->to_move};
    return true;
}

static uint64_t key(const void *now) {
    return (uint64_t)((const state *)now)->number;
}

static const arithmo_game divisors = {
    .name = "divisors",
    .title = "Divisors",
    .summary = "Take a proper divisor from the number.",
    .sides = {"Player 1", "Player 2"},
    .start = "12",
    .how_to_move = "Type the number that you leave.",
    .read = read_state,
    .copy = copy,
    .destroy = free,
    .write = write_state,
    .status = status,
    .moves = moves,
    .play = play,
    .key = key,
};

int main(int count, char **words) {
    arithmo_error error;
    arithmo_solution solution = {0};
    arithmo_text text = {0};
    arithmo_rules *rules = arithmo_rules_for(&divisors, NULL, &error);
    arithmo_position *position =
        rules ? arithmo_position_read(rules, count > 1 ? words[1] : NULL, &error) : NULL;
    bool ok = position && arithmo_solve(position, NULL, &solution, &error) &&
              arithmo_solution_text(position, &solution, NULL, &text, &error);
    if (ok)
        fputs(arithmo_text_string(&text), stdout);
    else
        fprintf(stderr, "%s\n", error.message);
    arithmo_text_free(&text);
    arithmo_solution_free(&solution);
    arithmo_position_free(position);
    arithmo_rules_close(rules);
    return !ok;
}
