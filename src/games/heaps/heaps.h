/* Subtraction games on one or more heaps. A game of this family is a sequence of amounts and some
 * words; the rest is here. */
#ifndef GAMES_HEAPS_HEAPS_H
#define GAMES_HEAPS_HEAPS_H

#include "games/taking.h"
#include "solve/nim.h"
#include "solve/sieve.h"
#include "solve/sums.h"

enum { MAX_HEAPS = 1000 };

/* How far `solve` goes for each value, so that it answers in seconds or minutes, not hours. */
#define SOLVE_OUTCOME_LIMIT (UINT64_C(1) << 34)
#define SOLVE_REMOTENESS_LIMIT (UINT64_C(1) << 24)
#define SOLVE_NIM_LIMIT (UINT64_C(1) << 22)
#define SOLVE_SUM_LIMIT (UINT64_C(1) << 24)
/* How far `table` goes for remoteness and nim-values. */
#define TABLE_LIMIT (UINT64_C(1) << 28)

typedef struct {
    const char *noun;                   /* what may be taken: "a square" */
    uint64_t (*amount)(uint64_t index); /* rising with the index, from 0 */
    uint64_t (*count)(uint64_t heap);   /* how many amounts fit the heap */
} amount_sequence;

typedef struct {
    const amount_sequence *sequence;
    subtraction_set set; /* as much of the sequence as has been needed */
    uint64_t *amounts;
    size_t capacity;
    losers losers;
    remoteness_table remoteness;
    nim_table nim;
    sum_table sums;
} heap_variant;

typedef struct {
    heap_variant *variant;
    int to_move;
    size_t count;
    uint64_t heaps[];
} heap_state;

/* values.c: the variant, and what it has solved */
void *heaps_open(const amount_sequence *sequence, bool misere, arithmo_error *error);
void heaps_close(void *variant);
bool heaps_need_amounts(heap_variant *variant, uint64_t to, arithmo_error *error);
/* Makes the single heaps up to `to` known, for each of the value bits in `values`. */
bool heaps_need(heap_variant *variant, unsigned values, uint64_t to, const arithmo_job *job,
                arithmo_error *error);
bool heaps_table(void *variant, const arithmo_range *range, const arithmo_job *job,
                 arithmo_rows *rows, arithmo_error *error);
bool heaps_losing(void *variant, const arithmo_range *range, const arithmo_job *job,
                  arithmo_rows *rows, uint64_t *count, arithmo_error *error);

/* state.c: positions and moves */
void *heaps_read(void *variant, const char *text, arithmo_error *error);
void *heaps_copy(const void *state);
void heaps_write(const void *state, arithmo_text *out);
/* The position with one heap cut to `left`: the written form of that move. */
void heaps_write_move(const heap_state *state, size_t heap, uint64_t left, arithmo_text *out);
void heaps_status(const void *state, arithmo_status *status);
void heaps_draw(const void *state, const arithmo_view *view, arithmo_text *out);
bool heaps_moves(const void *state, arithmo_visit *visit, void *context);
bool heaps_play(void *state, const char *typed, arithmo_turn *turn, arithmo_error *error);

/* teaching.c and square.lessons */
void heaps_describe(const void *state, const char *move, arithmo_outcome outcome,
                    arithmo_text *out);
void heaps_point(const void *state, const char *move, arithmo_text *out);
void heaps_deal(void *variant, const char *goal, int difficulty, uint64_t seed, arithmo_text *out);
const char *square_lessons(void);

/* rank.c */
bool heaps_solve(const void *state, const arithmo_job *job, arithmo_solution *solution,
                 arithmo_error *error);

#endif
