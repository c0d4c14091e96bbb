/* Capture by number: who stands ready to take a man, and which of his numbers they take. */
#include "games/rithmo/captures.h"

int targets_of(const board *b, int man, target *targets) {
    bool pyramid = is_pyramid(b, man);
    int count = 0, side = man == b->pyramid[EVEN];
    targets[count++] = (target){b->number[man], -1, !pyramid};

    /* Its last layer is the whole pyramid. */
    unsigned layers = pyramid && count_bits(b->layers[side]) > 1 ? b->layers[side] : 0;
    for (; layers; layers &= layers - 1) {
        int layer = __builtin_ctz(layers);
        targets[count++] = (target){layer_number(side, layer), layer, b->variant->layer_equality};
    }
    return count;
}

int taking_numbers(const board *b, int man, int *numbers) {
    numbers[0] = b->number[man];
    if (!b->variant->layers_take || !is_pyramid(b, man))
        return 1;

    target own[MAX_NUMBERS];
    int count = targets_of(b, man, own);
    for (int i = 1; i < count; i++)
        numbers[i] = own[i].number;
    return count;
}

/* A number that a man can put towards a capture. */
typedef struct {
    uint8_t man;
    uint16_t number;
} offer;

/* One man can reach a square, or assault it, from each direction. */
typedef struct {
    int count;
    offer offers[DIRECTIONS + MAX_LAYERS];
} party;

static void join(party *men, const board *b, int man) {
    int numbers[MAX_NUMBERS];
    for (int i = 0, count = taking_numbers(b, man, numbers); i < count; i++)
        men->offers[men->count++] = (offer){(uint8_t)man, (uint16_t)numbers[i]};
}

typedef struct {
    party takers; /* those who reach the victim */
    int leaders;  /* one of the takers' first so many offers must be used */
    party assailants;
} attack;

static void gather_takers(attack *force, const board *b, int helper, int square) {
    bitboard takers = takers_of(b, !side_of(b, b->at[square]), square);
    force->takers.count = force->leaders = 0;
    if (helper != NOBODY) {
        if (!(takers & bit(b->square[helper])))
            return;
        takers &= ~bit(b->square[helper]);
        join(&force->takers, b, helper);
        force->leaders = force->takers.count;
    }

    while (takers)
        join(&force->takers, b, b->at[pop_square(&takers)]);
    if (helper == NOBODY)
        force->leaders = force->takers.count;
}

/* Whether the first of two men who see each other along a line could assault the second. Their
 * numbers are tried at once, unless one is a pyramid. */
static inline bool may_assault(const board *b, int from, int direction, int to) {
    int man = b->at[from], victim = b->at[to];
    if (man == NOBODY || victim == NOBODY)
        return false;

    bool opposed = side_of(b, man) != side_of(b, victim);
    bool in_line = b->variant->assault_lines[b->shapes[man]] >> direction & 1;
    bool takes =
        assault_takes(b->variant, b->number[man], steps_apart(from, to), b->number[victim]);
    return opposed & in_line & (takes | is_pyramid(b, man) | is_pyramid(b, victim));
}

static void gather_assailants(attack *force, const board *b, int helper, int square) {
    force->assailants.count = 0;
    if (!b->variant->assault)
        return;

    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (helper != NOBODY && !(b->variant->rays[square][direction] & bit(b->square[helper])))
            continue;

        int from = first_in_line(b, square, direction);
        if (may_assault(b, from, opposite(direction), square) && !is_placed(b, from) &&
            (helper == NOBODY || helper == b->at[from]))
            join(&force->assailants, b, b->at[from]);
    }
}

bitboard assault_candidates(const board *b, int man) {
    int from = b->square[man];
    bitboard victims = 0, enemies = b->men[!side_of(b, man)];
#pragma GCC unroll 8
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (!(b->variant->rays[from][direction] & enemies))
            continue;

        int to = first_in_line(b, from, direction);
        if (may_assault(b, from, direction, to))
            victims |= bit(to);
    }
    return victims;
}

/* False for NOT_TAKEN. */
static bool credit(const board *b, method how, const offer *used, int count, capture *found) {
    if (how == NOT_TAKEN)
        return false;

    found->method = (uint8_t)how;
    found->count = (uint8_t)count;
    for (int i = 0; i < count; i++) {
        found->takers[i] = used[i].man;
        found->from[i] = b->square[used[i].man];
        found->numbers[i] = used[i].number;
    }
    return true;
}

static bool taken_by_one(const board *b, const attack *force, target aim, capture *found) {
    for (const offer *one = force->takers.offers; one < force->takers.offers + force->leaders;
         one++)
        if (credit(b, one_takes(b->variant, one->number, aim.number, aim.equality_counts), one, 1,
                   found))
            return true;
    return false;
}

