#include "games/rithmo/engine/relations.h"

#include "games/rithmo/captures.h"

static void index_number(number_index *index, man_number item) {
    index->items[index->count++] = item;
    index->men[item.number] |= man_bit(item.man);
}

static uint64_t men_among(const number_index *index, const int *numbers, int count) {
    uint64_t men = 0;
    for (int i = 0; i < count; i++)
        men |= numbers[i] <= MAX_NUMBER ? index->men[numbers[i]] : 0;
    return men;
}

/* A bit for each range at which one number takes another. */
static unsigned ranges_between(const rithmo_variant *variant, int number, int victim,
                               bool equality_counts) {
    unsigned ranges = one_takes(variant, number, victim, equality_counts) ? 1U << BY_REACH : 0;
    if (!variant->assault)
        return ranges;

    int distance = MAX(number, victim) / MIN(number, victim),
        steps = distance - assault_distance(variant, 0);
    return steps > 0 && steps < RANGES && assault_takes(variant, number, steps, victim)
               ? ranges | 1U << steps
               : ranges;
}

static void relate_alone(const rithmo_variant *variant, man_number taker, man_number victim,
                         relations *found) {
    unsigned ranges = ranges_between(variant, taker.number, victim.number, victim.equality_counts);
    if (!ranges || taker.man == victim.man)
        return;

    found->ranges[victim.man][taker.man] |= (uint16_t)ranges;
    found->alone[victim.man] |= man_bit(taker.man);
    found->by_reach[victim.man] |= ranges & 1U << BY_REACH ? man_bit(taker.man) : 0;
}

static void add_pair(relations *found, int victim, int one, int other) {
    if (victim == one || victim == other || one == other)
        return;

    found->partners[victim][one] |= man_bit(other);
    found->partners[victim][other] |= man_bit(one);
}

/* With each of the first `partners` takers. */
static void relate_taker(const relation_cache *cache, const rithmo_variant *variant,
                         man_number taker, int partners, relations *found) {
    for (int i = 0; i < cache->victims.count; i++)
        relate_alone(variant, taker, cache->victims.items[i], found);

    for (const man_number *other = cache->takers.items; other < cache->takers.items + partners;
         other++) {
        int yield[MAX_PAIR_YIELD], count = pair_yield(variant, taker.number, other->number, yield);
        for (uint64_t victims = men_among(&cache->victims, yield, count); victims;)
            add_pair(found, pop_man(&victims), taker.man, other->man);
    }
}

static void relate_victim(const relation_cache *cache, const rithmo_variant *variant,
                          man_number victim, relations *found) {
    for (const man_number *taker = cache->takers.items;
         taker < cache->takers.items + cache->takers.count; taker++) {
        relate_alone(variant, *taker, victim, found);

        int numbers[MAX_PAIR_YIELD],
            count = partners_for(variant, taker->number, victim.number, numbers);
        for (uint64_t others = men_among(&cache->takers, numbers, count); others;)
            add_pair(found, victim.man, taker->man, pop_man(&others));
    }
}

void relation_cache_reset(relation_cache *cache, const board *root) {
    memset(cache, 0, offsetof(relation_cache, slots));
    for (int side = ODD; side <= EVEN; side++)
        cache->root_layers[side] = root->layers[side];

    for (uint64_t men = root->army[ODD] | root->army[EVEN]; men;) {
        int man = pop_man(&men), numbers[MAX_NUMBERS];
        target targets[MAX_NUMBERS];
        for (int i = 0, count = taking_numbers(root, man, numbers); i < count; i++)
            index_number(&cache->takers, (man_number){man, numbers[i]});
        for (int i = 0, count = targets_of(root, man, targets); i < count; i++)
            index_number(&cache->victims,
                         (man_number){man, targets[i].number, targets[i].equality_counts});
    }

    for (int i = 0; i < cache->takers.count; i++)
        relate_taker(cache, root->variant, cache->takers.items[i], i, &cache->root);
}

