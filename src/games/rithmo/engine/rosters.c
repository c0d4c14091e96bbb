#include "games/rithmo/engine/rosters.h"

static void add_peril(roster *found, int victim, int taker, int partner) {
    peril_list *his = &found->as_victim[victim];
    peril_list *first = &found->as_taker[taker], *second = &found->as_taker[partner];
    if (his->count == MOST_PERILS || first->count == MOST_PERILS || second->count == MOST_PERILS) {
        found->overflows = true;
        return;
    }

    peril forward = {(uint8_t)victim, (uint8_t)taker, (uint8_t)partner};
    his->items[his->count++] = forward;
    first->items[first->count++] = forward;
    if (partner != taker)
        second->items[second->count++] = (peril){forward.victim, forward.partner, forward.taker};
}

static void list_perils(const relations *related, const board *b, int side, roster *found) {
    for (uint64_t victims = b->army[side]; victims;) {
        int victim = pop_man(&victims);
        for (uint64_t takers = related->by_reach[victim] & b->army[!side]; takers;) {
            int taker = pop_man(&takers);
            add_peril(found, victim, taker, taker);
        }

        for (uint64_t takers = b->army[!side]; takers;) {
            int taker = pop_man(&takers);
            for (uint64_t partners = related->partners[victim][taker] & takers; partners;)
                add_peril(found, victim, taker, pop_man(&partners));
        }
    }
}

void call_roll(const relations *related, const board *b, roster *found) {
    memset(found, 0, offsetof(roster, as_victim));
    memcpy(found->army, b->army, sizeof b->army);
    memcpy(found->layers, b->layers, sizeof b->layers);
    for (int man = 0; man < MAX_MEN; man++)
        found->as_victim[man].count = found->as_taker[man].count = 0;

    for (int side = ODD; side <= EVEN; side++) {
        for (uint64_t men = b->army[side]; men;) {
            int man = pop_man(&men);
            found->sides[man] = (int16_t)side;
            found->kinds[man] = (int16_t)kind_of_man(b, man);
            found->bodies[man] = (int16_t)(is_pyramid(b, man) ? count_bits(b->layers[side]) : 1);
        }
        list_perils(related, b, side, found);
    }
}
