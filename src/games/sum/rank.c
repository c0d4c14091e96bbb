/* Solves a sum by its parts' nim-values, or where it is small or they fail, by its whole graph. */
#include "games/sum/sum.h"

#include "base/deadline.h"

enum { MOST_SEARCHED_MOVES = 20000, MOST_SEARCHED_LENGTH = 200 };

bool sum_nim(const void *opaque, const arithmo_job *job, int64_t *nim, arithmo_error *error) {
    const sum_state *state = opaque;
    *nim = 0;
    for (size_t i = 0; i < state->variant->count && *nim != NO_NIM; i++) {
        int64_t own;
        arithmo_error cause;
        if (!position_nim(state->parts[i], job, &own, &cause))
            return FAIL(error, cause.code, "in part %zu, %s", i + 1, cause.message);
        *nim = own == NO_NIM ? NO_NIM : *nim ^ own;
    }
    return true;
}

/* A component's key is the number of its part, and its text with the zero byte. */
static uint32_t component_of(game_graph *graph, size_t part, const char *text,
                             arithmo_error *error) {
    char key[MOST_SEARCHED_LENGTH + 2] = {(char)part};
    size_t length = strlen(text);
    if (length > MOST_SEARCHED_LENGTH) {
        arithmo_fail(error, ARITHMO_LIMIT,
                     "the game reaches too many positions to be searched whole, from %s",
                     QUOTE(text));
        return NO_KEY;
    }

    memcpy(key + 1, text, length + 1);
    return graph_component(graph, key, length + 2, error);
}

bool sum_expand(void *context, const void *key, size_t length, int side, game_graph *graph,
                arithmo_error *error) {
    (void)length, (void)side;
    const sum_variant *variant = context;
    size_t part = (size_t) * (const char *)key;
    arithmo_position *position =
        arithmo_position_read(variant->games[part], (const char *)key + 1, error);

    arithmo_list moves = {0};
    bool truncated = false;
    bool ok = position &&
              arithmo_position_moves(position, MOST_SEARCHED_MOVES, &moves, &truncated, error) &&
              (!truncated || OVER_LIMIT(error,
                                        "the game reaches too many positions to be searched whole: "
                                        "part '%zu' has too many moves",
                                        part + 1));
    for (size_t i = 0; ok && i < moves.count; i++) {
        uint32_t left = component_of(graph, part, moves.items[i], error);
        ok = left != NO_KEY && graph_add_option(graph, &left, 1, error);
    }

    arithmo_list_free(&moves);
    arithmo_position_free(position);
    return ok;
}

typedef struct {
    const sum_state *state;
    sum_variant *variant;
    arithmo_solution *solution;
    deadline time;
    arithmo_error cause;

    bool by_graph;
    uint32_t components[MAX_SUMMANDS];
    int64_t nim;

    size_t part, kept, wins;
    key_set listed;
    arithmo_text text;
} ranking;

static bool try_graph(ranking *work, graph_limits limits) {
    sum_variant *variant = work->variant;
    for (size_t i = 0; i < variant->count; i++) {
        arithmo_text_clear(&work->text);
        arithmo_position_write(work->state->parts[i], &work->text);
        if (!arithmo_text_check(&work->text, &work->cause) ||
            (work->components[i] =
                 component_of(&variant->graph, i, work->text.data, &work->cause)) == NO_KEY)
            return false;
    }

    graph_position root = {work->components, variant->count};
    return work->by_graph = graph_solve_from(&variant->graph, variant, root, limits,
                                             &work->time.job, &work->cause);
}

static bool choose_method(ranking *work) {
    const arithmo_job *job = &work->time.job;
    if (!work->variant->misere && !sum_nim(work->state, job, &work->nim, &work->cause))
        return false;
    if (work->nim == NO_NIM)
        return try_graph(work, graph_needed);
    if (!job_wants(job, ARITHMO_REMOTENESS))
        return true;

    /* Remoteness may have half of the time. */
    deadline_allow(&work->time, 0.5);
    bool ok = try_graph(work, (graph_limits){graph_wanted.positions, graph_wanted.moves / 2});
    bool goes_on = !ok && (work->time.passed || work->cause.code == ARITHMO_LIMIT);
    if (goes_on)
        arithmo_text_add(
            &work->solution->note,
            work->time.passed
                ? "Remoteness needs more time than was given.\n"
                : "Remoteness is out of range: there are too many positions to search.\n");
    deadline_allow(&work->time, 1e9);
    return ok || goes_on;
}

