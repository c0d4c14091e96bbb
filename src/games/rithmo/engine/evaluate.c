/* The evaluation. Each part adds terms to a sum, which either weighs them or, for the tuner, counts
 * them. */
#include "games/rithmo/engine/evaluate.h"

#define PART static inline __attribute__((always_inline)) void

/* A prisoner is worth about so much of a sum, and so many hundredths of his digits make a man. */
enum { USUAL_NUMBER = 32, DIGIT_WORTH = 56, MOST_MISSING = 4000, SCORE_LIMIT = 8000 };
/* What a side that can win only by a triumph gives for each step of the way. These are set, not
 * tuned: each step must outweigh all that the step before it had earned. */
enum { HUNT_STEP = 25, LAYER_STEP = 300, PYRAMID_STEP = 2200, PLACE_STEP = 50 };

typedef struct {
    const int *weights;
    int *terms;
    int sign, total; /* the total is in hundredths of a weight */
} sum;

PART add(sum *score, int term, int hundredths) {
    if (score->terms)
        score->terms[term] += score->sign * hundredths;
    else
        score->total += score->sign * hundredths * score->weights[term];
}

PART add_standing(sum *score, const outlook *view, const board *b, int side, int man, int square) {
    int kind = is_pyramid(b, man) ? SHAPES : __builtin_ctz(b->shapes[man]);
    int rank = side == EVEN ? rank_of(square) : RANKS - 1 - rank_of(square);
    int forward = MIN(rank, 10) - 4;
    add(score, TERM_ADVANCE + kind, 100 * forward);
    add(score, TERM_OVERREACH + kind, 100 * MAX(rank - 7, 0));
    add(score, TERM_CENTRE + kind, 100 * MIN(file_of(square), FILES - 1 - file_of(square)));
    add(score, TERM_USEFUL_ADVANCE, forward * view->uses[side][man] * 10);
    add(score, TERM_EXPOSED_ADVANCE, forward * view->dangers[side][man] * 10);
}

void fill_worth(outlook *view, const board *b) {
    for (uint64_t men = b->army[ODD] | b->army[EVEN]; men;)
        for (int man = pop_man(&men), side = ODD; side <= EVEN; side++)
            for (int square = 0; square < SQUARES; square++) {
                sum score = {view->weights, NULL, 1, 0};
                add_standing(&score, view, b, side, man, square);
                int rank = side == EVEN ? rank_of(square) : RANKS - 1 - rank_of(square);
                int push = side == view->bold_side ? view->boldness / 4 * MIN(rank, 10) : 0;
                view->worth[side][man][square] = (int16_t)(score.total / 100 + push);
            }
}

/* How many hundredths of a man a side lacks for its nearest common victory. A goal that is out of
 * sight counts as being MOST_MISSING away at the start. */
static inline int missing(const board *b, int side) {
    const tally *taken = &b->taken[side];
    int least = MOST_MISSING;
    for (int i = 0; i < b->variant->condition_count; i++) {
        const tally *needs = &b->variant->conditions[i].needs;
        if (b->variant->conditions[i].grade)
            continue;
        int men = MIN(needs->men, MOST_MISSING / 100) - taken->men;
        int total = MIN(needs->sum, MOST_MISSING / 100 * USUAL_NUMBER) - taken->sum;
        int digits = MIN(needs->digits, MOST_MISSING / DIGIT_WORTH) - taken->digits;
        int by_count = MAX(men, 0) * 100 + MAX(digits, 0) * DIGIT_WORTH;
        int by_sum = MAX(total, 0) * 100 / USUAL_NUMBER;
        least = MIN(least, MAX(by_count, by_sum) + MIN(by_count, by_sum) / 4);
    }
    return least;
}

PART add_threats(sum *score, const board *b, int side, const threats *found) {
    int waits = side != b->side, pyramid = b->pyramid[!side];
    if (found->threatened) {
        bitboard home = pyramid == NOBODY ? 0 : bit(b->square[pyramid]);
        add(score, TERM_THREAT + waits, 100);
        add(score, TERM_DOUBLE_THREAT + waits, 100 * MIN(found->victims_count - 1, 2));
        add(score, TERM_PYRAMID_THREAT + waits, found->threatened & home ? 100 : 0);
    }
    add(score, TERM_SIEGE_ONE, 100 * found->sieges[0]);
    add(score, TERM_SIEGE_TWO + waits, 100 * found->sieges[1]);
    add(score, TERM_SIEGE_THREE + waits, 100 * found->sieges[2]);
    add(score, TERM_TWO_AWAY + waits, 100 * found->two_away);
    add(score, TERM_THREE_AWAY + waits, 100 * found->three_away);
    add(score, TERM_ASSAULT_TWO_AWAY, 100 * found->assaults_two_away);
    add(score, TERM_ASSAULT_THREE_AWAY, 100 * found->assaults_three_away);
    add(score, TERM_MOBILITY, 100 * found->mobility);
}

