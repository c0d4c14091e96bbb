/* Ranks a position's moves by the best method that its game and its size allow. */
#include "games/own/own.h"

#include "base/deadline.h"

enum { MOST_SEARCHED_PARTS = 1000, MOST_WANTED_PARTS = 40, MOST_WEIGHED = 1 << 16 };

/* The first two give remoteness. */
typedef enum { NO_METHOD, BY_TABLE, BY_GRAPH, BY_NIM, BY_THEORY } method;

typedef struct {
    const own_state *state;
    own_variant *variant;
    arithmo_solution *solution;
    deadline time;
    effort spent;
    arithmo_error cause; /* of the last failure, which may be got round */

    size_t live_count, live; /* how many components have a move, and the last of those */
    method method;
    int64_t nim;
    id_list ids; /* for the graph: the components, with room for a move's parts */

    size_t index, weighed; /* the component being tried, and the work on its options so far */
    int64_t own_nim;
    size_t kept;
    key_set listed;
    arithmo_text text;
    bool failed, full; /* full: `kept` moves are ranked, and no worse one is wanted */
} ranking;

static bool count_live(ranking *work) {
    for (size_t i = 0; i < work->state->count && work->live_count <= MOST_SEARCHED_PARTS; i++) {
        bool live = false;
        for (int side = 0; !live && side <= (int)work->variant->compiled.partizan; side++)
            if (!has_option(work->variant, component_of(work->state, i), side, &live, &work->spent))
                return false;

        work->live_count += live;
        work->live = live ? i : work->live;
    }
    return true;
}

/* Each of these leaves `method` alone if it does not serve. */

static bool try_table(ranking *work) {
    if (work->live_count != 1 || work->variant->kernel ||
        (work->variant->splits && has_nim_values(work->variant)))
        return true;

    cell found;
    if (!own_cell(work->variant, component_of(work->state, work->live), side_to_move(work->state),
                  &found, &work->spent))
        return false;
    if (found.key >= FIRST_KEY)
        work->method = BY_TABLE;
    return true;
}

static bool try_graph(ranking *work, graph_limits limits, size_t most_parts) {
    const own_state *state = work->state;
    if (work->live_count > most_parts || state->count > MOST_SEARCHED_PARTS)
        return OVER_LIMIT(
            &work->cause,
            "the game reaches too many positions: it cannot be searched whole with '%zu' parts",
            state->count);
    if (!reserve(&work->ids.items, &work->ids.capacity, state->count + MAX_PARTS, sizeof(uint32_t)))
        return no_memory(&work->cause);

    for (size_t i = 0; i < state->count; i++)
        if ((work->ids.items[i] = own_graph_component(work->variant, component_of(state, i),
                                                      &work->cause)) == NO_KEY)
            return false;

    graph_position root = {work->ids.items, state->count, side_to_move(state)};
    if (!graph_solve_from(&work->variant->graph, &(graph_context){work->variant, &work->spent},
                          root, limits, work->spent.job, &work->cause))
        return false;
    work->method = BY_GRAPH;
    return true;
}

static bool try_nim(ranking *work) {
    if (!own_nim(work->state, work->spent.job, &work->nim, &work->cause)) {
        work->nim = NO_NIM;
        return false;
    }
    return true;
}

/* Whether the last failure was only that of a value which the answer can do without. */
static bool goes_on_without(ranking *work, const char *value) {
    bool late = work->time.passed;
    if (!late && work->cause.code != ARITHMO_LIMIT)
        return false;

    arithmo_text_format(&work->solution->note,
                        late ? "%s needs more time than was given.\n"
                             : "%s is out of range: there are too many positions to search.\n",
                        value);
    return true;
}

/* Remoteness may have half of the time. */
static bool try_remoteness(ranking *work) {
    if (!job_wants(work->spent.job, ARITHMO_REMOTENESS))
        return true;

    deadline_allow(&work->time, 0.5);
    bool ok = try_table(work) && (work->method || try_graph(work, graph_wanted, MOST_WANTED_PARTS));
    ok = ok || goes_on_without(work, "Remoteness");
    deadline_allow(&work->time, 1e9);
    work->spent = solving_effort(work->variant, work->spent.job, &work->cause);
    return ok;
}

