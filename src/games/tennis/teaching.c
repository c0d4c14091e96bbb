/* Tennis for the coach. */
#include "games/tennis/tennis.h"

const arithmo_theme tennis_themes[] = {
    {"win", "win", "Find a stroke that wins the match."},
    {"drill", "legal", "Say a legal stroke.", .on_request = true},
    {0},
};

void tennis_describe(const void *opaque, const char *move, arithmo_outcome outcome,
                     arithmo_text *out) {
    (void)outcome;
    const tennis_state *state = opaque;
    tennis_state next = *state;
    next.history = (arithmo_text){0};
    out->failed |= !tennis_play(&next, move, NULL, NULL);
    arithmo_text_free(&next.history);
    char reply[LONGEST_STROKE + 1];
    int forced = forced_length(&next);
    digits_after(next.pair, forced, reply);
    if (next.serving)
        arithmo_text_format(out, "%s ends in %d and gives away %s", move, next.pair % 10,
                            next.over ? "the last point" : "a point, but the match goes on");
    else if (next.over)
        arithmo_text_format(out, "%s ends the match", move);
    else if (forced)
        arithmo_text_format(out, "%s forces %s, which %s", move, reply,
                            reply[forced - 1] - '0' > LONGEST_STROKE ? "wins you the point"
                                                                     : "is safe");
    else
        arithmo_text_format(out, "%s leaves a free choice of length", move);
}

void tennis_point(const void *opaque, const char *move, arithmo_text *out) {
    const tennis_state *state = opaque;
    if (state->opening)
        arithmo_text_format(out, "Work out %zu digit%s, starting from %d + %d.", strlen(move),
                            plural((int64_t)strlen(move)), state->pair / 10, state->pair % 10);
}
