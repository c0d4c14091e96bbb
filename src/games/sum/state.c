/* A sum's positions and moves, which are its parts' own. */
#include "games/sum/sum.h"

void sum_destroy(void *opaque) {
    sum_state *state = opaque;
    for (size_t i = 0; i < state->variant->count; i++)
        arithmo_position_free(state->parts[i]);
    free(state);
}

void *sum_copy(const void *opaque) {
    const sum_state *state = opaque;
    sum_state *twin = allocate(1, sizeof *twin, NULL);
    if (!twin)
        return NULL;

    *twin = (sum_state){state->variant, state->to_move};
    for (size_t i = 0; i < state->variant->count; i++)
        if (!(twin->parts[i] = arithmo_position_copy(state->parts[i], NULL))) {
            sum_destroy(twin);
            return NULL;
        }
    return twin;
}

/* At each +; or, if there is none, at the spaces. */
static bool split_parts(const sum_variant *variant, const char *text, arithmo_list *parts,
                        arithmo_error *error) {
    const char *separators = strchr(text, '+') ? "+" : " \t\r\n";
    arithmo_text part = {0};
    for (const char *at = skip_spaces(text); *at && parts->count <= variant->count;) {
        size_t length = strcspn(at, separators);
        arithmo_text_clear(&part);
        arithmo_text_add_bytes(&part, at, length);
        arithmo_list_add(parts, arithmo_text_string(&part));
        at = skip_spaces(at + length + (at[length] != '\0'));
    }

    bool ok = arithmo_text_check(&part, error) && (!parts->failed || no_memory(error));
    arithmo_text_free(&part);
    for (size_t i = 0; ok && i < parts->count; i++)
        ok = *parts->items[i] || BAD_INPUT(error, "a part is missing in %s", QUOTE(text));
    return ok &&
           (parts->count == variant->count ||
            BAD_INPUT(error,
                      "%s is not a position for each of the %zu games: join them by +, as in %s",
                      QUOTE(text), variant->count, variant->start.data));
}

void *sum_read(void *opaque, const char *text, arithmo_error *error) {
    sum_variant *variant = opaque;
    arithmo_list parts = {0};
    sum_state *state =
        split_parts(variant, text, &parts, error) ? allocate(1, sizeof *state, error) : NULL;
    if (state)
        *state = (sum_state){variant, 1};

    for (size_t i = 0; state && i < variant->count; i++) {
        arithmo_error cause;
        if ((state->parts[i] = arithmo_position_read(variant->games[i], parts.items[i], &cause)))
            continue;

        arithmo_fail(error, cause.code, "in part %zu, %s", i + 1, cause.message);
        sum_destroy(state);
        state = NULL;
    }
    arithmo_list_free(&parts);
    return state;
}

void sum_write_move(const sum_state *state, size_t part, const char *move, arithmo_text *out) {
    for (size_t i = 0; i < state->variant->count; i++) {
        arithmo_text_add(out, i ? "+" : "");
        if (i == part)
            arithmo_text_add(out, move);
        else
            arithmo_position_write(state->parts[i], out);
    }
}

void sum_write(const void *state, arithmo_text *out) {
    sum_write_move(state, SIZE_MAX, NULL, out);
}

static bool is_open(const arithmo_position *part) {
    return arithmo_position_status(part).result == ARITHMO_NONE;
}

void sum_status(const void *opaque, arithmo_status *status) {
    const sum_state *state = opaque;
    bool open = false;
    for (size_t i = 0; i < state->variant->count; i++) {
        arithmo_status own = arithmo_position_status(state->parts[i]);
        open |= own.result == ARITHMO_NONE;
        if (own.result == ARITHMO_DRAWN) {
            *status = own;
            status->to_move = state->to_move;
            return;
        }
    }
    taking_status(state->to_move, open, state->variant->misere, status);
}

typedef struct {
    const sum_state *state;
    size_t part;
    arithmo_text text, whole;
    bool stopped, has_passed;
    arithmo_visit *visit;
    void *context;
} lister;

static bool visit_in_place(void *context, const char *move) {
    lister *work = context;
    arithmo_text_clear(&work->text);
    sum_write_move(work->state, work->part, move, &work->text);
    if (work->text.failed)
        return false;

    /* Two parts may each have a move that changes nothing. */
    bool passes = !strcmp(work->text.data, arithmo_text_string(&work->whole));
    work->stopped = !(passes && work->has_passed) && !work->visit(work->context, work->text.data);
    work->has_passed |= passes;
    return !work->stopped;
}

