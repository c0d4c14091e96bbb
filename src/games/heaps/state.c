/* Heap positions: their text, their picture and their moves. */
#include "base/style.h"
#include "games/heaps/heaps.h"

enum { MAX_HEAPS_DRAWN = 12, MAX_AMOUNTS_DRAWN = 12 };

static size_t state_size(size_t heaps) {
    return sizeof(heap_state) + heaps * sizeof(uint64_t);
}

void *heaps_read(void *variant, const char *text, arithmo_error *error) {
    arithmo_list words = {0};
    heap_state *state = NULL;
    if (taking_split(text, MAX_HEAPS, &words, error))
        state = allocate(1, state_size(words.count), error);
    if (state)
        *state = (heap_state){variant, 1, words.count};
    for (size_t i = 0; state && i < words.count; i++)
        if (!arithmo_read_count(words.items[i], &state->heaps[i], error)) {
            free(state);
            state = NULL;
        }
    arithmo_list_free(&words);
    return state;
}

void *heaps_copy(const void *opaque) {
    const heap_state *state = opaque;
    return duplicate(state, state_size(state->count));
}

void heaps_write_move(const heap_state *state, size_t heap, uint64_t left, arithmo_text *out) {
    for (size_t i = 0; i < state->count; i++) {
        if (i > 0)
            text_add_char(out, ',');
        text_add_number(out, i == heap ? left : state->heaps[i]);
    }
}

void heaps_write(const void *state, arithmo_text *out) {
    heaps_write_move(state, SIZE_MAX, 0, out);
}

void heaps_status(const void *opaque, arithmo_status *status) {
    const heap_state *state = opaque;
    uint64_t least = state->variant->sequence->amount(0);
    bool can_move = false;
    for (size_t i = 0; i < state->count && !can_move; i++)
        can_move = state->heaps[i] >= least;
    taking_status(state->to_move, can_move, state->variant->set.misere, status);
}

static void draw_amounts(const amount_sequence *sequence, uint64_t heap, const arithmo_view *view,
                         arithmo_text *out) {
    uint64_t count = sequence->count(heap);
    if (count == 0)
        return;
    text_styled(out, view, STYLE_FAINT, "\n  Can be taken:");
    for (uint64_t i = 0; i < MIN(count, MAX_AMOUNTS_DRAWN); i++)
        arithmo_text_format(out, " %" PRIu64, sequence->amount(i));
    if (count > MAX_AMOUNTS_DRAWN)
        arithmo_text_format(out, "%s %" PRIu64, count > MAX_AMOUNTS_DRAWN + 1 ? " ..." : "",
                            sequence->amount(count - 1));
    text_add_char(out, '\n');
}

void heaps_draw(const void *opaque, const arithmo_view *view, arithmo_text *out) {
    const heap_state *state = opaque;
    uint64_t largest = 0;
    for (size_t i = 0; i < state->count; i++)
        largest = MAX(largest, state->heaps[i]);
    int width = snprintf(NULL, 0, "%" PRIu64, largest);
    for (size_t i = 0; i < MIN(state->count, MAX_HEAPS_DRAWN); i++) {
        char label[24] = "  Heap";
        if (state->count > 1)
            snprintf(label, sizeof label, "  Heap %*zu:", state->count > 9 ? 2 : 1, i + 1);
        text_styled(out, view, STYLE_FAINT, "%s ", label);
        text_styled(out, view, STYLE_BOLD, "%*" PRIu64, width, state->heaps[i]);
        taking_draw_counters(state->heaps[i], strlen(label) + 1 + (size_t)width, view, out);
    }
    if (state->count > MAX_HEAPS_DRAWN) {
        arithmo_text_format(out, "  Heaps %d to %zu:", MAX_HEAPS_DRAWN + 1, state->count);
        for (size_t i = MAX_HEAPS_DRAWN; i < state->count; i++) {
            char size[24];
            snprintf(size, sizeof size, "%" PRIu64, state->heaps[i]);
            text_add_wrapped(out, size, 4);
        }
        text_add_char(out, '\n');
    }
    draw_amounts(state->variant->sequence, largest, view, out);
}

bool heaps_moves(const void *opaque, arithmo_visit *visit, void *context) {
    const heap_state *state = opaque;
    const amount_sequence *sequence = state->variant->sequence;
    arithmo_text move = {0};
    bool more = true;
    for (size_t heap = 0; more && heap < state->count; heap++)
        for (uint64_t i = 0, count = sequence->count(state->heaps[heap]); more && i < count; i++) {
            arithmo_text_clear(&move);
            heaps_write_move(state, heap, state->heaps[heap] - sequence->amount(i), &move);
            more = !move.failed && visit(context, move.data);
        }
    bool ok = !move.failed;
    arithmo_text_free(&move);
    return ok;
}

typedef struct {
    size_t heap;
    uint64_t amount;
} heap_move;

static bool is_amount(const amount_sequence *sequence, uint64_t amount) {
    return amount > 0 && sequence->count(amount) > sequence->count(amount - 1);
}