static void add_move(ranking *work, const char *move, arithmo_value value) {
    arithmo_text_clear(&work->text);
    sum_write_move(work->state, work->part, move, &work->text);

    uint32_t before = work->listed.count;
    if (work->text.failed || key_add(&work->listed, work->text.data, work->text.length) == NO_KEY)
        work->solution->strings.failed = true;
    else if (work->listed.count > before)
        arithmo_solution_add(work->solution, work->text.data, value);
}

static bool add_winning_move(void *context, const char *move) {
    ranking *work = context;
    add_move(work, move, (arithmo_value){ARITHMO_WIN, -1});
    return ++work->wins < work->kept;
}

static bool rank_by_graph(ranking *work, const char *move) {
    uint32_t after[MAX_SUMMANDS];
    memcpy(after, work->components, sizeof after);
    after[work->part] = component_of(&work->variant->graph, work->part, move, &work->cause);
    const graph_value *value =
        after[work->part] == NO_KEY
            ? NULL
            : graph_value_of(&work->variant->graph, (graph_position){after, work->variant->count});
    if (value)
        add_move(work, move, value_before(value_in_graph(value), false));
    return value || no_memory(&work->cause);
}

/* A move changes its part's nim-value, so from a lost position each one loses, whatever it leaves.
 */
static bool rank_by_nim(ranking *work, const arithmo_list *moves) {
    const arithmo_position *part = work->state->parts[work->part];
    const arithmo_job *job = &work->time.job;
    int64_t own = 0, left = 0;
    if (work->nim && !position_nim(part, job, &own, &work->cause))
        return false;
    if ((own ^ work->nim) < own &&
        !position_reaching(part, own ^ work->nim, job, add_winning_move, work, &work->cause))
        return false;

    for (size_t i = 0; i < moves->count && left != NO_NIM; i++) {
        if (work->nim && !nim_after(part, moves->items[i], job, &left, &work->cause))
            return false;

        if (left == NO_NIM)
            work->solution->truncated = true;
        else
            add_move(work, moves->items[i],
                     (arithmo_value){
                         work->nim && left == (own ^ work->nim) ? ARITHMO_WIN : ARITHMO_LOSS, -1});
    }
    return true;
}

static bool rank_moves(ranking *work) {
    arithmo_text_clear(&work->text);
    sum_write(work->state, &work->text);
    work->kept = moves_worth_listing(work->text.length);

    arithmo_list moves = {0};
    bool ok = true;
    for (; ok && work->part < work->variant->count; work->part++) {
        bool truncated = false;
        ok = arithmo_position_moves(work->state->parts[work->part],
                                    work->by_graph ? MOST_SEARCHED_MOVES : work->kept, &moves,
                                    &truncated, &work->cause);
        work->solution->truncated |= truncated;

        for (size_t i = 0; ok && work->by_graph && i < moves.count; i++)
            ok = rank_by_graph(work, moves.items[i]);
        ok = ok && (work->by_graph || rank_by_nim(work, &moves));
    }

    arithmo_list_free(&moves);
    return ok && arithmo_solution_rank(work->solution, &work->cause);
}

bool sum_solve(const void *opaque, const arithmo_job *job, arithmo_solution *solution,
               arithmo_error *error) {
    const sum_state *state = opaque;
    solution->applies |= state->variant->misere ? 0 : ARITHMO_NIM;
    if (solution->exact) {
        solution->nim =
            state->variant->misere || solution->value.outcome == ARITHMO_DRAW ? NO_NIM : 0;
        return true;
    }

    ranking work = {state, state->variant, solution, .nim = NO_NIM};
    deadline_start(&work.time, job);
    deadline_allow(&work.time, 1e9);
    solution->exact = true;
    bool ok = choose_method(&work) && rank_moves(&work);
    solution->nim = work.nim;

    key_set_free(&work.listed);
    arithmo_text_free(&work.text);
    return ok || FAIL(error, work.cause.code, "%s", work.cause.message);
}
