/* Who is on the board, and by whom each man could be taken when they reach him. That changes only
 * with a capture, and a search meets the same few captures again and again, so rosters are kept. */
#ifndef GAMES_RITHMO_ENGINE_ROSTERS_H
#define GAMES_RITHMO_ENGINE_ROSTERS_H

#include "games/rithmo/engine/relations.h"
#include "games/rithmo/moves.h"

/* The shapes, and then the pyramid. */
enum { PYRAMID_KIND = SHAPES, KINDS };

static inline int kind_of_man(const board *b, int man) {
    return is_pyramid(b, man) ? PYRAMID_KIND : __builtin_ctz(b->shapes[man]);
}

/* One way to take a man. A taker who needs no help is his own partner. */
typedef struct {
    uint8_t victim, taker, partner;
} peril;

enum { MOST_PERILS = 127 };
typedef struct {
    uint8_t count;
    peril items[MOST_PERILS];
} peril_list;

typedef struct {
    uint64_t army[2];
    uint8_t layers[2];
    bool overflows; /* some perils are left out, as under the rule of proportion */

    /* By man. These are as wide as the lanes that they go into. */
    int16_t sides[MAX_MEN], kinds[MAX_MEN];
    int16_t bodies[MAX_MEN]; /* how many men his fall counts as, or 0 if he is off the board */
    peril_list as_victim[MAX_MEN], as_taker[MAX_MEN];
} roster;

enum { ROSTER_SLOTS = 64 };
typedef struct {
    uint64_t filled; /* a bit for each slot; 0 to start again */
    roster slots[ROSTER_SLOTS];
} roster_cache;

void call_roll(const relations *related, const board *b, roster *found);

/* Valid until the next call. */
static inline const roster *roster_of(roster_cache *cache, relation_cache *related,
                                      const board *b) {
    uint64_t layers = (uint64_t)b->layers[ODD] << 8 | b->layers[EVEN];
    uint64_t slot = mix(3 * b->army[ODD] + b->army[EVEN] + (layers << MAX_MEN)) % ROSTER_SLOTS;
    roster *found = &cache->slots[slot];
    if (!(cache->filled >> slot & 1) || memcmp(found->army, b->army, sizeof b->army) != 0 ||
        memcmp(found->layers, b->layers, sizeof b->layers) != 0) {
        cache->filled |= UINT64_C(1) << slot;
        call_roll(relations_of(related, b), b, found);
    }
    return found;
}

#endif
