/* Heap games for the coach. */
#include "games/heaps/heaps.h"

void heaps_describe(const void *state, const char *move, arithmo_outcome outcome,
                    arithmo_text *out) {
    (void)state;
    arithmo_text_format(out, "%s is a %s %s", move, outcome == ARITHMO_WIN ? "losing" : "winning",
                        strchr(move, ',') ? "position" : "number");
}

void heaps_point(const void *opaque, const char *move, arithmo_text *out) {
    const heap_state *state = opaque;
    char *rest = (char *)move;
    for (size_t heap = 0; state->count > 1 && heap < state->count; heap++, rest++)
        if (strtoull(rest, &rest, 10) != state->heaps[heap]) {
            arithmo_text_format(out, "Look at heap %zu, of %" PRIu64 ".", heap + 1,
                                state->heaps[heap]);
            return;
        }
}

void heaps_deal(void *opaque, const char *goal, int difficulty, uint64_t seed, arithmo_text *out) {
    (void)goal;
    const heap_variant *variant = opaque;
    int heaps = difficulty == ARITHMO_DIFFICULTIES ? 3 : 1 + (int)random_below(&seed, 4) / 3;
    heaps += variant->family == NIM; /* one heap of it is no puzzle */
    uint32_t least = difficulty == 1 ? 5 : 20,
             spread = difficulty == 1 || variant->family == OCTAL ? 20 : 60;
    uint64_t scale = variant->family == LISTED ? MIN(variant->amounts[0], 1000) : 1;
    for (int i = 0; i < heaps; i++)
        arithmo_text_format(out, "%" PRIu64 " ",
                            (least + random_below(&seed, spread)) * scale / (uint64_t)heaps);
}