bool sum_moves(const void *opaque, arithmo_visit *visit, void *context) {
    const sum_state *state = opaque;
    lister work = {state, .visit = visit, .context = context};
    sum_write(state, &work.whole);

    bool ok = !work.whole.failed;
    for (; ok && !work.stopped && work.part < state->variant->count; work.part++) {
        const arithmo_position *part = state->parts[work.part];
        ok = (!is_open(part) || part->rules->game->moves(part->state, visit_in_place, &work)) &&
             !work.text.failed;
    }

    arithmo_text_free(&work.text);
    arithmo_text_free(&work.whole);
    return ok;
}

static bool play_in_part(sum_state *state, size_t part, const char *move, arithmo_turn *turn,
                         arithmo_error *error) {
    if (!is_open(state->parts[part]))
        return BAD_INPUT(error, "%s is a move in part %zu, which has none left", QUOTE(move),
                         part + 1);

    arithmo_turn own = {0};
    arithmo_error cause;
    bool ok = arithmo_position_play(state->parts[part], move, turn ? &own : NULL, &cause) ||
              FAIL(error, cause.code, "in part %zu, %s", part + 1, cause.message);
    if (ok && turn) {
        sum_write(state, &turn->move);
        arithmo_text_format(&turn->account, "part %zu: %s", part + 1,
                            arithmo_text_string(&own.account));
    }

    state->to_move = ok ? 3 - state->to_move : state->to_move;
    arithmo_turn_free(&own);
    return ok;
}

/* A part that cannot be read as a position has changed, and its own game says what is wrong. */
static bool has_changed(const arithmo_position *part, const char *typed, bool *changed,
                        arithmo_error *error) {
    arithmo_text before = {0}, after = {0};
    arithmo_position_write(part, &before);
    arithmo_error cause = {ARITHMO_OK};
    arithmo_position *read = NULL;
    *changed = strcmp(arithmo_text_string(&before), typed) != 0;
    if (*changed && (read = arithmo_position_read(part->rules, typed, &cause))) {
        arithmo_position_write(read, &after);
        *changed = strcmp(arithmo_text_string(&before), arithmo_text_string(&after)) != 0;
    }

    bool ok =
        (!before.failed && !after.failed && cause.code != ARITHMO_NO_MEMORY) || no_memory(error);
    arithmo_position_free(read);
    arithmo_text_free(&before);
    arithmo_text_free(&after);
    return ok;
}

static bool play_parts(sum_state *state, const char *typed, const arithmo_list *parts,
                       arithmo_turn *turn, arithmo_error *error) {
    size_t moved = SIZE_MAX;
    for (size_t i = 0; i < parts->count; i++) {
        bool changed;
        if (!has_changed(state->parts[i], parts->items[i], &changed, error))
            return false;
        if (changed && moved != SIZE_MAX)
            return BAD_INPUT(error, "%s changes parts %zu and %zu: a move is made in one",
                             QUOTE(typed), moved + 1, i + 1);
        moved = changed ? i : moved;
    }
    if (moved != SIZE_MAX)
        return play_in_part(state, moved, parts->items[moved], turn, error);

    for (size_t i = 0; i < parts->count; i++)
        if (play_in_part(state, i, parts->items[i], turn, NULL))
            return true;
    return BAD_INPUT(error, "%s changes nothing, and there is no passing", QUOTE(typed));
}

bool sum_play(void *opaque, const char *typed, arithmo_turn *turn, arithmo_error *error) {
    sum_state *state = opaque;
    const char *number = typed, *colon = strchr(typed, ':');
    skip_word(&number, "part");
    if (colon) {
        char *end;
        unsigned long part = strtoul(number, &end, 10);
        if (skip_spaces(end) != colon || part < 1 || part > state->variant->count)
            return BAD_INPUT(error, "%s names no part: they are 1 to %zu, as in '2: take 3'",
                             QUOTE(typed), state->variant->count);
        return play_in_part(state, part - 1, colon + 1, turn, error);
    }
    if (skip_word(&(const char *){typed}, "take"))
        return BAD_INPUT(error, "%s does not say in which part, as '2: take 3' does", QUOTE(typed));

    arithmo_list parts = {0};
    bool ok = split_parts(state->variant, typed, &parts, error) &&
              play_parts(state, typed, &parts, turn, error);
    arithmo_list_free(&parts);
    return ok;
}
