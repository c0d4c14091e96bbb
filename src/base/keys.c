#include "base/keys.h"

enum { FIRST_SLOTS = 64, WORD = sizeof(uint64_t) };

struct key_slot {
    uint32_t hash, number_after; /* one more than the key's number; 0 in an empty slot */
};

struct key_place {
    uint32_t first_word, length;
};

static uint32_t hash_of(const void *key, size_t length) {
    const char *bytes = key;
    uint64_t hash = length, word;
    for (; length >= WORD; bytes += WORD, length -= WORD) {
        memcpy(&word, bytes, WORD);
        hash = mix(hash + word);
    }

    for (word = 0; length > 0; length--)
        word = word << 8 | (uint8_t)*bytes++;
    return (uint32_t)mix(hash + word);
}

const void *key_at(const key_set *keys, uint32_t number, size_t *length) {
    if (length)
        *length = keys->places[number].length;
    return keys->words + keys->places[number].first_word;
}

/* The slot that holds a key, or else the empty one where it belongs. */
static struct key_slot *slot_for(const key_set *keys, uint32_t hash, const void *key,
                                 size_t length) {
    for (size_t at = hash;; at++) {
        struct key_slot *slot = &keys->slots[at & (keys->slot_count - 1)];
        if (!slot->number_after)
            return slot;
        if (slot->hash != hash)
            continue;

        size_t its_length;
        const void *its = key_at(keys, slot->number_after - 1, &its_length);
        if (its_length == length && (!length || !memcmp(its, key, length)))
            return slot;
    }
}

uint32_t key_find(const key_set *keys, const void *key, size_t length) {
    return keys->count ? slot_for(keys, hash_of(key, length), key, length)->number_after - 1
                       : NO_KEY;
}

static bool grow(key_set *keys) {
    size_t count = MAX(2 * keys->slot_count, FIRST_SLOTS);
    struct key_slot *slots = allocate(count, sizeof *slots, NULL);
    if (!slots)
        return false;

    for (size_t i = 0; i < keys->slot_count; i++) {
        size_t at = keys->slots[i].hash;
        while (keys->slots[i].number_after && slots[at & (count - 1)].number_after)
            at++;
        if (keys->slots[i].number_after)
            slots[at & (count - 1)] = keys->slots[i];
    }

    free(keys->slots);
    keys->slots = slots;
    keys->slot_count = count;
    return true;
}

uint32_t key_add(key_set *keys, const void *key, size_t length) {
    if (2 * (size_t)keys->count >= keys->slot_count && !grow(keys))
        return NO_KEY;

    uint32_t hash = hash_of(key, length);
    struct key_slot *slot = slot_for(keys, hash, key, length);
    if (slot->number_after)
        return slot->number_after - 1;

    size_t words = (length + WORD - 1) / WORD;
    if (keys->word_count + words >= UINT32_MAX ||
        !reserve(&keys->words, &keys->word_capacity, keys->word_count + words + 1, WORD) ||
        !reserve(&keys->places, &keys->place_capacity, (size_t)keys->count + 1,
                 sizeof *keys->places))
        return NO_KEY;

    if (length)
        memcpy(keys->words + keys->word_count, key, length);
    keys->places[keys->count] = (struct key_place){(uint32_t)keys->word_count, (uint32_t)length};
    keys->word_count += words;
    *slot = (struct key_slot){hash, ++keys->count};
    return keys->count - 1;
}

void key_set_free(key_set *keys) {
    free(keys->slots);
    free(keys->places);
    free(keys->words);
    *keys = (key_set){0};
}