/* Whether the outcome follows from a theory that gives no nim-values. */
static bool is_for_theory(const ranking *work) {
    return has_theory(work->variant) && !work->variant->known->nim && work->live_count <= 1;
}

static bool choose_method(ranking *work) {
    const own_variant *variant = work->variant;
    bool by_nim = has_nim_values(variant) && !is_for_theory(work) &&
                  (has_theory(variant) || !is_one_piece(variant));
    if (by_nim && !try_nim(work))
        return false;

    if (is_for_theory(work) || work->nim != NO_NIM) {
        if (!try_remoteness(work))
            return false;
        if (!work->method)
            work->method = is_for_theory(work) ? BY_THEORY : BY_NIM;
        return true;
    }

    return (by_nim || try_table(work)) &&
           (work->method || try_graph(work, graph_needed, MOST_SEARCHED_PARTS));
}

static arithmo_value value_by_graph(ranking *work, option left) {
    const own_state *state = work->state;
    uint32_t *ids = work->ids.items, moved = ids[work->index];
    size_t count = state->count - 1;
    ids[work->index] = ids[count];
    for (size_t part = 0; part < left.parts; part++)
        ids[count++] = key_find(&work->variant->graph.components, part_of(left, part).numbers,
                                left.width * sizeof *left.numbers);

    graph_position after = {ids, count, !side_to_move(state)};
    const graph_value *value = graph_value_of(&work->variant->graph, after);
    if (!value)
        work->failed = !no_memory(&work->cause);

    ids[state->count - 1] = ids[work->index];
    ids[work->index] = moved;
    return value ? value_in_graph(value) : (arithmo_value){0};
}

/* Of the position that a move leaves. */
static arithmo_value value_after(ranking *work, option left) {
    own_variant *variant = work->variant;
    if (work->method == BY_GRAPH)
        return value_by_graph(work, left);

    if (work->method == BY_TABLE) {
        cell found = {0};
        int side = variant->compiled.partizan && !side_to_move(work->state);
        work->failed =
            left.parts && !own_cell(variant, part_of(left, 0), side, &found, &work->spent);
        return left.parts ? value_of_key(found.key)
                          : (arithmo_value){variant->misere ? ARITHMO_WIN : ARITHMO_LOSS};
    }

    int64_t nim = 0;
    if (work->method == BY_THEORY)
        nim = !variant->known->loses(variant, part_of(left, 0));
    else
        work->failed = !nim_of_option(variant, left, &nim, &work->spent);

    int64_t others = work->method == BY_NIM ? work->nim ^ work->own_nim : 0;
    return (arithmo_value){nim == others ? ARITHMO_LOSS : ARITHMO_WIN, -1};
}

static bool keep_best(ranking *work) {
    arithmo_solution *solution = work->solution;
    if (!arithmo_solution_rank(solution, &work->cause))
        return false;

    solution->truncated |= solution->count > work->kept;
    solution->count = MIN(solution->count, work->kept);
    work->full = solution->count == work->kept;
    return true;
}

static bool consider(void *context, option left) {
    ranking *work = context;
    arithmo_solution *solution = work->solution;
    arithmo_value value = value_before(value_after(work, left), false);
    work->weighed += 1 + left.parts * left.width;
    if (work->failed)
        return false;
    if (work->full && arithmo_value_compare(&value, &solution->moves[work->kept - 1].value) <= 0)
        return solution->truncated = true;

    arithmo_text_clear(&work->text);
    own_write_move(work->state, work->index, left, &work->text);
    uint32_t before = work->listed.count;
    if (work->text.failed || key_add(&work->listed, work->text.data, work->text.length) == NO_KEY)
        work->failed = !no_memory(&work->cause);
    else if (work->listed.count > before)
        arithmo_solution_add(solution, work->text.data, value);

    work->failed = work->failed || (solution->count > 2 * work->kept && !keep_best(work));
    return !work->failed;
}

