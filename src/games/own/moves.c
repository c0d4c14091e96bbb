/* Listing moves, and playing one as a person typed it. */
#include "games/own/own.h"

enum { MOVES_SUGGESTED = 6, LONGEST_SUGGESTION = 24 };

typedef struct {
    const own_state *state;
    size_t index;
    key_set listed;
    arithmo_text text;
    arithmo_visit *visit;
    void *context;
} lister;

static bool visit_once(void *context, option left) {
    lister *work = context;
    arithmo_text_clear(&work->text);
    own_write_move(work->state, work->index, left, &work->text);

    uint32_t before = work->listed.count;
    work->text.failed |= key_add(&work->listed, work->text.data, work->text.length) == NO_KEY;
    return !work->text.failed &&
           (work->listed.count == before || work->visit(work->context, work->text.data));
}

/* A visitor may play or solve, and so the rule is run on a machine of its own. */
static bool list_with(own_variant *spare, lister *work) {
    const own_state *state = work->state;
    effort spent = {0};
    run_result result = RUN_FINISHED;
    for (; result == RUN_FINISHED && work->index < state->count; work->index++)
        result = each_option(spare, component_of(state, work->index), side_to_move(state),
                             visit_once, work, &spent);
    return result != RUN_FAILED && !work->text.failed;
}

bool own_moves(const void *opaque, arithmo_visit *visit, void *context) {
    const own_state *state = opaque;
    own_variant spare = *state->variant;
    spare.runner = (machine){0};

    lister work = {state, .visit = visit, .context = context};
    bool ok = (is_one_piece(&spare) || machine_start(&spare.runner, &spare.compiled, NULL)) &&
              list_with(&spare, &work);

    machine_free(&spare.runner);
    key_set_free(&work.listed);
    arithmo_text_free(&work.text);
    return ok;
}

typedef struct {
    size_t index;
    option left;
    int64_t numbers[MAX_PARTS * MAX_WIDTH];
    bool found;
} change;

static bool try_change(const own_state *state, size_t index, const int64_t *numbers, size_t parts,
                       change *made, effort *spent) {
    memcpy(made->numbers, numbers, parts * state->width * sizeof *numbers);
    sort_parts(made->numbers, state->width, parts);
    made->index = index;
    made->left = (option){made->numbers, state->width, parts};
    return is_option(state->variant, component_of(state, index), side_to_move(state), made->left,
                     &made->found, spent);
}

/* The component that has changed lies between those that the two positions start and end with. */
static bool find_change(const own_state *state, const own_state *after, change *made,
                        effort *spent) {
    if (is_one_piece(state->variant)) {
        made->left = (option){after->numbers, after->width, 1};
        return is_option(state->variant, component_of(state, 0), 0, made->left, &made->found,
                         spent);
    }
    if (after->count + 1 < state->count || after->count + 1 - state->count > MAX_PARTS)
        return true;

    size_t others = state->count - 1, parts = after->count - others, before = 0, behind = 0;
    while (before < others && same_numbers(component_of(state, before).numbers,
                                           component_of(after, before).numbers, state->width))
        before++;
    while (behind < others &&
           same_numbers(component_of(state, others - behind).numbers,
                        component_of(after, after->count - 1 - behind).numbers, state->width))
        behind++;

    for (size_t index = others - behind; index <= before && !made->found; index++)
        if (!try_change(state, index, component_of(after, index).numbers, parts, made, spent))
            return false;
    return true;
}

/* Whether "take N" may mean this heap. */
static bool is_meant(const own_state *state, const taking *take, size_t named, uint64_t size,
                     size_t index) {
    if (take->source == FROM_INDEX)
        return index == named;
    return take->source == FROM_ANY || (uint64_t)component_of(state, index).numbers[0] == size;
}

