/* Whose numbers take whose, wherever the men stand and whichever side they are on. That changes
 * only when a pyramid loses a layer. */
#ifndef GAMES_RITHMO_ENGINE_RELATIONS_H
#define GAMES_RITHMO_ENGINE_RELATIONS_H

#include "games/rithmo/engine/distances.h"

typedef struct {
    /* By victim. */
    uint64_t by_reach[MAX_MEN]; /* the men who take him alone when they reach him */
    uint64_t alone[MAX_MEN];    /* those, and the men who assault him at some range */
    /* By victim and taker. */
    uint16_t ranges[MAX_MEN][MAX_MEN];   /* a bit for each at which he takes him alone */
    uint64_t partners[MAX_MEN][MAX_MEN]; /* those with whom he takes him */
} relations;

/* Of a set of men, who need not all be on the board still. */
void relate(const board *b, uint64_t men, relations *found);

/* Those that one search has needed, by the pyramids' layers. */
enum { RELATION_SLOTS = 61 };
typedef struct {
    uint64_t men;
    uint16_t keys[RELATION_SLOTS]; /* 0 for an empty slot */
    relations slots[RELATION_SLOTS];
} relation_cache;

void relation_cache_reset(relation_cache *cache, const board *root);

/* Valid until the next call. */
static inline const relations *relations_of(relation_cache *cache, const board *b) {
    unsigned key = 1U + b->layers[ODD] + ((unsigned)b->layers[EVEN] << MAX_LAYERS),
             slot = key % RELATION_SLOTS;
    if (cache->keys[slot] != key) {
        cache->keys[slot] = (uint16_t)key;
        relate(b, cache->men, &cache->slots[slot]);
    }
    return &cache->slots[slot];
}

/* A man who takes an enemy alone, at one range. */
typedef struct {
    uint8_t man, victim;
    uint16_t table; /* where his shapes and the range start in the table of strikes */
} duel;

static inline int range_of(duel pair) {
    return pair.table / OFFSETS % RANGES;
}

/* One side's, which change only with a capture. */
enum { MAX_DUELS = 200 };
typedef struct {
    int by_reach, count; /* those by reach come first */
    bool overflows;
    duel duels[MAX_DUELS];
} duel_list;

void list_duels(const relations *related, const board *b, int side, duel_list *list);

#endif