/* Equal heaps are as good as each other, so "take 4" need not choose between them. */
static bool find_heap(const heap_state *state, const taking *take, heap_move *move,
                      arithmo_error *error) {
    if (take->source == FROM_BOTH)
        return BAD_INPUT(error, "a move takes from one heap only, not from 'both'");
    if (take->source == FROM_INDEX)
        return taking_index(take, state->count, &move->heap, error);
    uint64_t size = 0;
    if (take->source == FROM_SIZE && !arithmo_read_count(take->heap.data, &size, error))
        return false;
    move->heap = SIZE_MAX;
    for (size_t i = 0; i < state->count; i++) {
        if (take->source == FROM_SIZE ? state->heaps[i] != size : state->heaps[i] < move->amount)
            continue;
        if (move->heap == SIZE_MAX)
            move->heap = i;
        else if (state->heaps[i] != state->heaps[move->heap])
            return BAD_INPUT(error, "say which heap, as in 'take %" PRIu64 " from heap %zu'",
                             move->amount, move->heap + 1);
    }
    if (move->heap != SIZE_MAX)
        return true;
    if (take->source == FROM_SIZE)
        return BAD_INPUT(error, "no heap has %s counters", QUOTE(take->heap.data));
    move->heap = 0;
    return state->count == 1 ||
           BAD_INPUT(error, "no heap has as many as %s counters", QUOTE(take->amount.data));
}

static bool read_amount_taken(const heap_state *state, const char *typed, heap_move *move,
                              arithmo_error *error) {
    taking take = {0};
    bool ok = taking_read(typed, &take, error) &&
              arithmo_read_count(take.amount.data, &move->amount, error) &&
              find_heap(state, &take, move, error);
    taking_free(&take);
    if (ok && move->amount > state->heaps[move->heap])
        return BAD_INPUT(error, "%s takes more than the %" PRIu64 " in the heap", QUOTE(typed),
                         state->heaps[move->heap]);
    return ok;
}

static bool find_change(const heap_state *state, const heap_state *left, const char *typed,
                        heap_move *move, arithmo_error *error) {
    if (left->count != state->count)
        return BAD_INPUT(error, "%s has %zu heap%s, not %zu: type all that you leave, or 'take N'",
                         QUOTE(typed), left->count, plural((int64_t)left->count), state->count);
    *move = (heap_move){0, 0};
    for (size_t i = 0; i < state->count; i++) {
        if (left->heaps[i] > state->heaps[i])
            return BAD_INPUT(error, "%s is more than the %" PRIu64 " there: a heap can only shrink",
                             QUOTE(typed), state->heaps[i]);
        if (left->heaps[i] < state->heaps[i] && move->amount)
            return BAD_INPUT(error, "%s changes two heaps: a move takes from one", QUOTE(typed));
        if (left->heaps[i] < state->heaps[i])
            *move = (heap_move){i, state->heaps[i] - left->heaps[i]};
    }
    return true;
}

static bool read_heaps_left(const heap_state *state, const char *typed, heap_move *move,
                            arithmo_error *error) {
    heap_state *left = heaps_read(state->variant, typed, error);
    bool ok = left && find_change(state, left, typed, move, error);
    free(left);
    return ok;
}

/* A beginner often types the amount where the heap left is wanted. */
static bool refuse_amount(const heap_state *state, const char *typed, heap_move move,
                          arithmo_error *error) {
    const amount_sequence *sequence = state->variant->sequence;
    if (move.amount == 0)
        return BAD_INPUT(error, "%s takes nothing, and there is no passing", QUOTE(typed));
    uint64_t left = state->heaps[move.heap] - move.amount;
    char advice[96] = "";
    if (state->count == 1 && !is_taking(typed) && is_amount(sequence, left))
        snprintf(advice, sizeof advice, "; to take %" PRIu64 ", type 'take %" PRIu64 "'", left,
                 left);
    return BAD_INPUT(error, "%s takes %" PRIu64 " from %" PRIu64 ", and %" PRIu64 " is not %s%s",
                     QUOTE(typed), move.amount, state->heaps[move.heap], move.amount,
                     sequence->noun, advice);
}

bool heaps_play(void *opaque, const char *typed, arithmo_turn *turn, arithmo_error *error) {
    heap_state *state = opaque;
    heap_move move;
    if (!(is_taking(typed) ? read_amount_taken : read_heaps_left)(state, typed, &move, error))
        return false;
    if (!is_amount(state->variant->sequence, move.amount))
        return refuse_amount(state, typed, move, error);
    uint64_t before = state->heaps[move.heap];
    state->heaps[move.heap] -= move.amount;
    state->to_move = 3 - state->to_move;
    if (turn) {
        heaps_write(state, &turn->move);
        if (state->count > 1)
            arithmo_text_format(&turn->account, "heap %zu: ", move.heap + 1);
        arithmo_text_format(&turn->account, "%" PRIu64 " - %" PRIu64 " = %" PRIu64, before,
                            move.amount, before - move.amount);
    }
    return true;
}
