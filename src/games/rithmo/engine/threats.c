/* Trying every move would be exact, but slow. So each way of capturing proposes the few moves that
 * could do it, leaving out none, and the rules then judge each proposal. No rule is written here.
 */
#include "games/rithmo/engine/threats.h"

#include "games/rithmo/engine/fields.h"
#include "solve/cpu.h"

typedef struct {
    const threat_tables *tables;
    board *b;
    int side;
    bool lists; /* the captures are wanted, and not only their victims */
    threats *found;
} survey;

static bool captures_are_free(const survey *work) {
    return work->b->variant->standing == STANDING_IS_FREE;
}

/* Whether nothing more is wanted about a victim. */
static bool is_known(const survey *work, int victim) {
    bool all_unlisted = work->found->unlisted == work->b->army[work->side];
    return (all_unlisted || !work->lists) && work->found->threatened & bit(work->b->square[victim]);
}

static void add_capture(const survey *work, move m, int victim) {
    threats *found = work->found;
    found->threatened |= bit(work->b->square[victim]);
    if (found->count == MAX_LISTED) {
        found->unlisted |= man_bit(work->b->at[move_from(m)]);
        return;
    }

    found->victims[found->count] = (uint8_t)victim;
    found->captures[found->count++] = m;
}

/* Tries a man's marches and flights to any of these squares, and says whether one takes the victim.
 */
static bool try_arrivals(const survey *work, int man, bitboard ends, bool flights, int victim) {
    board *b = work->b;
    int from = b->square[man];
    ends &= ~occupied(b);
    bitboard marches = reach_of(b, man, from, ends);
    bool any = false;

    for (ends = marches | (flights ? leaps_of(b, man, from) & ends : 0); ends;) {
        int to = pop_square(&ends);
        move m = move_of(from, to, marches & bit(to) ? MARCH : FLIGHT);
        if (would_take(b, m, b->square[victim])) {
            add_capture(work, m, victim);
            any = true;
        }
    }
    return any;
}

/* Under standing=free: a victim who falls as the board stands falls to nearly any move. */
static bool try_any_move(const survey *work, int man, int victim) {
    int goal = work->b->square[victim];
    capture unwanted;
    bool assaulted = man != NOBODY && work->b->variant->assault &&
                     !is_placed(work->b, work->b->square[man]) &&
                     assaults(work->b, work->b->square[man], goal);
    if (is_placed(work->b, goal) || !(assaulted || falls_as_it_stands(work->b, goal, &unwanted)))
        return false;

    work->found->threatened |= bit(goal);
    work->found->unlisted = work->b->army[work->side];
    return true;
}

/* Under standing=free: a friend who alone stands in a taker's way may uncover him. */
static void try_uncovering(const survey *work, bitboard blockers, int victim) {
    if (!(blockers & (blockers - 1)) && blockers & work->b->men[work->side])
        try_arrivals(work, work->b->at[first_square(blockers)], ~(bitboard)0, true, victim);
}

/* A man stands where he would strike, if nobody is in the way. */
static void try_standing(const survey *work, int man, int victim) {
    const board *b = work->b;
    int from = b->square[man], goal = b->square[victim];
    bitboard blockers = squares_between(b->variant, from, goal) & occupied(b);
    capture unwanted;

    if (captures_are_free(work)) {
        if (blockers)
            try_uncovering(work, blockers, victim);
        else
            try_any_move(work, man, victim);
    } else if (!blockers && !(b->placed & (bit(from) | bit(goal))) &&
               taken_by_number(b, man, goal, &unwanted)) {
        add_capture(work, move_of(from, goal, STANDING), victim);
    }
}

/* A man is one move from striking. If he is blocked, that counts as a way of three moves. */
static void try_reaching(const survey *work, int man, int victim) {
    bitboard ends = marches_of(work->b, man, work->b->square[victim]);
    work->found->three_away += !try_arrivals(work, man, ends, captures_are_free(work), victim);
}

static void try_assaulting(const survey *work, int man, int victim, int range) {
    const board *b = work->b;
    int from = b->square[man], goal = b->square[victim];
    bitboard others = occupied(b) & ~bit(from), clear = 0;
    bitboard ends =
        marches_of(b, man, from) | (captures_are_free(work) ? leaps_of(b, man, from) : 0);

    for (ends &= work->tables->distance->at_range[range][goal] & ~others; ends;) {
        int to = pop_square(&ends);
        clear |= squares_between(b->variant, to, goal) & others ? 0 : bit(to);
    }
    work->found->assaults_three_away +=
        !clear || !try_arrivals(work, man, clear, captures_are_free(work), victim);
}

__attribute__((noinline)) static void try_duel(const survey *work, duel pair, int strikes) {
    if (is_known(work, pair.victim))
        return;
    if (strikes & STRIKES_NOW)
        try_standing(work, pair.man, pair.victim);
    if (strikes & STRIKES_IN_ONE && range_of(pair) == BY_REACH)
        try_reaching(work, pair.man, pair.victim);
    else if (strikes & STRIKES_IN_ONE)
        try_assaulting(work, pair.man, pair.victim, range_of(pair));
}

