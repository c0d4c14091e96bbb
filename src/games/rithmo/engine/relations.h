/* Whose numbers take whose, wherever the men stand and whichever side they are on.
 *
 * They are found at the root. A pyramid that loses a layer in the search has a new number, whose
 * relations are added to a copy. Those that it has lost are left in, since every capture that they
 * suggest is judged by the rules. */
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

/* A number by which a man takes, or is taken. */
typedef struct {
    int man, number;
    bool equality_counts;
} man_number;

typedef struct {
    int count;
    man_number items[MAX_MEN + 2 * MAX_LAYERS + 2];
    uint64_t men[MAX_NUMBER + 1]; /* by number */
} number_index;

enum { RELATION_SLOTS = 61 };
typedef struct {
    number_index takers, victims;
    unsigned root_layers[2];
    relations root;

    uint16_t keys[RELATION_SLOTS]; /* from the pyramids' layers; 0 for an empty slot */
    relations slots[RELATION_SLOTS];
} relation_cache;

void relation_cache_reset(relation_cache *cache, const board *root);
const relations *relations_after_losses(relation_cache *cache, const board *b);

/* Valid until the next call. */
static inline const relations *relations_of(relation_cache *cache, const board *b) {
    if (b->layers[ODD] == cache->root_layers[ODD] && b->layers[EVEN] == cache->root_layers[EVEN])
        return &cache->root;
    return relations_after_losses(cache, b);
}

static inline bool is_slow(const board *b, int man) {
    return b->shapes[man] == 1 << CIRCLE;
}

/* A man who takes an enemy alone, at one range. */
typedef struct {
    uint8_t man, victim;
    uint16_t table; /* where his shapes and the range start in the table of strikes */
} duel;

static inline int range_of(duel pair) {
    return pair.table / OFFSETS % RANGES;
}

/* The squares from which he would assault, on an empty board. */
static inline bitboard posts_of(const distances *distance, const board *b, duel pair) {
    int goal = b->square[pair.victim];
    return distance->at_range[range_of(pair)][goal] & distance->on_lines[b->shapes[pair.man]][goal];
}

/* Sets of a group's duels are words, with a bit for each. */
enum { GROUP_SIZE = 64, REACH_GROUPS = 2, GROUPS = 5 };
typedef struct {
    uint64_t live; /* the places that are in use */
    uint64_t slow; /* of those, the ones whose victim is a circle */
    uint64_t of_man[MAX_MEN];
    duel duels[GROUP_SIZE];
} duel_group;

/* One side's, which change only with a capture. Those by reach are in the first groups. */
typedef struct {
    int ends[2]; /* past the last group in use, of those by reach and of those by assault */
    bool overflows;
    duel_group groups[GROUPS];
} duel_list;

static inline int first_group(bool assaults) {
    return assaults ? REACH_GROUPS : 0;
}

void list_duels(const relations *related, const board *b, int side, duel_list *list);
/* The same, from the list before a move that took these men, or layers of them. */
void update_duels(const relations *related, const board *b, int side, const duel_list *before,
                  uint64_t taken, duel_list *list);

#endif
