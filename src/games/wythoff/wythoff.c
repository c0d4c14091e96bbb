/* The rules of Wythoff's game, and its text forms. */
#include "games/wythoff/wythoff.h"

static void *open_wythoff(const char *const *values, arithmo_error *error) {
    wythoff_variant *variant = allocate(1, sizeof *variant, error);
    if (variant)
        variant->misere = taking_is_misere(values);
    return variant;
}

static void close_wythoff(void *variant) {
    free(((wythoff_variant *)variant)->nim);
    free(variant);
}

static void explain(const void *variant, arithmo_text *out) {
    bool misere = ((const wythoff_variant *)variant)->misere;
    arithmo_text_format(
        out,
        "There are two heaps. A move takes any number from one heap, or the same number\n"
        "from both. Whoever takes the last counter %s. W. A. Wythoff solved it in 1907.\n\n"
        "Rufus Isaacs saw the same game on a board: the heaps are a queen's distances\n"
        "from the corner, and she moves left, down, or diagonally toward it.\n\n"
        "Leave your opponent a losing pair, in either order:\n\n"
        "  %s (3,5) (4,7) (6,10) (8,13) (9,15) (11,18) ...\n\n"
        "%s starts with the least number not yet used, and its two\n"
        "heaps differ by one more than the last pair's. So pair k is (a, a + k), where a\n"
        "is k times the golden ratio, rounded down. It is lost in 2k%s plies.\n",
        misere ? "loses" : "wins", misere ? "(0,1) (2,2)" : "(0,0) (1,2)",
        misere ? "From (4,7) on, each" : "Each new pair", misere ? " + 1" : "");
}

static bool pair_read(pair *p, const char *text, arithmo_error *error) {
    arithmo_list words = {0};
    bool ok = taking_split(text, SIZE_MAX, &words, error) &&
              (words.count == 2 ||
               BAD_INPUT(error, "Wythoff's game has two heaps, as in 8,13, and %s has %zu",
                         QUOTE(text), words.count)) &&
              natural_read(&p->x, words.items[0], error) &&
              natural_read(&p->y, words.items[1], error);
    arithmo_list_free(&words);
    return ok;
}

void pair_write(const pair *p, arithmo_text *out) {
    natural_write(&p->x, out);
    text_add_char(out, ',');
    natural_write(&p->y, out);
}

static void pair_set(pair *p, const pair *value) {
    natural_set(&p->x, &value->x);
    natural_set(&p->y, &value->y);
}

static void destroy(void *state) {
    pair_free(&((wythoff_state *)state)->heaps);
    free(state);
}

static void *read_state(void *variant, const char *text, arithmo_error *error) {
    wythoff_state *state = allocate(1, sizeof *state, error);
    if (!state)
        return NULL;
    *state = (wythoff_state){.variant = variant, .to_move = 1};
    pair_init(&state->heaps, 0, 0);
    if (pair_read(&state->heaps, text, error))
        return state;
    destroy(state);
    return NULL;
}

static void *copy(const void *opaque) {
    const wythoff_state *state = opaque;
    wythoff_state *twin = duplicate(state, sizeof *state);
    if (twin) {
        pair_init(&twin->heaps, 0, 0);
        pair_set(&twin->heaps, &state->heaps);
    }
    return twin;
}

static void write_state(const void *state, arithmo_text *out) {
    pair_write(&((const wythoff_state *)state)->heaps, out);
}

static void caption(const void *state, arithmo_text *out) {
    const pair *heaps = &((const wythoff_state *)state)->heaps;
    arithmo_text_add(out, "heaps of ");
    natural_write(&heaps->x, out);
    arithmo_text_add(out, " and ");
    natural_write(&heaps->y, out);
}

static void status(const void *opaque, arithmo_status *out) {
    const wythoff_state *state = opaque;
    bool can_move = natural_small(&state->heaps.x) || natural_small(&state->heaps.y);
    taking_status(state->to_move, can_move, state->variant->misere, out);
}

bool is_queen_move(const pair *from, const pair *to) {
    int x = natural_compare(&from->x, &to->x), y = natural_compare(&from->y, &to->y);
    if (x <= 0 || y <= 0)
        return x >= 0 && y >= 0 && (x || y);
    pair taken;
    pair_init(&taken, 0, 0);
    natural_distance(&taken.x, &from->x, &to->x);
    natural_distance(&taken.y, &from->y, &to->y);
    bool equal = natural_compare(&taken.x, &taken.y) == 0;
    pair_free(&taken);
    return equal;
}

enum { FIRST_HEAP = 1, SECOND_HEAP = 2, BOTH_HEAPS = 3 };

/* False if a heap is too small. */
static bool take(const pair *from, int heaps, const natural *amount, pair *to) {
    if ((heaps & FIRST_HEAP && natural_compare(&from->x, amount) < 0) ||
        (heaps & SECOND_HEAP && natural_compare(&from->y, amount) < 0))
        return false;
    pair_set(to, from);
    if (heaps & FIRST_HEAP)
        natural_distance(&to->x, &to->x, amount);
    if (heaps & SECOND_HEAP)
        natural_distance(&to->y, &to->y, amount);
    return true;
}

void each_queen_move(const pair *from, uint64_t most, bool (*visit)(void *, const pair *),
                     void *context) {
    uint64_t x = natural_small(&from->x), y = natural_small(&from->y);
    natural amount;
    pair to;
    natural_init(&amount, 0);
    pair_init(&to, 0, 0);
    bool more = true;
    for (uint64_t taken = 0; more && taken < MIN(most, MAX(x, y)); taken++) {
        natural_add_small(&amount, &amount, 1);
        for (int heaps = FIRST_HEAP; more && heaps <= BOTH_HEAPS; heaps++)
            more = !take(from, heaps, &amount, &to) || visit(context, &to);
    }
    natural_free(&amount);
    pair_free(&to);
}