static inline int strikes_of(const survey *work, duel pair) {
    const uint8_t *strike = (const uint8_t *)work->tables->distance->strike,
                  *square = work->b->square;
    return strike[pair.table + offset_of(square[pair.victim], square[pair.man])];
}

/* Only the duels of men who have changed are measured again. */
static inline duel_sets measure_duels(const survey *work, int index) {
    const threat_tables *tables = work->tables;
    const duel_group *group = &tables->duels->groups[index];
    uint64_t stale = tables->before ? 0 : group->live;
    for (uint64_t men = tables->changed; men;)
        stale |= group->of_man[pop_man(&men)];

    duel_sets sets = {0};
    if (tables->before && group->live & ~stale) {
        uint64_t kept = group->live & ~stale;
        const duel_sets *old = &tables->before->duels[index];
        sets = (duel_sets){old->now_or_next & kept, old->in_two & kept, old->in_three & kept};
    }

    while (stale) {
        int place = pop_man(&stale), strikes = strikes_of(work, group->duels[place]);
        sets.now_or_next |= (uint64_t)((strikes & (STRIKES_NOW | STRIKES_IN_ONE)) != 0) << place;
        sets.in_two |= (uint64_t)((strikes & STRIKES_IN_TWO) != 0) << place;
        sets.in_three |= (uint64_t)((strikes & STRIKES_IN_THREE) != 0) << place;
    }
    return sets;
}

/* Captures by one man. */
static inline void look_at_duels(const survey *work, bool assaults, int *two_away,
                                 int *three_away) {
    const duel_list *list = work->tables->duels;
    for (int index = first_group(assaults); index < list->ends[assaults]; index++) {
        duel_sets sets = work->found->duels[index] = measure_duels(work, index);
        *two_away += count_bits(sets.in_two);
        *three_away += count_bits(sets.in_three);

        while (sets.now_or_next) {
            duel pair = list->groups[index].duels[pop_man(&sets.now_or_next)];
            try_duel(work, pair, strikes_of(work, pair));
        }
    }
}

/* With two men beside the victim, anyone might be the third in a proportion. */
__attribute__((noinline)) static void try_thirds(const survey *work, int victim, uint64_t takers) {
    const board *b = work->b;
    for (uint64_t men = b->army[work->side]; men;) {
        int man = pop_man(&men);
        int strikes =
            work->tables->distance
                ->strike[b->shapes[man]][BY_REACH][offset_of(b->square[victim], b->square[man])];
        if (strikes & STRIKES_IN_ONE)
            try_arrivals(work, man, marches_of(b, man, b->square[victim]), captures_are_free(work),
                         victim);
        if (takers & man_bit(man) && count_bits(takers) > 2)
            try_standing(work, man, victim);
    }
}

/* Captures by two men or three, of a victim whom someone reaches, or would if a friend moved. */
static inline void look_at_parties(const survey *work, field men, int goal) {
    const board *b = work->b;
    int victim = b->at[goal];
    field beside = {0};
    for (int shape = 0; shape < SHAPES; shape++)
        beside |= field_of(&b->variant->marches[shape][goal]) & field_of(&b->shaped[shape]);

    uint64_t takers = 0, partners = 0;
    for (bitboard squares = set_of(beside & men); squares;) {
        int taker = b->at[pop_square(&squares)];
        takers |= man_bit(taker);
        partners |= work->tables->related->partners[victim][taker];
    }

    int counts = (work->found->reach & bit(goal)) != 0;
    for (partners &= b->army[work->side]; partners;) {
        int man = pop_man(&partners);
        int strikes = work->tables->distance
                          ->strike[b->shapes[man]][BY_REACH][offset_of(goal, b->square[man])];
        work->found->two_away +=
            counts & ((strikes & (STRIKES_IN_TWO | STRIKES_NOW)) == STRIKES_IN_TWO);
        work->found->three_away +=
            counts & ((strikes & (STRIKES_IN_THREE | STRIKES_NOW)) == STRIKES_IN_THREE);
        if (strikes & (STRIKES_NOW | STRIKES_IN_ONE))
            try_duel(work, (duel){(uint8_t)man, (uint8_t)victim}, strikes);
    }

    if (threes_may_take(b->variant) && takers & (takers - 1))
        try_thirds(work, victim, takers);
}

/* One line of this ring at most is open. A move must end on that one, or on any if there is none.
 */
