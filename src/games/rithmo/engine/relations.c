#include "games/rithmo/engine/relations.h"

#include "games/rithmo/captures.h"

/* The men whom each number takes. */
typedef struct {
    uint64_t by_number[MAX_NUMBER + 1];
    int count;
    struct {
        int man, number;
        bool equality_counts;
    } targets[MAX_MEN + 2 * MAX_LAYERS];
} target_index;

static void index_targets(const board *b, uint64_t men, target_index *index) {
    while (men) {
        int man = pop_man(&men);
        target targets[MAX_NUMBERS];
        for (int i = 0, count = targets_of(b, man, targets); i < count; i++, index->count++) {
            index->by_number[targets[i].number] |= man_bit(man);
            index->targets[index->count].man = man;
            index->targets[index->count].number = targets[i].number;
            index->targets[index->count].equality_counts = targets[i].equality_counts;
        }
    }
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

static void relate_one(const board *b, const target_index *index, int man, int number,
                       relations *found) {
    for (int i = 0; i < index->count; i++) {
        int victim = index->targets[i].man;
        unsigned ranges = ranges_between(b->variant, number, index->targets[i].number,
                                         index->targets[i].equality_counts);
        if (!ranges || victim == man)
            continue;

        found->ranges[victim][man] |= (uint16_t)ranges;
        found->alone[victim] |= man_bit(man);
        found->by_reach[victim] |= ranges & 1U << BY_REACH ? man_bit(man) : 0;
    }
}

static void relate_two(const board *b, const target_index *index, const int *men,
                       const int *numbers, relations *found) {
    int yield[MAX_PAIR_YIELD];
    uint64_t victims = 0;
    for (int i = 0, count = pair_yield(b->variant, numbers[0], numbers[1], yield); i < count; i++)
        victims |= yield[i] <= MAX_NUMBER ? index->by_number[yield[i]] : 0;

    for (victims &= ~man_bit(men[0]) & ~man_bit(men[1]); victims;) {
        int victim = pop_man(&victims);
        found->partners[victim][men[0]] |= man_bit(men[1]);
        found->partners[victim][men[1]] |= man_bit(men[0]);
    }
}

void relate(const board *b, uint64_t men, relations *found) {
    /* A pyramid that has fallen has no number. */
    for (int man = 0; man < MAX_MEN; man++)
        men &= b->number[man] ? ~UINT64_C(0) : ~man_bit(man);

    target_index index = {{0}};
    index_targets(b, men, &index);

    int count = 0, takers[MAX_MEN + 2 * MAX_LAYERS], numbers[MAX_MEN + 2 * MAX_LAYERS];
    while (men) {
        int man = pop_man(&men);
        for (int end = count + taking_numbers(b, man, numbers + count); count < end; count++)
            takers[count] = man;
    }

    memset(found, 0, sizeof *found);
    for (int i = 0; i < count; i++) {
        relate_one(b, &index, takers[i], numbers[i], found);
        for (int j = i + 1; j < count; j++)
            if (takers[i] != takers[j])
                relate_two(b, &index, (int[]){takers[i], takers[j]},
                           (int[]){numbers[i], numbers[j]}, found);
    }
}

void relation_cache_reset(relation_cache *cache, const board *root) {
    cache->men = root->army[ODD] | root->army[EVEN];
    memset(cache->keys, 0, sizeof cache->keys);
}

static void add_duel(const board *b, int man, int victim, int range, duel_list *list) {
    if (list->count == MAX_DUELS) {
        list->overflows = true;
        return;
    }
    int table = (b->shapes[man] * RANGES + range) * OFFSETS;
    list->duels[list->count++] = (duel){(uint8_t)man, (uint8_t)victim, (uint16_t)table};
}

void list_duels(const relations *related, const board *b, int side, duel_list *list) {
    list->count = 0;
    list->overflows = false;
    for (uint64_t victims = b->army[!side]; victims;) {
        int victim = pop_man(&victims);
        for (uint64_t men = related->by_reach[victim] & b->army[side]; men;)
            add_duel(b, pop_man(&men), victim, BY_REACH, list);
    }
    list->by_reach = list->count;

    for (uint64_t victims = b->variant->assault ? b->army[!side] : 0; victims;) {
        int victim = pop_man(&victims);
        for (uint64_t men = related->alone[victim] & b->army[side]; men;) {
            int man = pop_man(&men);
            for (uint64_t ranges = related->ranges[victim][man] & ~(1U << BY_REACH); ranges;)
                add_duel(b, man, victim, pop_man(&ranges), list);
        }
    }
}
