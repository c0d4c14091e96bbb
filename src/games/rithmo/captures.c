/* Capture by number: who stands ready to take a man, and which of his numbers they take. */
#include "games/rithmo/captures.h"

/* A number that a man can put towards a capture. */
typedef struct {
    uint8_t man;
    uint8_t next_man; /* where his party's later offers start, past his own */
    uint16_t number;
} offer;

/* One man can reach a square, or assault it, from each direction. */
typedef struct {
    int count;
    offer offers[DIRECTIONS + MAX_LAYERS];
} party;

static inline void join(party *men, const board *b, int man) {
    int numbers[MAX_NUMBERS], first = men->count, count = taking_numbers(b, man, numbers);
    for (int i = 0; i < count; i++)
        men->offers[first + i] =
            (offer){(uint8_t)man, (uint8_t)(first + count), (uint16_t)numbers[i]};
    men->count = first + count;
}

typedef struct {
    party takers; /* those who reach the victim */
    int leaders;  /* one of the takers' first so many offers must be used */
    party assailants;
} attack;

static void gather_takers(attack *force, const board *b, int helper, int square) {
    bitboard takers = takers_of(b, !side_of(b, b->at[square]), square);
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

static void gather_assailants(attack *force, const board *b, int helper, int square) {
    bitboard men;
    if (helper == NOBODY)
        men = assailants_of(b, square);
    else
        men = assaults(b, b->square[helper], square) ? bit(b->square[helper]) : 0;

    for (men &= ~b->placed; men;)
        join(&force->assailants, b, b->at[pop_square(&men)]);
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
        for (int j = all[i].next_man; j < force->takers.count; j++) {
            method how = pair_takes(b->variant, all[i].number, all[j].number, aim.number);
            if (credit(b, how, (offer[]){all[i], all[j]}, 2, found))
                return true;
        }
    return false;
}

static bool taken_by_three(const board *b, const attack *force, target aim, capture *found) {
    const offer *all = force->takers.offers;
    for (int i = 0; threes_may_take(b->variant) && i < force->leaders; i++)
        for (int j = all[i].next_man; j < force->takers.count; j++)
            for (int k = all[j].next_man; k < force->takers.count; k++) {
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
        if (assault_takes(b->variant, one->number,
                          bearing_of(b->variant, b->square[one->man], found->square).steps,
                          aim.number))
            return credit(b, BY_ASSAULT, one, 1, found);
    return false;
}

/* Either means may be left out, where it is known to take nothing. */
static bool taken_so(const board *b, int helper, bool by_reach, bool by_assault, int square,
                     capture *found) {
    attack force;
    force.takers.count = force.leaders = force.assailants.count = 0;
    if (by_reach)
        gather_takers(&force, b, helper, square);
    if (by_assault && b->variant->assault)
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

bool taken_by_number(const board *b, int helper, int square, capture *found) {
    return taken_so(b, helper, true, true, square, found);
}

/* A siege takes a pyramid whole, where a number may take only a layer. */
static inline bool falls(const board *b, int helper, bool by_reach, bool by_assault, int square,
                         capture *found) {
    bool taken =
        (by_reach || by_assault) && taken_so(b, helper, by_reach, by_assault, square, found);
    if (taken && found->layer < 0)
        return true;
    return (may_be_besieged(b, square) && besieged(b, helper, square, found)) || taken;
}

bool falls_to_reach(const board *b, int mover, int square) {
    capture unwanted;
    return taken_so(b, mover, true, false, square, &unwanted);
}

bool falls_to(const board *b, int mover, bool marched, int square) {
    bool is_free = b->variant->standing == STANDING_IS_FREE, by_number = marched || is_free;
    if (by_number && b->variant->assault && assaults(b, b->square[mover], square))
        return true;

    capture unwanted;
    return is_free ? falls_as_it_stands(b, square, &unwanted)
                   : falls(b, mover, marched, false, square, &unwanted);
}

bool falls_as_it_stands(const board *b, int square, capture *found) {
    return falls(b, NOBODY, true, true, square, found);
}

int captures_from(const board *b, int mover, bool marched, capture *found) {
    int from = b->square[mover], count = 0;
    bitboard enemies = b->men[!side_of(b, mover)] & ~b->placed;
    bitboard near = b->variant->near[from] & enemies;
    bitboard reached = marched && near ? reach_of(b, mover, from, near) : 0;
    bitboard assaulted = marched && b->variant->assault ? assaulted_by(b, from) & enemies : 0;

    for (bitboard judged = near | assaulted; judged;) {
        int square = pop_square(&judged);
        count +=
            falls(b, mover, reached & bit(square), assaulted & bit(square), square, &found[count]);
    }
    return count;
}

bitboard attacked_by(const board *b, int mover) {
    int from = b->square[mover];
    bitboard enemies = b->men[!side_of(b, mover)] & ~b->placed;
    bitboard attacked = b->variant->assault ? assaulted_by(b, from) & enemies : 0;
    bitboard near = b->variant->near[from] & enemies & ~attacked;
    bitboard reached = near ? reach_of(b, mover, from, near) : 0;

    for (capture unwanted; near;) {
        int square = pop_square(&near);
        attacked |=
            falls(b, mover, reached & bit(square), false, square, &unwanted) ? bit(square) : 0;
    }
    return attacked;
}

int captures_standing(const board *b, bitboard judged, capture *found) {
    int count = 0;
    for (judged &= ~b->placed; judged;)
        count += falls_as_it_stands(b, pop_square(&judged), &found[count]);
    return count;
}
