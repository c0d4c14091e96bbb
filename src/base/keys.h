/* Gives each different string of bytes a number, counting from 0. */
#ifndef BASE_KEYS_H
#define BASE_KEYS_H

#include "base/base.h"

#define NO_KEY UINT32_MAX

/* Starts as {0}. */
typedef struct {
    uint32_t count;
    struct key_slot *slots;
    size_t slot_count;
    struct key_place *places;
    size_t place_capacity;
    uint64_t *words; /* the keys, each from the start of a word */
    size_t word_count, word_capacity;
} key_set;

uint32_t key_find(const key_set *keys, const void *key, size_t length);
/* The key's number, which is the old count if it is new; or NO_KEY when out of memory. */
uint32_t key_add(key_set *keys, const void *key, size_t length);
/* Valid until the next is added, and aligned for 64-bit numbers. `length` may be NULL. */
const void *key_at(const key_set *keys, uint32_t number, size_t *length);
void key_set_free(key_set *keys);

#endif