static bool taken_by_two(const board *b, const attack *force, target aim, capture *found) {
    const offer *all = force->takers.offers;
    for (int i = 0; i < force->leaders; i++)
        for (int j = i + 1; j < force->takers.count; j++) {
            if (all[i].man == all[j].man)
                continue;

            method how = pair_takes(b->variant, all[i].number, all[j].number, aim.number);
            if (credit(b, how, (offer[]){all[i], all[j]}, 2, found))
                return true;
        }
    return false;
}

static bool taken_by_three(const board *b, const attack *force, target aim, capture *found) {
    const offer *all = force->takers.offers;
    for (int i = 0; threes_may_take(b->variant) && i < force->leaders; i++)
        for (int j = i + 1; j < force->takers.count; j++)
            for (int k = j + 1; k < force->takers.count; k++) {
                if (all[i].man == all[j].man || all[j].man == all[k].man)
                    continue;

                method how =
                    three_take(b->variant, all[i].number, all[j].number, all[k].number, aim.number);
                if (credit(b, how, (offer[]){all[i], all[j], all[k]}, 3, found))
                    return true;
            }
    return false;
}

static bool taken_by_assault(const board *b, const attack *force, target aim, capture *found) {
    const party *men = &force->assailants;
    for (const offer *one = men->offers; one < men->offers + men->count; one++)
        if (assault_takes(b->variant, one->number, steps_apart(b->square[one->man], found->square),
                          aim.number))
            return credit(b, BY_ASSAULT, one, 1, found);
    return false;
}

bool taken_by_number(const board *b, int helper, int square, capture *found) {
    attack force;
    gather_takers(&force, b, helper, square);
    gather_assailants(&force, b, helper, square);
    if (!force.leaders && !force.assailants.count)
        return false;

    target targets[MAX_NUMBERS];
    *found = capture_of(b, square);
    for (int i = 0, count = targets_of(b, b->at[square], targets); i < count; i++) {
        found->layer = (int8_t)targets[i].layer;
        if (taken_by_one(b, &force, targets[i], found) ||
            taken_by_two(b, &force, targets[i], found) ||
            taken_by_three(b, &force, targets[i], found) ||
            taken_by_assault(b, &force, targets[i], found))
            return true;
    }
    return false;
}

/* A siege takes a pyramid whole, where a number may take only a layer. */
static inline bool falls(const board *b, int helper, bool by_number, int square, capture *found) {
    bool taken = by_number && taken_by_number(b, helper, square, found);
    if (taken && found->layer < 0)
        return true;
    return besieged(b, helper, square, found) || taken;
}

bool falls_to(const board *b, int mover, bool marched, int square, capture *found) {
    if (b->variant->standing == STANDING_IS_FREE)
        return falls(b, NOBODY, true, square, found);
    return falls(b, mover, marched, square, found);
}

int captures_from(const board *b, int mover, bool marched, capture *found) {
    int from = b->square[mover], helper = mover, count = 0;
    bitboard enemies = b->men[!side_of(b, mover)] & ~b->placed;

    /* Only those are judged whom he could touch. */
    bitboard judged = b->variant->near[from] & enemies, by_number = 0;
    if (b->variant->standing == STANDING_IS_FREE) {
        helper = NOBODY;
        judged = by_number = b->exposed & enemies;
    } else if (marched) {
        by_number = reach_of(b, mover, from, judged);
        if (b->variant->assault)
            by_number |= assault_candidates(b, mover) & enemies;
        judged |= by_number;
    }

    while (judged) {
        int square = pop_square(&judged);
        count += falls(b, helper, (by_number & bit(square)) != 0, square, &found[count]);
    }
    return count;
}

/* Of two men who see each other along a line, those whom the other could assault. */
static inline bitboard exposed_along(const board *b, int one, int direction, int other) {
    return (may_assault(b, one, direction, other) ? bit(other) : 0) |
           (may_assault(b, other, opposite(direction), one) ? bit(one) : 0);
}

bitboard exposed_by(const board *b, int from, int to) {
    const rithmo_variant *variant = b->variant;
    bitboard enemies = b->men[!side_of(b, b->at[to])], exposed = 0;

    /* By reach or siege: where he has come, and across the square that he has left. */
    if (variant->near[to] & enemies)
        exposed |= (variant->near[to] & enemies) | bit(to);
    if (variant->near[from] & enemies)
        exposed |= variant->near[from];
    if (!variant->assault)
        return exposed;

#pragma GCC unroll 8
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (variant->rays[to][direction] & enemies)
            exposed |= exposed_along(b, to, direction, first_in_line(b, to, direction));
        if (direction >= EAST &&
            (variant->rays[from][direction] | variant->rays[from][opposite(direction)]) & enemies)
            exposed |= exposed_along(b, first_in_line(b, from, opposite(direction)), direction,
                                     first_in_line(b, from, direction));
    }
    return exposed;
}
