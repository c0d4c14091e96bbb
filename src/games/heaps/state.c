/* Heap positions: their text, and their moves as people type them. */
#include "games/heaps/heaps.h"

enum { PLAIN_HEAPS = 8 };

void heaps_destroy(void *state) {
    free(((heap_state *)state)->heaps);
    free(state);
}

static heap_state *read_heaps(heap_variant *variant, const char *text, size_t most,
                              arithmo_error *error) {
    arithmo_list words = {0};
    heap_state *state =
        taking_split(text, most, &words, error) ? allocate(1, sizeof *state, error) : NULL;
    if (state)
        *state = (heap_state){variant, 1, words.count, words.count,
                              allocate(words.count, sizeof(uint64_t), error)};
    bool ok = state && state->heaps;
    for (size_t i = 0; ok && i < words.count; i++)
        ok = arithmo_read_count(words.items[i], &state->heaps[i], error);
    arithmo_list_free(&words);
    if (!ok && state)
        heaps_destroy(state);
    return ok ? state : NULL;
}

void *heaps_read(void *variant, const char *text, arithmo_error *error) {
    return read_heaps(variant, text, MAX_HEAPS, error);
}

void *heaps_copy(const void *opaque) {
    const heap_state *state = opaque;
    heap_state *twin = duplicate(state, sizeof *state);
    if (!twin)
        return NULL;
    twin->capacity = state->count;
    if ((twin->heaps = duplicate(state->heaps, state->count * sizeof *state->heaps)))
        return twin;
    free(twin);
    return NULL;
}

void heaps_write_move(const heap_state *state, size_t heap, cut move, arithmo_text *out) {
    for (size_t i = 0; i < state->count; i++) {
        if (i > 0)
            text_add_char(out, ',');
        if (i == heap && move.left)
            arithmo_text_format(out, "%" PRIu64 ",", move.left);
        text_add_number(out, i == heap ? move.right : state->heaps[i]);
    }
}

void heaps_write(const void *state, arithmo_text *out) {
    heaps_write_move(state, SIZE_MAX, (cut){0}, out);
}

void heaps_status(const void *opaque, arithmo_status *status) {
    const heap_state *state = opaque;
    bool open = false;
    for (size_t i = 0; i < state->count && !open; i++)
        open = can_move(state->variant, state->heaps[i]);
    taking_status(state->to_move, open, state->variant->set.misere, status);
}

typedef struct {
    const heap_state *state;
    size_t heap;
    arithmo_text text;
    arithmo_visit *visit;
    void *context;
} lister;

static bool visit_as_text(void *context, cut move) {
    lister *work = context;
    arithmo_text_clear(&work->text);
    heaps_write_move(work->state, work->heap, move, &work->text);
    return !work->text.failed && work->visit(work->context, work->text.data);
}

bool heaps_moves(const void *opaque, arithmo_visit *visit, void *context) {
    const heap_state *state = opaque;
    lister work = {state, .visit = visit, .context = context};
    while (work.heap < state->count &&
           each_cut(state->variant, state->heaps[work.heap], UINT64_MAX, visit_as_text, &work))
        work.heap++;
    bool ok = !work.text.failed;
    arithmo_text_free(&work.text);
    return ok;
}

/* Equal heaps are as good as each other, so "take 4" need not choose between them. */
static bool find_heap(const heap_state *state, const taking *take, uint64_t amount, size_t *heap,
                      arithmo_error *error) {
    if (take->source == FROM_BOTH)
        return BAD_INPUT(error, "a move takes from one heap only, not from 'both'");
    if (take->source == FROM_INDEX)
        return taking_index(take, state->count, heap, error);
    uint64_t size = 0;
    if (take->source == FROM_SIZE && !arithmo_read_count(take->heap.data, &size, error))
        return false;
    *heap = SIZE_MAX;
    for (size_t i = 0; i < state->count; i++) {
        if (take->source == FROM_SIZE ? state->heaps[i] != size : state->heaps[i] < amount)
            continue;
        if (*heap == SIZE_MAX)
            *heap = i;
        else if (state->heaps[i] != state->heaps[*heap])
            return BAD_INPUT(error, "say which heap, as in 'take %" PRIu64 " from heap %zu'",
                             amount, *heap + 1);
    }
    if (*heap != SIZE_MAX)
        return true;
    if (take->source == FROM_SIZE)
        return BAD_INPUT(error, "no heap has %s counters", QUOTE(take->heap.data));
    *heap = 0;
    return state->count == 1 ||
           BAD_INPUT(error, "no heap has as many as %s counters", QUOTE(take->amount.data));
}

static bool read_amount_taken(const heap_state *state, const char *typed, size_t *heap, cut *move,
                              arithmo_error *error) {
    taking take = {0};
    uint64_t amount, part = 0;
    bool ok = taking_read(typed, &take, error) &&
              arithmo_read_count(take.amount.data, &amount, error) &&
              (!take.part.length || arithmo_read_count(take.part.data, &part, error)) &&
              find_heap(state, &take, amount, heap, error);
    taking_free(&take);
    if (!ok)
        return false;

    uint64_t size = state->heaps[*heap];
    if (amount > size)
        return BAD_INPUT(error, "%s takes more than the %" PRIu64 " in the heap", QUOTE(typed),
                         size);
    uint64_t rest = size - amount;
    if (part > rest)
        return BAD_INPUT(error, "%s leaves only %" PRIu64 " in all", QUOTE(typed), rest);

    *move = (cut){MIN(part, rest - part), MAX(part, rest - part)};
    return !move->left || state->variant->family == OCTAL ||
           BAD_INPUT(error, "%s splits a heap, which no move does", QUOTE(typed));
}

