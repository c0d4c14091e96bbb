/* A transposition table that threads share without locks. An entry's two words are stored XORed
 * together, so a torn one fails to match. */
#ifndef SEARCH_TABLE_H
#define SEARCH_TABLE_H

#include "base/base.h"

typedef enum { NO_BOUND, UPPER_BOUND, LOWER_BOUND, EXACT_BOUND } bound;

typedef struct {
    uint16_t move;
    int16_t score;
    uint8_t depth, bound;
    uint16_t age;
} table_entry;

typedef struct {
    uint64_t check, data;
} table_slot;

/* Starts as {0}. */
typedef struct {
    table_slot *slots;
    size_t capacity, mask;
    uint16_t age;
} search_table;

/* Makes the table empty, with room for about `entries`. What earlier searches left in it has no
 * effect, which keeps a search repeatable. */
bool table_reset(search_table *table, uint64_t entries, const arithmo_job *job,
                 arithmo_error *error);

static inline void table_prefetch(const search_table *table, uint64_t key) {
    __builtin_prefetch(&table->slots[key & table->mask]);
}

/* `matches` is false if the entry is of another position, or the slot is empty. */
static inline table_entry table_read(const search_table *table, uint64_t key, bool *matches) {
    const table_slot *slot = &table->slots[key & table->mask];
    uint64_t data = __atomic_load_n(&slot->data, __ATOMIC_RELAXED);
    table_entry entry;
    memcpy(&entry, &data, sizeof entry);
    *matches =
        (__atomic_load_n(&slot->check, __ATOMIC_RELAXED) ^ data) == key && entry.age == table->age;
    return entry;
}

static inline void table_write(search_table *table, uint64_t key, table_entry entry) {
    bool same;
    table_entry old = table_read(table, key, &same);
    if (old.age == table->age && entry.depth + 3 < old.depth)
        return;
    if (same && !entry.move)
        entry.move = old.move;
    entry.age = table->age;
    uint64_t data;
    memcpy(&data, &entry, sizeof data);
    table_slot *slot = &table->slots[key & table->mask];
    __atomic_store_n(&slot->data, data, __ATOMIC_RELAXED);
    __atomic_store_n(&slot->check, key ^ data, __ATOMIC_RELAXED);
}

#endif
