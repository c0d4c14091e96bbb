/* A component's options one at a time, from the rule or from C. */
#include "games/own/own.h"

static int compare_parts(const int64_t *a, const int64_t *b, size_t width) {
    for (size_t i = 0; i < width; i++)
        if (a[i] != b[i])
            return a[i] < b[i] ? -1 : 1;
    return 0;
}

void sort_parts(int64_t *numbers, size_t width, size_t parts) {
    for (size_t part = 1; part < parts; part++)
        for (int64_t *at = numbers + part * width;
             at > numbers && compare_parts(at - width, at, width) > 0; at -= width)
            for (int64_t *one = at - width, *other = at; one < at; one++, other++) {
                int64_t kept = *one;
                *one = *other;
                *other = kept;
            }
}

static bool visit_lanes(void *context, const option_block *block) {
    const option_sink *sink = context;
    size_t width = sink->variant->compiled.width;
    int64_t numbers[MAX_PARTS * MAX_WIDTH] = {0};

    for (size_t lane = 0; lane < block->count; lane++) {
        int64_t signs = 0;
        for (size_t i = 0; i < block->parts * width; i++)
            signs |= numbers[i] = block->columns[i][lane];
        if (signs < 0)
            continue;

        sort_parts(numbers, width, block->parts);
        if (!sink->visit(sink->context, (option){numbers, width, block->parts}))
            return false;
    }
    return true;
}

run_result each_option(own_variant *variant, component from, int side, option_visit *visit,
                       void *context, effort *spent) {
    option_sink sink = {variant, visit, context, spent};
    if (is_one_piece(variant))
        return variant->known->options(from, &sink);
    return machine_run(&variant->runner, from.numbers, side, visit_lanes, &sink, spent);
}

static bool is_natural(option left) {
    for (size_t i = 0; i < left.parts * left.width; i++)
        if (left.numbers[i] < 0)
            return false;
    return true;
}

typedef struct {
    option_sink sink;
    component from;
    int64_t wanted;
} examiner;

static bool visit_if_right(void *context, option left) {
    const examiner *work = context;
    const own_variant *variant = work->sink.variant;
    const classic *known = variant->known;
    if (!is_natural(left) || !known->allows(variant, work->from, left))
        return true;

    int64_t nim = 0;
    for (size_t part = 0; part < left.parts; part++)
        nim ^= known->nim ? known->nim(part_of(left, part))
                          : !known->loses(variant, part_of(left, part));
    return nim != work->wanted || work->sink.visit(work->sink.context, left);
}

run_result each_theory_option(own_variant *variant, component from, int64_t wanted,
                              option_visit *visit, void *context, effort *spent) {
    examiner work = {{variant, visit, context, spent}, from, wanted};
    return variant->known->reaching(from, wanted,
                                    &(option_sink){variant, visit_if_right, &work, spent});
}

static bool stop_at_first(void *context, option left) {
    (void)context, (void)left;
    return false;
}

bool has_option(own_variant *variant, component from, int side, bool *found, effort *spent) {
    run_result result = each_option(variant, from, side, stop_at_first, NULL, spent);
    *found = result == RUN_STOPPED;
    return result != RUN_FAILED;
}

static bool stop_at_same(void *context, option left) {
    const option *wanted = context;
    return left.parts != wanted->parts || left.width != wanted->width ||
           !same_numbers(left.numbers, wanted->numbers, left.parts * left.width);
}

bool is_option(own_variant *variant, component from, int side, option left, bool *found,
               effort *spent) {
    if (variant->known->allows) {
        *found = is_natural(left) && variant->known->allows(variant, from, left);
        return true;
    }

    run_result result = each_option(variant, from, side, stop_at_same, &left, spent);
    *found = result == RUN_STOPPED;
    return result != RUN_FAILED;
}

typedef struct {
    GROWING(int64_t) numbers;
    GROWING(option) options; /* whose numbers are not yet set */
    size_t most;
    bool failed;
} option_list;

static bool keep_option(void *context, option left) {
    option_list *list = context;
    size_t size = left.parts * left.width;
    if (list->numbers.count + list->options.count >= list->most)
        return false;

    list->failed = !reserve(&list->numbers.items, &list->numbers.capacity,
                            list->numbers.count + size + 1, sizeof(int64_t)) ||
                   !reserve(&list->options.items, &list->options.capacity, list->options.count + 1,
                            sizeof left);
    if (list->failed)
        return false;

    memcpy(list->numbers.items + list->numbers.count, left.numbers, size * sizeof(int64_t));
    list->numbers.count += size;
    list->options.items[list->options.count++] = left;
    return true;
}

run_result each_listed_option(own_variant *variant, component from, int side, size_t most,
                              option_visit *visit, void *context, effort *spent) {
    option_list list = {.most = most};
    run_result result = each_option(variant, from, side, keep_option, &list, spent);
    if (list.failed && !no_memory(spent->error))
        result = RUN_FAILED;

    const int64_t *numbers = list.numbers.items;
    for (size_t i = 0; result != RUN_FAILED && i < list.options.count; i++) {
        option left = {numbers, list.options.items[i].width, list.options.items[i].parts};
        numbers += left.parts * left.width;
        if (!visit(context, left)) {
            result = RUN_STOPPED;
            break;
        }
    }

    free(list.numbers.items);
    free(list.options.items);
    return result;
}