static bool consider_until_full(void *context, option left) {
    ranking *work = context;
    return consider(work, left) && work->listed.count < 2 * work->kept;
}

static bool enter_component(ranking *work, size_t index) {
    work->index = index;
    return work->method != BY_NIM ||
           own_component_nim(work->variant, component_of(work->state, index), &work->own_nim,
                             &work->spent);
}

/* Where the moves are too many to go through, the winning ones are sought. */
static bool seek_winning_moves(ranking *work) {
    run_result result = RUN_FINISHED;
    for (size_t index = 0; result == RUN_FINISHED && index < work->state->count; index++) {
        if (!enter_component(work, index))
            return false;

        int64_t wanted = work->method == BY_NIM ? work->own_nim ^ work->nim : 0;
        if (work->method == BY_NIM ? wanted < work->own_nim : index == work->live)
            result = each_reaching(work->variant, component_of(work->state, index), wanted,
                                   consider_until_full, work, &work->spent);
    }
    return result != RUN_FAILED && !work->failed;
}

static bool rank_moves(ranking *work) {
    const own_state *state = work->state;
    own_write(state, &work->text);
    work->kept = moves_worth_listing(work->text.length);
    work->spent = (effort){work->spent.job, &work->cause,
                           has_theory(work->variant) ? work->spent.most_steps : 0};

    bool exhaustive = work->method <= BY_GRAPH;
    run_result result = RUN_FINISHED;
    for (size_t index = 0; result == RUN_FINISHED && index < state->count; index++) {
        size_t most = exhaustive ? SIZE_MAX : MOST_WEIGHED - MIN(work->weighed, MOST_WEIGHED);
        result = enter_component(work, index)
                     ? each_listed_option(work->variant, component_of(state, index),
                                          side_to_move(state), most, consider, work, &work->spent)
                     : RUN_FAILED;
    }
    if (result == RUN_FAILED || work->failed || !keep_best(work))
        return false;
    if (result == RUN_FINISHED)
        return true;

    work->solution->truncated = true;
    key_set_free(&work->listed);
    for (size_t i = 0; i < work->solution->count; i++)
        if (key_add(&work->listed, work->solution->moves[i].move,
                    strlen(work->solution->moves[i].move)) == NO_KEY)
            return no_memory(&work->cause);
    return seek_winning_moves(work) && keep_best(work);
}

static bool find_nim(ranking *work) {
    bool wanted = has_nim_values(work->variant) && job_wants(work->spent.job, ARITHMO_NIM);
    bool recurs = work->method == BY_GRAPH && !is_one_piece(work->variant) && !is_for_theory(work);
    if (wanted && work->nim == NO_NIM && !recurs && !try_nim(work) &&
        !goes_on_without(work, "The nim-value"))
        return false;

    if (wanted && recurs && work->nim == NO_NIM)
        arithmo_text_add(&work->solution->note,
                         "Positions can recur from here, so there is no nim-value.\n");
    work->solution->nim = work->nim;
    return true;
}

bool own_solve(const void *opaque, const arithmo_job *job, arithmo_solution *solution,
               arithmo_error *error) {
    const own_state *state = opaque;
    ranking work = {state, state->variant, solution, .nim = NO_NIM};
    solution->applies |=
        state->variant->misere || state->variant->compiled.partizan ? 0 : ARITHMO_NIM;
    if (solution->exact) {
        solution->nim = has_nim_values(state->variant) && !state->has_move ? 0 : NO_NIM;
        return true;
    }

    deadline_start(&work.time, job);
    deadline_allow(&work.time, 1e9);
    work.spent = solving_effort(work.variant, &work.time.job, &work.cause);
    solution->exact = true;
    bool ok = count_live(&work) && choose_method(&work) && rank_moves(&work) && find_nim(&work);

    free(work.ids.items);
    key_set_free(&work.listed);
    arithmo_text_free(&work.text);
    return ok || FAIL(error, work.cause.code, "%s", work.cause.message);
}