static bool find_change(const heap_state *state, const heap_state *after, const char *typed,
                        size_t *heap, cut *move, arithmo_error *error) {
    bool split = after->count == state->count + 1 && state->variant->family == OCTAL;
    if (after->count != state->count + split)
        return BAD_INPUT(error, "%s has %zu heap%s, not %zu: type all that you leave, or 'take N'",
                         QUOTE(typed), after->count, plural((int64_t)after->count), state->count);
    for (*heap = 0; *heap + 1 < state->count && after->heaps[*heap] == state->heaps[*heap];)
        ++*heap;
    const uint64_t *parts = after->heaps + *heap;
    *move = (cut){split ? MIN(parts[0], parts[1]) : 0, MAX(parts[0], parts[split])};
    if (move->left + move->right > state->heaps[*heap])
        return BAD_INPUT(error, "%s is more than the %" PRIu64 " there: a heap can only shrink",
                         QUOTE(typed), state->heaps[*heap]);
    if (memcmp(parts + 1 + split, state->heaps + *heap + 1,
               (state->count - *heap - 1) * sizeof *parts) != 0)
        return BAD_INPUT(error, "%s changes two heaps: a move takes from one", QUOTE(typed));
    return true;
}

/* A move as we write it, of a few small heaps, is read without allocating: best lines are made of
 * these. False for any other text. */
static bool read_plainly(const char *text, uint64_t heaps[PLAIN_HEAPS], size_t *count) {
    enum { MOST_DIGITS = 18 };
    for (*count = 0; *count < PLAIN_HEAPS && is_digit(*text); text++) {
        const char *first = text;
        uint64_t heap = 0;
        while (is_digit(*text) && text - first < MOST_DIGITS)
            heap = 10 * heap + (uint64_t)(*text++ - '0');
        heaps[(*count)++] = heap;

        if (*first == '0' && text - first > 1)
            return false;
        if (*text != ',')
            return !*text;
    }
    return false;
}

static bool read_heaps_left(const heap_state *state, const char *typed, size_t *heap, cut *move,
                            arithmo_error *error) {
    heap_state plain = {.heaps = (uint64_t[PLAIN_HEAPS]){0}};
    if (read_plainly(typed, plain.heaps, &plain.count))
        return find_change(state, &plain, typed, heap, move, error);

    heap_state *after = read_heaps(state->variant, typed, MAX(MAX_HEAPS, state->count + 1), error);
    bool ok = after && find_change(state, after, typed, heap, move, error);
    if (after)
        heaps_destroy(after);
    return ok;
}

/* A beginner often types the amount where the heap left is wanted. */
static bool check_move(const heap_state *state, const char *typed, uint64_t size, cut move,
                       arithmo_error *error) {
    arithmo_error cause;
    if (check_cut(state->variant, size, move, &cause))
        return true;
    char advice[96] = "";
    if (state->count == 1 && !is_taking(typed) && !move.left &&
        check_cut(state->variant, size, (cut){0, size - move.right}, NULL))
        snprintf(advice, sizeof advice, "; to take %" PRIu64 ", type 'take %" PRIu64 "'",
                 move.right, move.right);
    return BAD_INPUT(error, "%s %s%s", QUOTE(typed), cause.message, advice);
}

static void tell_move(const heap_state *state, size_t heap, cut move, arithmo_turn *turn) {
    uint64_t size = state->heaps[heap], take = size - move.left - move.right;
    heaps_write_move(state, heap, move, &turn->move);
    if (state->count > 1)
        arithmo_text_format(&turn->account, "heap %zu: ", heap + 1);
    arithmo_text_format(&turn->account, take ? "%" PRIu64 " - %" PRIu64 : "%" PRIu64, size, take);
    if (move.left)
        arithmo_text_format(&turn->account, " = %" PRIu64 " + %" PRIu64, move.left, move.right);
    else
        arithmo_text_format(&turn->account, " = %" PRIu64, move.right);
}

bool heaps_play(void *opaque, const char *typed, arithmo_turn *turn, arithmo_error *error) {
    heap_state *state = opaque;
    size_t heap;
    cut move;
    if (!(is_taking(typed) ? read_amount_taken : read_heaps_left)(state, typed, &heap, &move,
                                                                  error) ||
        !check_move(state, typed, state->heaps[heap], move, error))
        return false;
    if (move.left &&
        !reserve(&state->heaps, &state->capacity, state->count + 1, sizeof *state->heaps))
        return no_memory(error);
    if (turn)
        tell_move(state, heap, move, turn);
    if (move.left) {
        memmove(state->heaps + heap + 1, state->heaps + heap,
                (state->count++ - heap) * sizeof *state->heaps);
        state->heaps[heap++] = move.left;
    }
    state->heaps[heap] = move.right;
    state->to_move = 3 - state->to_move;
    return true;
}
