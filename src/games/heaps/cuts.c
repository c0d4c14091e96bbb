#include "games/heaps/heaps.h"

bool each_cut(const heap_variant *variant, uint64_t heap, uint64_t most_splits, cut_visit *visit,
              void *context) {
    const octal_code *code = &variant->code;
    if (variant->family != OCTAL) {
        size_t listed = amounts_up_to(&variant->set, heap);
        for (uint64_t i = 0, take = 0;
             (take = i < listed ? variant->amounts[i] : next_amount(variant, take)) <= heap; i++)
            if (!visit(context, (cut){0, heap - take}))
                return false;
        return true;
    }
    for (uint64_t take = 0; take <= MIN(heap, code->longest); take++) {
        uint64_t rest = heap - take, splits = MIN(split_count(code, rest), most_splits);
        if (code->digits[take] & (rest ? LEAVES_ONE : LEAVES_NOTHING) &&
            !visit(context, (cut){0, rest}))
            return false;
        for (uint64_t left = 1; code->digits[take] & LEAVES_TWO && left <= splits; left++)
            if (!visit(context, (cut){left, rest - left}))
                return false;
    }
    return true;
}

static bool stop_at_first(void *context, cut move) {
    (void)context, (void)move;
    return false;
}

bool can_move(const heap_variant *variant, uint64_t heap) {
    return !each_cut(variant, heap, 1, stop_at_first, NULL);
}

const char *leavings(unsigned digit) {
    static const char *const words[] = {"",
                                        "nothing",
                                        "one heap",
                                        "nothing or one heap",
                                        "two heaps",
                                        "nothing or two heaps",
                                        "one heap or two",
                                        "nothing, one heap or two"};
    return words[digit];
}

static bool check_split(const octal_code *code, uint64_t take, cut move, arithmo_error *error) {
    unsigned allowed = take <= code->longest ? code->digits[take] : 0;
    unsigned leaves = move.left ? LEAVES_TWO : move.right ? LEAVES_ONE : LEAVES_NOTHING;
    if (code->unequal && (take || !move.left || move.left == move.right))
        return BAD_INPUT(
            error, "is no move: a heap is split into two unequal parts, and nothing is taken");
    if (!allowed)
        return BAD_INPUT(error, "takes %" PRIu64 ", which no move of this game does", take);
    return allowed & leaves ||
           BAD_INPUT(error, "leaves %s, but a move that takes %" PRIu64 " must leave %s",
                     leavings(leaves), take, leavings(allowed));
}

bool check_cut(const heap_variant *variant, uint64_t heap, cut move, arithmo_error *error) {
    uint64_t take = heap - move.left - move.right;
    if (take == 0 && !move.left)
        return BAD_INPUT(error, "takes nothing, and there is no passing");
    if (variant->family == OCTAL)
        return check_split(&variant->code, take, move, error);
    return next_amount(variant, take - 1) == take ||
           BAD_INPUT(error, "takes %" PRIu64 " from %" PRIu64 ", and %" PRIu64 " is not %s", take,
                     heap, take, variant->sequence ? variant->sequence->noun : "in the set");
}
