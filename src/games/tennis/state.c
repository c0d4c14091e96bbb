/* A position of Tennis: its text, its memory and its standing. */
#include "games/tennis/tennis.h"

void tennis_destroy(void *state) {
    arithmo_text_free(&((tennis_state *)state)->history);
    free(state);
}

void *tennis_read(void *variant, const char *text, arithmo_error *error) {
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
    tennis_destroy(state);
    return NULL;
}

void *tennis_copy(const void *opaque) {
    const tennis_state *state = opaque;
    tennis_state *twin = duplicate(state, sizeof *state);
    if (!twin)
        return NULL;

    twin->history = (arithmo_text){0};
    arithmo_text_add(&twin->history, arithmo_text_string(&state->history));
    if (!twin->history.failed)
        return twin;
    tennis_destroy(twin);
    return NULL;
}

void tennis_write(const void *opaque, arithmo_text *out) {
    const tennis_state *state = opaque;
    arithmo_text_add(out, state->opening ? state->history.data : "start");
}

void tennis_status(const void *opaque, arithmo_status *out) {
    const tennis_state *state = opaque;
    int margin = state->score[0] - state->score[1];
    *out = (arithmo_status){
        .to_move = state->to_move, .scored = true, .score = {state->score[0], state->score[1]}};
    if (state->over) {
        out->result = margin == 0 ? ARITHMO_DRAWN : win_for(margin > 0 ? 1 : 2);
        out->ending = "the sequence has looped";
    }
}

uint64_t tennis_key(const void *opaque) {
    const tennis_state *state = opaque;
    uint32_t margin = (uint32_t)(state->score[0] - state->score[1]);
    int place =
        ((state->said * 100 + state->opening) * 2 + state->serving) * 2 + state->to_move - 1;
    return (uint64_t)place << 32 | margin;
}
