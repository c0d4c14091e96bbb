/* Finds the moves that leave a given nim-value. */
#include "games/own/own.h"

bool nim_of_option(own_variant *variant, option left, int64_t *nim, effort *spent) {
    *nim = 0;
    for (size_t part = 0; part < left.parts; part++) {
        int64_t own;
        if (!own_component_nim(variant, part_of(left, part), &own, spent))
            return false;
        *nim ^= own;
    }
    return true;
}

typedef struct {
    own_variant *variant;
    int64_t wanted;
    option_visit *visit;
    void *context;
    effort *spent;
    bool failed;
} seeker;

static bool visit_if_wanted(void *context, option left) {
    seeker *work = context;
    int64_t nim;
    work->failed = !nim_of_option(work->variant, left, &nim, work->spent);
    return !work->failed && (nim != work->wanted || work->visit(work->context, left));
}

run_result each_reaching(own_variant *variant, component from, int64_t wanted, option_visit *visit,
                         void *context, effort *spent) {
    if (variant->known->nim || (variant->known->loses && wanted == 0))
        return each_theory_option(variant, from, wanted, visit, context, spent);

    seeker work = {variant, wanted, visit, context, spent};
    run_result result =
        each_listed_option(variant, from, 0, SIZE_MAX, visit_if_wanted, &work, spent);
    return work.failed ? RUN_FAILED : result;
}

typedef struct {
    const own_state *state;
    size_t index;
    arithmo_text text;
    arithmo_visit *visit;
    void *context;
} writer;

static bool visit_as_text(void *context, option left) {
    writer *work = context;
    arithmo_text_clear(&work->text);
    own_write_move(work->state, work->index, left, &work->text);
    return !work->text.failed && work->visit(work->context, work->text.data);
}

bool own_reaching(const void *opaque, int64_t wanted, const arithmo_job *job, arithmo_visit *visit,
                  void *context, arithmo_error *error) {
    const own_state *state = opaque;
    effort spent = solving_effort(state->variant, job, error);
    writer work = {state, .visit = visit, .context = context};
    int64_t nim, own;
    run_result result = own_nim(state, job, &nim, error) ? RUN_FINISHED : RUN_FAILED;

    for (; result == RUN_FINISHED && wanted < nim && work.index < state->count; work.index++) {
        component from = component_of(state, work.index);
        if (!own_component_nim(state->variant, from, &own, &spent))
            result = RUN_FAILED;
        else if ((own ^ nim ^ wanted) < own)
            result = each_reaching(state->variant, from, own ^ nim ^ wanted, visit_as_text, &work,
                                   &spent);
    }

    bool ok = result != RUN_FAILED && arithmo_text_check(&work.text, error);
    arithmo_text_free(&work.text);
    return ok;
}