/* Taking a whole heap leaves 0 under some rules, and nothing under others. */
static bool try_taking(const own_state *state, size_t index, int64_t amount, int64_t part,
                       change *made, effort *spent) {
    component from = component_of(state, index);
    int64_t left[MAX_WIDTH] = {from.numbers[0] - amount};
    if (left[0] < part)
        return true;

    if (state->variant->known->after_taking)
        state->variant->known->after_taking(from, amount, left);
    if (part && part < left[0] && state->width == 1)
        return try_change(state, index, (int64_t[]){part, left[0] - part}, 2, made, spent);
    return try_change(state, index, left, 1, made, spent) &&
           (made->found || left[0] || try_change(state, index, left, 0, made, spent));
}

static bool find_taken(const own_state *state, const taking *take, change *made, effort *spent) {
    arithmo_error *error = spent->error;
    uint64_t amount, part = 0, size = 0;
    size_t named = 0;
    if (!arithmo_read_count(take->amount.data, &amount, error) ||
        (take->part.length && !arithmo_read_count(take->part.data, &part, error)) ||
        (take->source == FROM_INDEX && !taking_index(take, state->count, &named, error)) ||
        (take->source == FROM_SIZE && !arithmo_read_count(take->heap.data, &size, error)))
        return false;

    for (size_t index = 0; take->source != FROM_BOTH && index < state->count; index++) {
        change other = {0};
        bool alike =
            made->found && same_numbers(component_of(state, index).numbers,
                                        component_of(state, made->index).numbers, state->width);
        if (alike || !is_meant(state, take, named, size, index))
            continue;

        if (!try_taking(state, index, (int64_t)amount, (int64_t)part, made->found ? &other : made,
                        spent))
            return false;
        if (other.found)
            return BAD_INPUT(error, "say which heap, as in 'take %" PRIu64 " from heap %zu'",
                             amount, made->index + 1);
    }
    return true;
}

static bool read_taking(const own_state *state, const char *typed, change *made, effort *spent) {
    if (is_one_piece(state->variant) || (state->width > 1 && !state->variant->known->after_taking))
        return BAD_INPUT(spent->error,
                         "%s is no move in this game: type the position that you leave",
                         QUOTE(typed));

    taking take = {0};
    bool ok = taking_read(typed, &take, spent->error) && find_taken(state, &take, made, spent);
    taking_free(&take);
    return ok;
}

typedef struct {
    arithmo_text text;
    int count;
} suggestions;

static bool suggest(void *context, const char *move) {
    suggestions *found = context;
    bool fits = found->count++ < MOVES_SUGGESTED && strlen(move) <= LONGEST_SUGGESTION;
    arithmo_text_format(&found->text, " %s", fits ? move : "...");
    return fits;
}

static bool refuse(const own_state *state, const char *typed, arithmo_error *error) {
    suggestions found = {0};
    own_moves(state, suggest, &found);
    arithmo_fail(error, ARITHMO_BAD_INPUT,
                 "%s is no move from here: a move is typed as the position that it leaves, and "
                 "these can be left:%s",
                 QUOTE(typed), arithmo_text_string(&found.text));
    arithmo_text_free(&found.text);
    return false;
}

static bool ever_subtracts(const program *compiled) {
    for (size_t i = 0; i < compiled->code.count; i++)
        if (compiled->code.items[i].op == OP_SUBTRACT)
            return true;
    return false;
}

/* As a subtraction, where that is how the rule thinks of it. */
static void tell_heap(const program *compiled, int64_t size, option left, arithmo_text *out) {
    int64_t rest = 0;
    bool shrinks = ever_subtracts(compiled);
    for (size_t part = 0; part < left.parts; part++)
        shrinks =
            shrinks && !__builtin_add_overflow(rest, left.numbers[part], &rest) && rest <= size;

    if (!shrinks || (rest == size && left.parts < 2))
        arithmo_text_format(out, "%" PRId64 " becomes ", size);
    else
        arithmo_text_format(out, rest < size ? "%" PRId64 " - %" PRId64 " = " : "%" PRId64 " = ",
                            size, size - rest);

    for (size_t part = 0; part < left.parts; part++)
        arithmo_text_format(out, "%s%" PRId64,
                            part == 0 ? ""
                            : shrinks ? " + "
                                      : " and ",
                            left.numbers[part]);
    arithmo_text_add(out, left.parts ? "" : size ? "0" : "nothing");
}

