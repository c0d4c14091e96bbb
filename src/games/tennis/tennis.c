/* Tennis as an entry in the registry. */
#include "games/tennis/tennis.h"

enum { RULE_ENDING, RULE_FAULTS };

static const arithmo_rule rules[] = {
    [RULE_ENDING] = {"ending", "rally", "rally|return",
                     "Once the sequence has looped, the match ends with the next point (rally), "
                     "or with the next return, whether it scores or not.",
                     NULL},
    [RULE_FAULTS] = {"faults", "charge", "charge|retry",
                     "A fault gives away two points and the serve (charge), or is explained and "
                     "tried again.",
                     NULL},
    {0},
};

static void *open_tennis(const char *const *values, arithmo_error *error) {
    tennis_variant *variant = allocate(1, sizeof *variant, error);
    if (variant)
        *variant = (tennis_variant){!strcmp(values[RULE_ENDING], "return"),
                                    !strcmp(values[RULE_FAULTS], "retry")};
    return variant;
}

static void destroy(void *state) {
    arithmo_text_free(&((tennis_state *)state)->history);
    free(state);
}

static void *read_state(void *variant, const char *text, arithmo_error *error) {
    tennis_state *state = allocate(1, sizeof *state, error);
    if (!state)
        return NULL;
    *state = (tennis_state){.variant = variant, .to_move = 1, .serving = true};
    arithmo_text word = {0};
    bool ok = true;
    text = skip_spaces(text);
    skip_word(&text, "start");
    while (ok && next_word(&text, ",", &word))
        ok = state->over ? BAD_INPUT(error, "%s comes after the end of the match", QUOTE(word.data))
                         : tennis_play(state, word.data, NULL, error);
    ok = ok && arithmo_text_check(&word, error);
    arithmo_text_free(&word);
    if (ok)
        return state;
    destroy(state);
    return NULL;
}

static void *copy(const void *opaque) {
    const tennis_state *state = opaque;
    tennis_state *twin = duplicate(state, sizeof *state);
    if (!twin)
        return NULL;
    twin->history = (arithmo_text){0};
    arithmo_text_add(&twin->history, arithmo_text_string(&state->history));
    if (!twin->history.failed)
        return twin;
    destroy(twin);
    return NULL;
}

static void write_state(const void *opaque, arithmo_text *out) {
    const tennis_state *state = opaque;
    arithmo_text_add(out, state->opening ? state->history.data : "start");
}

static void status(const void *opaque, arithmo_status *out) {
    const tennis_state *state = opaque;
    int margin = state->score[0] - state->score[1];
    *out = (arithmo_status){
        .to_move = state->to_move, .scored = true, .score = {state->score[0], state->score[1]}};
    if (state->over) {
        out->result = margin == 0 ? ARITHMO_DRAWN : win_for(margin > 0 ? 1 : 2);
        out->ending = "the sequence has looped";
    }
}

static uint64_t key(const void *opaque) {
    const tennis_state *state = opaque;
    uint32_t margin = (uint32_t)(state->score[0] - state->score[1]);
    int place =
        ((state->said * 100 + state->opening) * 2 + state->serving) * 2 + state->to_move - 1;
    return (uint64_t)place << 32 | margin;
}

/* The commonest slip: the sum comes out one too high or one too low. */
static void slip(const void *opaque, uint64_t seed, arithmo_text *move) {
    const tennis_state *state = opaque;
    if (!state->opening || state->variant->faults_retried)
        return;
    char digits[LONGEST_STROKE + 1];
    int length = forced_length(state) ? forced_length(state) : 1 + (int)random_below(&seed, 3);
    digits_after(state->pair, length, digits);
    digits[length - 1] =
        (char)('1' + (digits[length - 1] - '1' + (random_below(&seed, 2) ? 1 : 8)) % 9);
    arithmo_text_add(move, digits);
}

const arithmo_game tennis_game = {
    .name = "tennis",
    .title = "Arithmetical Tennis",
    .summary = "Louigi Verona's mental game: trade digits, and end your returns low.",
    .sides = {"Player 1", "Player 2"},
    .start = "start",
    .how_to_move = "Type a stroke in figures (235) or in words (two hundred thirty-five).",
    .rules = rules,
    .open = open_tennis,
    .close = free,
    .explain = tennis_explain,
    .read = read_state,
    .copy = copy,
    .destroy = destroy,
    .write = write_state,
    .status = status,
    .draw = tennis_draw,
    .moves = tennis_moves,
    .play = tennis_play,
    .key = key,
    .slip = slip,
    .speak = write_spoken,
    .scene = tennis_scene,
    .lessons = tennis_lessons,
    .themes = tennis_themes,
    .describe = tennis_describe,
    .point = tennis_point,
    .table = tennis_table,
    .legend = tennis_legend,
};