static void relate_new_numbers(relation_cache *cache, const board *b, relations *found) {
    man_number changed[2];
    int count = 0;
    for (int side = ODD; side <= EVEN; side++)
        if (b->layers[side] && b->layers[side] != cache->root_layers[side])
            changed[count++] = (man_number){b->pyramid[side], b->number[b->pyramid[side]]};

    /* One pyramid may help to take the other, so the new numbers are takers for the while. */
    memcpy(cache->takers.items + cache->takers.count, changed, (size_t)count * sizeof *changed);
    cache->takers.count += count;
    for (int i = 0; i < count; i++) {
        relate_taker(cache, b->variant, changed[i], cache->takers.count, found);
        relate_victim(cache, b->variant, changed[i], found);
    }
    cache->takers.count -= count;
}

const relations *relations_after_losses(relation_cache *cache, const board *b) {
    unsigned key = 1U + b->layers[ODD] + ((unsigned)b->layers[EVEN] << MAX_LAYERS),
             slot = key % RELATION_SLOTS;
    if (cache->keys[slot] != key) {
        cache->keys[slot] = (uint16_t)key;
        cache->slots[slot] = cache->root;
        relate_new_numbers(cache, b, &cache->slots[slot]);
    }
    return &cache->slots[slot];
}

static void add_duel(duel pair, bool slow, duel_list *list) {
    bool assaults = range_of(pair) != BY_REACH;
    int index = first_group(assaults);
    while (index < list->ends[assaults] && !~list->groups[index].live)
        index++;
    if (index == (assaults ? GROUPS : REACH_GROUPS)) {
        list->overflows = true;
        return;
    }

    duel_group *group = &list->groups[index];
    if (index == list->ends[assaults]) {
        memset(group, 0, offsetof(duel_group, duels));
        list->ends[assaults]++;
    }

    int place = __builtin_ctzll(~group->live);
    group->duels[place] = pair;
    group->live |= UINT64_C(1) << place;
    group->slow |= (uint64_t)slow << place;
    group->of_man[pair.man] |= UINT64_C(1) << place;
    group->of_man[pair.victim] |= UINT64_C(1) << place;
}

static void add_duels(const relations *related, const board *b, uint64_t men, uint64_t victims,
                      duel_list *list) {
    while (men && victims) {
        int victim = pop_man(&victims);
        for (uint64_t takers = related->alone[victim] & men; takers;) {
            int man = pop_man(&takers);
            for (uint64_t ranges = related->ranges[victim][man]; ranges;) {
                int table = (b->shapes[man] * RANGES + pop_man(&ranges)) * OFFSETS;
                add_duel((duel){(uint8_t)man, (uint8_t)victim, (uint16_t)table}, is_slow(b, victim),
                         list);
            }
        }
    }
}

void list_duels(const relations *related, const board *b, int side, duel_list *list) {
    list->ends[false] = first_group(false);
    list->ends[true] = first_group(true);
    list->overflows = false;
    add_duels(related, b, b->army[side], b->army[!side], list);
}

static void keep_duels(const duel_group *before, uint64_t taken, duel_group *kept) {
    uint64_t live = before->live;
    while (taken)
        live &= ~before->of_man[pop_man(&taken)];

    kept->live = live;
    kept->slow = before->slow & live;
    for (int man = 0; man < MAX_MEN; man++)
        kept->of_man[man] = before->of_man[man] & live;
    memcpy(kept->duels, before->duels, sizeof kept->duels);
}

void update_duels(const relations *related, const board *b, int side, const duel_list *before,
                  uint64_t taken, duel_list *list) {
    list->overflows = before->overflows;
    for (int assaults = 0; assaults < 2; assaults++) {
        list->ends[assaults] = before->ends[assaults];
        for (int i = first_group(assaults); i < before->ends[assaults]; i++)
            keep_duels(&before->groups[i], taken, &list->groups[i]);
    }

    add_duels(related, b, b->army[side] & taken, b->army[!side], list);
    add_duels(related, b, b->army[side] & ~taken, b->army[!side] & taken, list);
}