static void tell_change(const own_state *state, const change *made, arithmo_text *out) {
    component from = component_of(state, made->index);
    if (state->count > 1)
        arithmo_text_format(out, "%s %zu: ", state->width == 1 ? "heap" : "part", made->index + 1);

    if (state->variant->known->tell) {
        state->variant->known->tell(from, made->left, out);
    } else if (state->width == 1) {
        tell_heap(&state->variant->compiled, from.numbers[0], made->left, out);
    } else {
        write_numbers(from, out);
        arithmo_text_add(out, made->left.parts ? " becomes " : " is gone");
        for (size_t part = 0; part < made->left.parts; part++) {
            arithmo_text_add(out, part ? " and " : "");
            write_numbers(part_of(made->left, part), out);
        }
    }
}

static unsigned __int128 total_of(const int64_t *numbers, size_t count) {
    unsigned __int128 total = 0;
    for (size_t i = 0; i < count; i++)
        total += (uint64_t)numbers[i];
    return total;
}

static bool note_position(own_state *state, arithmo_error *error) {
    uint64_t hash = (uint64_t)state->to_move;
    for (size_t i = 0; i < state->count * state->width; i++)
        hash = mix(hash + (uint64_t)state->numbers[i] + 1);

    int times = 1;
    for (size_t i = 0; i < state->met_count; i++)
        times += state->met[i] == hash;
    state->repeated_out = times >= REPEATS_TO_DRAW;

    size_t capacity = state->met_count;
    if (!reserve(&state->met, &capacity, state->met_count + 1, sizeof hash))
        return no_memory(error);
    state->met[state->met_count++] = hash;
    return true;
}

static bool make_change(own_state *state, const change *made, arithmo_error *error) {
    size_t before = made->index * state->width, added = made->left.parts * made->left.width;
    size_t behind = (state->count - 1 - made->index) * state->width;
    own_state next = *state;
    next.to_move = 3 - state->to_move;
    next.count = state->count - 1 + made->left.parts;
    next.width = made->left.width;
    if (!(next.numbers = allocate(before + added + behind + 1, sizeof(int64_t), error)))
        return false;

    memcpy(next.numbers, state->numbers, before * sizeof(int64_t));
    memcpy(next.numbers + before, made->left.numbers, added * sizeof(int64_t));
    memcpy(next.numbers + before + added, state->numbers + before + state->width,
           behind * sizeof(int64_t));

    bool lowers =
        total_of(made->left.numbers, added) < total_of(state->numbers + before, state->width);
    if (!own_check_moves(&next, made->index, made->left.parts, error) ||
        (!lowers && !note_position(&next, error))) {
        free(next.numbers);
        return false;
    }

    free(state->numbers);
    *state = next;
    return true;
}

bool own_play(void *opaque, const char *typed, arithmo_turn *turn, arithmo_error *error) {
    own_state *state = opaque, *after = NULL;
    effort spent = {NULL, error, 4 * STEPS_PER_COMPONENT};
    change made = {0};

    bool ok;
    bool leaves_nothing = *typed == '-' && !is_digit(*skip_spaces(typed + 1));
    if (is_taking(typed) && !leaves_nothing)
        ok = read_taking(state, typed, &made, &spent);
    else
        ok = (after = own_read_numbers(state->variant, typed, error)) &&
             find_change(state, after, &made, &spent);
    ok = ok && (made.found || refuse(state, typed, error));

    if (ok && turn) {
        own_write_move(state, made.index, made.left, &turn->move);
        tell_change(state, &made, &turn->account);
    }
    ok = ok && make_change(state, &made, error);
    if (after)
        own_destroy(after);
    return ok;
}