__attribute__((noinline)) static void try_closing(const survey *work, int ring, int goal) {
    const board *b = work->b;
    const rithmo_variant *variant = b->variant;
    int victim = b->at[goal];
    bitboard gaps = 0, open_gaps = 0;
    const siege_line *lines = siege_lines(b, goal, ring);
    for (const siege_line *line = lines; line < lines + DIRECTIONS && line->length; line++) {
        bool closed = b->army[work->side] & man_bit(first_man_on(b, line));
        for (const uint8_t *at = line->squares; at < line->squares + SHAPES && *at != OFF_BOARD;
             at++) {
            gaps |= bit(*at);
            if (!closed && b->at[*at] != NOBODY)
                break;
            open_gaps |= closed ? 0 : bit(*at);
        }
    }

    /* A placed man was counted as a besieger, and may step aside or become one. */
    if (!open_gaps && captures_are_free(work) && !try_any_move(work, NOBODY, victim))
        for (bitboard placed = b->placed & b->men[work->side]; placed;)
            try_arrivals(work, b->at[pop_square(&placed)], ~(bitboard)0, true, victim);

    bitboard ends = (open_gaps ? open_gaps : gaps) & ~occupied(b), comers = 0;
    for (bitboard squares = ends; squares;)
        for (int to = pop_square(&squares), shape = 0; shape < SHAPES; shape++)
            comers |= (variant->marches[shape][to] | variant->leaps[shape][to]) & b->shaped[shape];
    for (comers &= b->men[work->side]; comers;)
        try_arrivals(work, b->at[pop_square(&comers)], ends, true, victim);
}

KERNEL void look_at_sieges(const survey *work, siege_rule siege, march_rule marching, field victims,
                           field empty) {
    field by_shape[SHAPES], stages[3] = {{0}};
    bitboard nearly[RINGS];
    sort_victims(work->b, siege, victims, by_shape);

#pragma GCC unroll 2
    for (int ring = 0; ring < RINGS; ring++) {
        siege_progress all = measure_sieges(siege, marching, ring, by_shape,
                                            field_of(&work->b->men[work->side]), empty);
        stages[0] |= all.possible & all.touched;
        stages[1] |= all.possible & all.touched & ~all.open[2];
        stages[2] |= all.possible & all.touched & ~all.open[1];
        nearly[ring] = set_of(all.possible & ~all.open[1]);
    }

    for (int stage = 0; stage < 3; stage++)
        work->found->sieges[stage] = count_squares(set_of(stages[stage]));
    work->found->two_lines_open = set_of(stages[1] & ~stages[2]);

    for (int ring = 0; ring < RINGS; ring++)
        while (nearly[ring])
            try_closing(work, ring, pop_square(&nearly[ring]));
}

/* For more duels than the list holds, which takes armies that no game has. */
__attribute__((noinline)) static void try_everything(const survey *work) {
    const board *b = work->b;
    for (uint64_t victims = b->army[!work->side]; victims;) {
        int victim = pop_man(&victims);
        for (uint64_t men = work->tables->related->alone[victim] & b->army[work->side]; men;) {
            int man = pop_man(&men);
            try_arrivals(work, man, ~(bitboard)0, true, victim);
            if (direction_of(b->square[man], b->square[victim]) < DIRECTIONS)
                try_standing(work, man, victim);
        }
    }
}

KERNEL void survey_board(const survey *work, siege_rule siege, march_rule marching) {
    const board *b = work->b;
    threats *found = work->found;
    found->count = found->two_away = found->three_away = 0;
    found->assaults_two_away = found->assaults_three_away = 0;
    found->unlisted = 0;
    found->threatened = 0;

    field friends = field_of(&b->men[work->side]), enemies = field_of(&b->men[!work->side]);
    field men = friends & ~field_of(&b->placed), victims = enemies & ~field_of(&b->placed);
    field empty = ~(friends | enemies);
    found->reach = set_of(reach_of_all(b, marching, men, empty));
    found->mobility = count_squares(found->reach & set_of(empty));

    for (bitboard goals = set_of(reach_of_all(b, marching, men, ~enemies) & victims); goals;)
        look_at_parties(work, men, pop_square(&goals));

    look_at_duels(work, false, &found->two_away, &found->three_away);
    look_at_duels(work, true, &found->assaults_two_away, &found->assaults_three_away);
    if (work->tables->duels->overflows)
        try_everything(work);

    look_at_sieges(work, siege, marching, victims, empty);
    found->victims_count = count_squares(found->threatened);
}

/* The default geometry gets code of its own, from the same source. */
KERNEL void survey_by_rules(const survey *work) {
    const rithmo_variant *variant = work->b->variant;
    if (variant->siege == STRIDE_SIEGE && variant->marching == FULKE_MARCHES)
        survey_board(work, STRIDE_SIEGE, FULKE_MARCHES);
    else if (variant->siege == BLOCKED_SIEGE)
        survey_board(work, BLOCKED_SIEGE, variant->marching);
    else
        survey_board(work, variant->siege, variant->marching);
}

TARGET_AVX2 static void survey_with_avx2(const survey *work) {
    survey_by_rules(work);
}

__attribute__((noinline)) static void survey_plainly(const survey *work) {
    survey_by_rules(work);
}

void find_threats(const threat_tables *tables, board *b, int side, threats *found) {
    survey work = {tables, b, side, side == b->side, found};
    (cpu_has_avx2() ? survey_with_avx2 : survey_plainly)(&work);
}
