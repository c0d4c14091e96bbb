/* Wythoff's game for the coach. */
#include "games/wythoff/wythoff.h"

void wythoff_describe(const void *state, const char *move, arithmo_outcome outcome,
                      arithmo_text *out) {
    (void)state;
    arithmo_text_format(out, "%s is %sa losing pair", move, outcome == ARITHMO_WIN ? "" : "not ");
}

void wythoff_point(const void *state, const char *move, arithmo_text *out) {
    arithmo_text now = {0};
    pair_write(&((const wythoff_state *)state)->heaps, &now);
    size_t first = strcspn(move, ",");
    if (!now.failed)
        arithmo_text_add(out, !strncmp(now.data, move, first + 1)
                                  ? "Move the queen down: take from heap 2."
                              : !strcmp(strchr(now.data, ','), move + first)
                                  ? "Move the queen left: take from heap 1."
                                  : "Move the queen along her diagonal: take from both heaps.");
    out->failed |= now.failed;
    arithmo_text_free(&now);
}

void wythoff_deal(void *variant, const char *goal, int difficulty, uint64_t seed,
                  arithmo_text *out) {
    (void)variant, (void)goal;
    uint32_t least = difficulty == 1 ? 2 : difficulty == 2 ? 6 : 15;
    for (int i = 0; i < 2; i++)
        arithmo_text_format(out, "%u ", least + random_below(&seed, 5 + least));
}