typedef struct {
    arithmo_visit *visit;
    void *context;
    arithmo_text move;
} move_writer;

static bool visit_as_text(void *context, const pair *to) {
    move_writer *writer = context;
    arithmo_text_clear(&writer->move);
    pair_write(to, &writer->move);
    return !writer->move.failed && writer->visit(writer->context, writer->move.data);
}

static bool moves(const void *state, arithmo_visit *visit, void *context) {
    move_writer writer = {visit, context, {0}};
    each_queen_move(&((const wythoff_state *)state)->heaps, UINT64_MAX, visit_as_text, &writer);
    bool ok = !writer.move.failed;
    arithmo_text_free(&writer.move);
    return ok;
}

static bool which_heaps(const pair *from, const taking *typed, const natural *amount, int *heaps,
                        arithmo_error *error) {
    size_t index = 0;
    if (typed->source == FROM_INDEX && !taking_index(typed, 2, &index, error))
        return false;
    *heaps = typed->source == FROM_BOTH ? BOTH_HEAPS : FIRST_HEAP << index;
    if (typed->source == FROM_SIZE) {
        natural size;
        natural_init(&size, 0);
        bool ok = natural_read(&size, typed->heap.data, error);
        *heaps = !natural_compare(&size, &from->x)   ? FIRST_HEAP
                 : !natural_compare(&size, &from->y) ? SECOND_HEAP
                                                     : 0;
        natural_free(&size);
        return ok &&
               (*heaps || BAD_INPUT(error, "no heap has %s counters", QUOTE(typed->heap.data)));
    }
    if (typed->source == FROM_ANY && natural_compare(amount, &from->x) > 0)
        *heaps = SECOND_HEAP;
    else if (typed->source == FROM_ANY && natural_compare(amount, &from->y) <= 0)
        return BAD_INPUT(error,
                         "say where to take %s from: add 'from heap 1', 'from heap 2' or "
                         "'from both'",
                         QUOTE(typed->amount.data));
    return true;
}

static bool read_amount_taken(const pair *from, const char *typed, pair *to, arithmo_error *error) {
    taking parts = {0};
    natural amount;
    natural_init(&amount, 0);
    int heaps;
    bool ok = taking_read(typed, &parts, error) &&
              (!parts.part.length ||
               BAD_INPUT(error, "%s splits a heap, which no move does", QUOTE(typed))) &&
              natural_read(&amount, parts.amount.data, error) &&
              which_heaps(from, &parts, &amount, &heaps, error) &&
              (take(from, heaps, &amount, to) ||
               BAD_INPUT(error, "%s takes more than the heap has", QUOTE(typed)));
    natural_free(&amount);
    taking_free(&parts);
    return ok;
}

static bool check_move(const pair *from, const pair *to, const char *typed, arithmo_error *error) {
    if (is_queen_move(from, to))
        return true;
    int x = natural_compare(&from->x, &to->x), y = natural_compare(&from->y, &to->y);
    if (x < 0 || y < 0)
        return BAD_INPUT(error, "%s makes heap %d larger: heaps only shrink, and keep their order",
                         QUOTE(typed), x < 0 ? 1 : 2);
    if (x == 0)
        return BAD_INPUT(error, "%s takes nothing, and there is no passing", QUOTE(typed));
    return BAD_INPUT(error, "%s takes unequal amounts: from both heaps you must take the same",
                     QUOTE(typed));
}

static void tell_move(const pair *from, const pair *to, arithmo_turn *turn) {
    bool first = natural_compare(&from->x, &to->x), second = natural_compare(&from->y, &to->y);
    natural amount;
    natural_init(&amount, 0);
    natural_distance(&amount, first ? &from->x : &from->y, first ? &to->x : &to->y);
    pair_write(to, &turn->move);
    arithmo_text_add(&turn->account, "takes ");
    natural_write(&amount, &turn->account);
    arithmo_text_add(&turn->account, first && second ? " from both heaps"
                                     : first         ? " from heap 1"
                                                     : " from heap 2");
    natural_free(&amount);
}

static bool play(void *opaque, const char *typed, arithmo_turn *turn, arithmo_error *error) {
    wythoff_state *state = opaque;
    pair to;
    pair_init(&to, 0, 0);
    bool ok = (is_taking(typed) ? read_amount_taken(&state->heaps, typed, &to, error)
                                : pair_read(&to, typed, error)) &&
              check_move(&state->heaps, &to, typed, error);
    if (ok) {
        if (turn)
            tell_move(&state->heaps, &to, turn);
        pair_set(&state->heaps, &to);
        state->to_move = 3 - state->to_move;
    }
    pair_free(&to);
    return ok;
}

const arithmo_game wythoff_game = {
    .name = "wythoff",
    .title = "Wythoff's game",
    .summary = "Take from one of two heaps, or equally from both: corner the queen.",
    .sides = {"Player 1", "Player 2"},
    .start = "11,14",
    .how_to_move = "Type the two heaps that you leave (4,7), which is the queen's new square, or "
                   "what you take (take 3 from heap 1, take 3 from both).",
    .rules = taking_rules,
    .open = open_wythoff,
    .close = close_wythoff,
    .explain = explain,
    .read = read_state,
    .copy = copy,
    .destroy = destroy,
    .write = write_state,
    .status = status,
    .draw = wythoff_draw,
    .moves = moves,
    .play = play,
    .solve = wythoff_solve,
    .scene = wythoff_scene,
    .lessons = wythoff_lessons,
    .deal = wythoff_deal,
    .describe = wythoff_describe,
    .point = wythoff_point,
    .table = wythoff_table,
    .losing = wythoff_losing,
    .caption = caption,
};
