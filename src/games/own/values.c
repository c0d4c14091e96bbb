/* The values of one component, from whichever of a theory, a kernel, the table of components and
 * the graph can give them. */
#include "games/own/own.h"

#define MOST_STEPS (UINT64_C(1) << 32)
#define STEPS_BESIDE_A_THEORY (UINT64_C(1) << 27)
enum { MOST_POSITIONS = 1 << 22, POSITIONS_BESIDE_A_THEORY = 1 << 14 };

effort solving_effort(const own_variant *variant, const arithmo_job *job, arithmo_error *error) {
    return (effort){job, error, has_theory(variant) ? STEPS_BESIDE_A_THEORY : MOST_STEPS};
}

static bool tries_hard(const effort *spent) {
    return spent->most_steps != STEPS_BESIDE_A_THEORY;
}

uint32_t own_graph_component(own_variant *variant, component at, arithmo_error *error) {
    return graph_component(&variant->graph, at.numbers, at.width * sizeof *at.numbers, error);
}

typedef struct {
    own_variant *variant;
    arithmo_error *error;
} expansion;

static bool add_to_graph(void *context, option left) {
    const expansion *work = context;
    uint32_t parts[MAX_PARTS];
    for (size_t part = 0; part < left.parts; part++)
        if ((parts[part] = own_graph_component(work->variant, part_of(left, part), work->error)) ==
            NO_KEY)
            return false;
    return graph_add_option(&work->variant->graph, parts, left.parts, work->error);
}

bool own_expand(void *context, const void *key, size_t length, int side, game_graph *graph,
                arithmo_error *error) {
    (void)graph;
    const graph_context *given = context;
    int64_t *numbers = allocate(length + 1, 1, error);
    if (!numbers)
        return false;

    memcpy(numbers, key, length);
    expansion work = {given->variant, error};
    component from = {numbers, length / sizeof *numbers};
    run_result result = each_option(given->variant, from, side, add_to_graph, &work, given->spent);
    free(numbers);
    return result == RUN_FINISHED;
}

/* Without solving anything. */
static const graph_value *find_in_graph(own_variant *variant, component at, int side) {
    uint32_t number =
        key_find(&variant->graph.components, at.numbers, at.width * sizeof *at.numbers);
    return number == NO_KEY ? NULL
                            : graph_value_of(&variant->graph, (graph_position){&number, 1, side});
}

bool own_cell(own_variant *variant, component at, int side, cell *found, effort *spent) {
    /* Finding a cycle again could take as long as it did the first time. */
    const graph_value *known = variant->graph.values ? find_in_graph(variant, at, side) : NULL;
    if (is_one_piece(variant) || (known && known->nim == NO_NIM)) {
        *found = (cell){0, CAN_RECUR};
        return true;
    }
    return solve_component(variant, at, side,
                           tries_hard(spent) ? MOST_POSITIONS : POSITIONS_BESIDE_A_THEORY, found,
                           spent);
}

static bool nim_by_kernel(const own_variant *variant, component at, int64_t *nim, effort *spent) {
    char heap[24];
    snprintf(heap, sizeof heap, "%" PRId64, at.numbers[0]);
    arithmo_position *position = arithmo_position_read(variant->kernel, heap, spent->error);
    bool ok = position && position_nim(position, spent->job, nim, spent->error);
    arithmo_position_free(position);
    return ok;
}

static bool nim_by_graph(own_variant *variant, component at, int64_t *nim, effort *spent) {
    uint32_t number = own_graph_component(variant, at, spent->error);
    graph_position root = {&number, 1};
    if (number == NO_KEY || !graph_solve_from(&variant->graph, &(graph_context){variant, spent},
                                              root, tries_hard(spent) ? graph_needed : graph_wanted,
                                              spent->job, spent->error))
        return false;

    *nim = graph_value_of(&variant->graph, root)->nim;
    return true;
}

bool own_component_nim(own_variant *variant, component at, int64_t *nim, effort *spent) {
    const classic *known = variant->known;
    if (known->nim || (known->loses && known->loses(variant, at))) {
        *nim = known->nim ? known->nim(at) : 0;
        return true;
    }
    if (variant->kernel)
        return nim_by_kernel(variant, at, nim, spent);
    if (is_one_piece(variant))
        return nim_by_graph(variant, at, nim, spent);

    cell found;
    if (!own_cell(variant, at, 0, &found, spent))
        return false;
    *nim = found.key == CAN_RECUR ? NO_NIM : (int64_t)found.nim;
    return true;
}

/* The largest first, so that the table is made once. */
static size_t largest_component(const own_state *state) {
    size_t largest = 0;
    for (size_t i = 0; i < state->count * state->width; i++)
        largest = state->numbers[i] > state->numbers[largest] ? i : largest;
    return state->width ? largest / state->width : 0;
}

bool own_nim(const void *opaque, const arithmo_job *job, int64_t *nim, arithmo_error *error) {
    const own_state *state = opaque;
    effort spent = solving_effort(state->variant, job, error);
    *nim = 0;

    size_t first = largest_component(state);
    for (size_t i = 0; i < state->count && *nim != NO_NIM; i++) {
        int64_t own;
        if (!own_component_nim(state->variant, component_of(state, (first + i) % state->count),
                               &own, &spent))
            return false;
        *nim = own == NO_NIM ? NO_NIM : *nim ^ own;
    }
    return true;
}