PART add_plan(sum *score, const outlook *view, const board *b, int side) {
    bool hunting = b->pyramid[!side] != NOBODY;
    if (view->triumph_only) {
        int steps = hunting ? -HUNT_STEP * hunt_cost(&view->plans[side], b, side) -
                                  LAYER_STEP * count_bits(b->layers[!side])
                            : PYRAMID_STEP - PLACE_STEP * triumph_cost(&view->plans[side], b, side);
        score->total += score->sign * steps * 100 * WEIGHT_SCALE;
    } else if (!hunting) {
        /* There is no plan yet if the pyramid fell during the search. */
        int cost = view->plans[side].layers ? 12 : triumph_cost(&view->plans[side], b, side);
        add(score, TERM_TRIUMPH, 100 * MAX(20 - cost, 0) + 4000 / (cost + 1));
    }
}

PART add_side(sum *score, const outlook *view, const board *b, int side) {
    int men = 0, worth = 0;
    for (uint64_t army = b->army[side]; army; men++) {
        int man = pop_man(&army);
        worth += view->worth[side][man][b->square[man]];
        if (score->terms)
            add_standing(score, view, b, side, man, b->square[man]);
    }
    score->total += score->sign * worth * 100;
    add(score, TERM_ARMY, 100 * men);
    add(score, TERM_LAYERS, 100 * count_bits(b->layers[side]));
    if (view->triumph_only) {
        add(score, TERM_PROGRESS, 25 * men);
    } else {
        int lack = missing(b, side);
        add(score, TERM_PROGRESS, -lack);
        add(score, TERM_URGENCY, 20000 / (lack + 100));
    }
}

PART add_both_sides(sum *score, const outlook *view, const board *b) {
    score->sign = -1;
    add_side(score, view, b, !b->side);
    score->sign = 1;
    add_side(score, view, b, b->side);
    add(score, TERM_TEMPO, 100);
}

PART add_both_plans(sum *score, const outlook *view, const board *b) {
    if (!b->variant->triumph)
        return;
    score->sign = -1;
    add_plan(score, view, b, !b->side);
    score->sign = 1;
    add_plan(score, view, b, b->side);
}

int evaluate_plans(const outlook *view, const board *b) {
    sum score = {view->weights, NULL, 1, 0};
    add_both_plans(&score, view, b);
    return score.total / 100;
}

int evaluate_standing(const outlook *view, const board *b) {
    sum score = {view->weights, NULL, 1, 0};
    add_both_sides(&score, view, b);
    return MAX(-SCORE_LIMIT * WEIGHT_SCALE, MIN(SCORE_LIMIT * WEIGHT_SCALE, score.total / 100));
}

int update_standing(const outlook *view, const board *b, int before, move played) {
    int passed = 2 * view->weights[TERM_TEMPO] - before;
    if (!played)
        return passed;
    const int16_t *worth = view->worth[!b->side][b->at[move_to(played)]];
    return passed - worth[move_to(played)] + worth[move_from(played)];
}

int evaluate_threats(const outlook *view, const board *b, int side, const threats *found) {
    sum score = {view->weights, NULL, 1, 0};
    add_threats(&score, b, side, found);
    return score.total / 100 * (side == view->bold_side ? 100 : 100 - view->boldness) /
           (100 * WEIGHT_SCALE);
}

void count_terms(const outlook *view, const board *b, const threats *found, int *terms) {
    sum score = {NULL, terms, 1, 0};
    memset(terms, 0, TERM_COUNT * sizeof *terms);
    add_both_sides(&score, view, b);
    add_both_plans(&score, view, b);
    add_threats(&score, b, b->side, &found[b->side]);
    score.sign = -1;
    add_threats(&score, b, !b->side, &found[!b->side]);
}
