/* Positions: their text, and whether the game goes on. */
#include "games/own/own.h"

enum { MOST_CHECKED_IN_FULL = 100 };
#define CHECKING_STEPS (UINT64_C(1) << 28)

void own_destroy(void *opaque) {
    own_state *state = opaque;
    free(state->numbers);
    free(state->met);
    free(state);
}

void *own_copy(const void *opaque) {
    const own_state *state = opaque;
    own_state *twin = duplicate(state, sizeof *state);
    if (!twin)
        return NULL;

    twin->numbers = duplicate(state->numbers, (state->count * state->width + 1) * sizeof(int64_t));
    twin->met =
        state->met_count ? duplicate(state->met, state->met_count * sizeof *state->met) : NULL;
    if (twin->numbers && (twin->met || !state->met_count))
        return twin;
    own_destroy(twin);
    return NULL;
}

/* Adds the numbers between two slashes to the list, and leaves room for two more. */
static bool read_group(const char *text, number_list *numbers, arithmo_error *error) {
    arithmo_list words = {0};
    bool ok = !strcmp(text, "-") ||
              taking_split(text, MAX_HEAPS - MIN(numbers->count, MAX_HEAPS), &words, error);
    ok = ok && (reserve(&numbers->items, &numbers->capacity, numbers->count + words.count + 2,
                        sizeof(int64_t)) ||
                no_memory(error));

    for (size_t i = 0; ok && i < words.count; i++) {
        uint64_t number = 0;
        ok = arithmo_read_count(words.items[i], &number, error);
        numbers->items[numbers->count++] = (int64_t)number;
    }
    arithmo_list_free(&words);
    return ok;
}

static bool read_component(own_state *state, const char *text, number_list *numbers,
                           arithmo_error *error) {
    const own_variant *variant = state->variant;
    size_t first = numbers->count;
    if (!read_group(text, numbers, error))
        return false;

    size_t width = numbers->count - first;
    if (variant->known->tidy && !variant->known->tidy(numbers->items + first, &width, text, error))
        return false;
    numbers->count = first + width;

    if (is_one_piece(variant))
        state->width = width;
    else if (state->width > 1 && width != state->width && strcmp(text, "-") != 0)
        return BAD_INPUT(error,
                         "%s has %zu number%s, and a position of this game has %zu: several "
                         "positions are joined by '/'",
                         QUOTE(text), width, plural((int64_t)width), state->width);
    state->count = is_one_piece(variant) ? 1 : numbers->count / state->width;
    return true;
}

/* The length of a position without the word for the player to move, which it reads. */
static size_t read_player(own_state *state, const char *text) {
    size_t end = strlen(text);
    while (end > 0 && is_space(text[end - 1]))
        end--;

    size_t start = end;
    while (start > 0 && is_letter(text[start - 1]))
        start--;

    const char *word = text + start;
    bool right = skip_word(&word, "right");
    if (!state->variant->compiled.partizan || !(right || skip_word(&word, "left")))
        return end;
    state->to_move = right ? 2 : 1;
    return start;
}

static bool read_components(own_state *state, const char *text, number_list *numbers,
                            arithmo_error *error) {
    const char *end = text + read_player(state, text);
    arithmo_text group = {0};
    bool ok = true;
    for (const char *at = text; ok && at <= end; at++) {
        const char *first = skip_spaces(at), *slash = memchr(at, '/', (size_t)(end - at));
        const char *last = at = slash ? slash : end;
        while (last > first && is_space(last[-1]))
            last--;

        arithmo_text_clear(&group);
        arithmo_text_add_bytes(&group, first, last > first ? (size_t)(last - first) : 0);
        ok = (!slash || !is_one_piece(state->variant) ||
              BAD_INPUT(error,
                        "%s has a '/', but this game is one position: to play two, add the game to "
                        "itself with '+'",
                        QUOTE(text))) &&
             arithmo_text_check(&group, error) &&
             read_component(state, arithmo_text_string(&group), numbers, error);
    }
    arithmo_text_free(&group);
    return ok;
}

own_state *own_read_numbers(own_variant *variant, const char *text, arithmo_error *error) {
    own_state *state = allocate(1, sizeof *state, error);
    if (!state)
        return NULL;

    *state = (own_state){variant, 1, .width = variant->compiled.width};
    number_list numbers = {0};
    bool ok = read_components(state, text, &numbers, error);
    state->numbers = numbers.items;
    if (ok)
        return state;
    own_destroy(state);
    return NULL;
}

static bool count_to_a_full_list(void *count, option left) {
    (void)left;
    return ++*(size_t *)count <= ARITHMO_MAX_MOVES;
}

bool own_check_moves(own_state *state, size_t first, size_t count, arithmo_error *error) {
    own_variant *variant = state->variant;
    effort spent = {NULL, error, CHECKING_STEPS};

    /* Listing the moves cannot report a fault, so the rule is first run as far as a list goes. */
    for (size_t i = first; !variant->known->allows && i < first + MIN(count, MOST_CHECKED_IN_FULL);
         i++)
        for (int side = 0; side <= (int)variant->compiled.partizan; side++)
            if (each_option(variant, component_of(state, i), side, count_to_a_full_list,
                            &(size_t){0}, &spent) == RUN_FAILED)
                return false;

    state->has_move = false;
    for (size_t i = 0; i < state->count && !state->has_move; i++)
        if (!has_option(variant, component_of(state, i), side_to_move(state), &state->has_move,
                        &spent))
            return false;
    return true;
}

void *own_read(void *variant, const char *text, arithmo_error *error) {
    own_state *state = own_read_numbers(variant, text, error);
    if (!state || own_check_moves(state, 0, state->count, error))
        return state;
    own_destroy(state);
    return NULL;
}

void write_numbers(component at, arithmo_text *out) {
    for (size_t i = 0; i < at.width; i++) {
        if (i > 0)
            text_add_char(out, ',');
        text_add_number(out, (uint64_t)at.numbers[i]);
    }
}

static void add_component(component at, size_t start, arithmo_text *out) {
    if (out->length > start)
        text_add_char(out, at.width == 1 ? ',' : '/');
    write_numbers(at, out);
}

void own_write_move(const own_state *state, size_t index, option left, arithmo_text *out) {
    size_t start = out->length;
    for (size_t i = 0; i < state->count; i++) {
        if (i != index)
            add_component(component_of(state, i), start, out);
        for (size_t part = 0; i == index && part < left.parts; part++)
            add_component(part_of(left, part), start, out);
    }

    if (out->length == start)
        text_add_char(out, '-');
}

void own_write(const void *state, arithmo_text *out) {
    own_write_move(state, SIZE_MAX, (option){0}, out);
    if (side_to_move(state))
        arithmo_text_add(out, " right");
}

void own_status(const void *opaque, arithmo_status *status) {
    const own_state *state = opaque;
    taking_status(state->to_move, state->has_move, state->variant->misere, status);
    if (state->repeated_out) {
        status->result = ARITHMO_DRAWN;
        status->ending = "the position has come for the tenth time";
    }
}
