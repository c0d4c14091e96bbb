/* The sparse-space method (Gangolli and Plambeck, 1989). In many games nearly every value has odd
 * parity under some mask, and the XOR of two such *common* values never has. So a common value can
 * come only from a split with a *rare* part, and those few are all tried. A rare value only has to
 * be shown to occur: the first splits give most, and the rest are searched for, 16 at a time.
 *
 * The mask only steers the work: the values are right under any. */
#include "solve/octal.h"

#include "solve/cpu.h"

enum {
    FEWEST_FIRST_SPLITS = 192,
    SEARCH_STEP = 128,
    BATCH = 512,
    ROUND_WORK = 1 << 24,
    VALUES = 1 << 16
};

typedef struct {
    uint32_t heap, value;
} rare_heap;

typedef struct {
    size_t total, size;
    uint8_t seen[VALUES];
} split_flags;

typedef struct {
    nim_table *table;
    const octal_code *code;
    size_t to;
    uint16_t *reversed; /* the value of heap n is at to - n, so that both parts read forwards */
    size_t splits[MAX_DIGITS + 1], split_kinds;
    /* The mask applies to twice the value, plus a bit for the parity of the heap. */
    uint32_t mask;
    size_t masked_at;
    rare_heap *rare;
    size_t rare_count, rare_capacity;
    size_t first_splits,
        small_rare; /* how many splits are always tried, and the rare heaps that those cover */
    uint64_t work;
    uint8_t seen[VALUES + 1];
    split_flags recent[4];
} solver;

/* Heap parities are counted so that a value of two common parts is rare at the whole heap. */
static inline uint32_t tagged(const solver *s, size_t heap, uint32_t value) {
    return value << 1 | ((heap + s->splits[0]) & 1);
}

static inline bool is_rare(const solver *s, size_t heap, uint32_t value) {
    return !__builtin_parity(tagged(s, heap, value) & s->mask);
}

static size_t power_above(size_t value) {
    return value ? (size_t)2 << (31 - __builtin_clz((unsigned)value)) : 1;
}

/* A Walsh-Hadamard transform of the values' census gives each mask's excess of rare heaps. */
static bool choose_mask(solver *s, arithmo_error *error) {
    const nim_table *table = s->table;
    size_t size = 2 * power_above(table->largest), step = 1;
    int32_t *excess = allocate(size, sizeof *excess, error);
    if (!excess)
        return false;
    for (size_t heap = 1; heap < table->known; heap++)
        excess[tagged(s, heap, table->values[heap])]++;
    for (size_t half = 1; half < size; half *= 2)
        for (size_t i = 0; i < size; i++)
            if (!(i & half)) {
                excess[i] += excess[i + half];
                excess[i + half] = excess[i] - 2 * excess[i + half];
            }
    for (size_t i = 0; i < s->split_kinds; i++)
        step = (s->splits[i] ^ s->splits[0]) & 1 ? 2 : step; /* then parity tells nothing */
    s->mask = 0;
    for (size_t mask = 0; mask < size; mask += step)
        s->mask = excess[mask] < excess[s->mask] ? (uint32_t)mask : s->mask;
    free(excess);
    s->masked_at = table->known;
    s->first_splits = MAX(MIN(size / 2, BATCH), FEWEST_FIRST_SPLITS);
    s->rare_count = s->small_rare = 0;
    for (size_t i = 0; i < COUNT_OF(s->recent); i++)
        s->recent[i].size = 0;
    for (size_t heap = 1; s->split_kinds && heap < table->known; heap++) {
        if (!is_rare(s, heap, table->values[heap]))
            continue;
        if (!reserve(&s->rare, &s->rare_capacity, s->rare_count + 1, sizeof *s->rare))
            return no_memory(error);
        s->rare[s->rare_count++] = (rare_heap){(uint32_t)heap, table->values[heap]};
        s->small_rare += heap <= s->first_splits;
    }
    return true;
}

/* Flags a run of values. Loading ahead of the stores is much quicker than taking turns. */
KERNEL void flag_all(uint8_t *restrict seen, const uint16_t *values, size_t count) {
    size_t i = 0;
    for (; i + 16 <= count; i += 16) {
        uint64_t fours[4];
        memcpy(fours, values + i, sizeof fours);
#pragma GCC unroll 16
        for (size_t k = 0; k < 16; k++)
            seen[fours[k / 4] >> k % 4 * 16 & 0xffff] = 1;
    }
    for (; i < count; i++)
        seen[values[i]] = 1;
}

/* The flags of the splits of `total` counters that have a rare part or a small one. They are kept,
 * since a later heap may leave the same total. */
KERNEL const uint8_t *flag_splits(solver *s, size_t total, size_t size) {
    split_flags *kept = &s->recent[total % COUNT_OF(s->recent)];
    if (kept->total == total && kept->size == size)
        return kept->seen;
    kept->total = total;
    kept->size = size;
    memset(kept->seen, 0, size);
    const uint16_t *values = s->table->values, *opposite = s->reversed + (s->to - total);
    size_t count = s->rare_count, first = (size_t)MIN(split_count(s->code, total), s->first_splits);
    while (count > 0 && s->rare[count - 1].heap >= total)
        count--;
    uint16_t sums[BATCH];
    for (size_t done = s->small_rare; done < count; done += BATCH) {
        const rare_heap *rare = s->rare + done;
        size_t batch = MIN(count - done, BATCH);
#pragma GCC unroll 4
        for (size_t i = 0; i < batch; i++)
            sums[i] = (uint16_t)(rare[i].value ^ opposite[rare[i].heap]);
        flag_all(kept->seen, sums, batch);
    }
    if (s->code->unequal) /* equal parts may have flagged 0, which is rare and so is searched for */
        kept->seen[0] = 0;
    for (size_t part = 1; part <= first; part++)
        sums[part - 1] = values[part] ^ opposite[part];
    flag_all(kept->seen, sums, first);
    s->work += count + first;
    return kept->seen;
}

typedef uint16_t lanes __attribute__((vector_size(32), aligned(2), may_alias));
typedef uint64_t words __attribute__((vector_size(32)));

KERNEL bool split_gives(solver *s, size_t total, uint16_t value) {
    const uint16_t *left = s->table->values, *right = s->reversed + (s->to - total);
    size_t part = s->code->unequal && value == 0 ? 1 : s->first_splits + 1;
    size_t end = (size_t)split_count(s->code, total) + 1;
    bool found = false;
    for (; !found && part + SEARCH_STEP <= end; part += SEARCH_STEP) {
        lanes hits = {0};
#pragma GCC unroll 8
        for (size_t i = part; i < part + SEARCH_STEP; i += sizeof hits / sizeof value)
            hits |= (lanes)((*(const lanes *)(left + i) ^ *(const lanes *)(right + i)) == value);
        words any = (words)hits;
        found = any[0] | any[1] | any[2] | any[3];
    }
    for (; !found && part < end; part++)
        found = (left[part] ^ right[part]) == value;
    s->work += part / 8;
    return found;
}

KERNEL uint32_t value_of(solver *s, size_t heap) {
    const octal_code *code = s->code;
    size_t size = power_above(s->table->largest);
    memset(s->seen, 0, size + 1);
    for (size_t take = 1; take <= MIN(heap, code->longest); take++)
        if (code->digits[take] & (take == heap ? LEAVES_NOTHING : LEAVES_ONE))
            s->seen[s->table->values[heap - take]] = 1;
    size_t kinds = 0;
    for (uint8_t *restrict seen = s->seen; kinds < s->split_kinds && s->splits[kinds] < heap;
         kinds++) {
        const uint8_t *flags = flag_splits(s, heap - s->splits[kinds], size);
        for (size_t value = 0; value < size; value++)
            seen[value] |= flags[value];
    }
    s->work += 16 + code->longest;
    for (uint32_t value = 0;; value++) {
        value = (uint32_t)((const uint8_t *)memchr(s->seen + value, 0, size + 1 - value) - s->seen);
        bool occurs = false;
        for (size_t i = 0; !occurs && i < kinds && value < size && is_rare(s, heap, value); i++)
            occurs = split_gives(s, heap - s->splits[i], (uint16_t)value);
        if (!occurs)
            return value;
    }
}

/* Goes on for about ROUND_WORK. The list of rare heaps has room for all that it may add. */
KERNEL bool round_kernel(solver *s) {
    nim_table *table = s->table;
    uint64_t enough = s->work + ROUND_WORK;
    while (table->known <= MIN(s->to, s->masked_at + s->masked_at / 4 + 64) && s->work < enough &&
           s->rare_count < s->rare_capacity) {
        size_t heap = table->known;
        uint32_t value = value_of(s, heap);
        if (value == VALUES)
            return false;
        table->values[table->known++] = s->reversed[s->to - heap] = (uint16_t)value;
        table->largest = MAX(table->largest, (uint16_t)value);
        if (heap > 0 && s->split_kinds && is_rare(s, heap, value))
            s->rare[s->rare_count++] = (rare_heap){(uint32_t)heap, value};
    }
    return true;
}

static bool round_portably(solver *s) {
    return round_kernel(s);
}

TARGET_AVX2 static bool round_with_avx2(solver *s) {
    return round_kernel(s);
}

static bool run(solver *s, uint64_t most_work, const arithmo_job *job, arithmo_error *error) {
    nim_table *table = s->table;
    for (size_t take = 0; take <= s->code->longest; take++)
        if (s->code->digits[take] & LEAVES_TWO)
            s->splits[s->split_kinds++] = take;
    for (size_t heap = 0; heap < table->known; heap++)
        s->reversed[s->to - heap] = table->values[heap];
    bool ok = choose_mask(s, error);
    while (ok && table->known <= s->to && s->work <= most_work)
        ok = job_continues(job, "nim-values", (double)table->known / (double)(s->to + 1), error) &&
             (table->known <= s->masked_at + s->masked_at / 4 || choose_mask(s, error)) &&
             (reserve(&s->rare, &s->rare_capacity, s->rare_count + 1024, sizeof *s->rare) ||
              no_memory(error)) &&
             ((cpu_has_avx2() ? round_with_avx2 : round_portably)(s) ||
              OVER_LIMIT(error, "the nim-values pass %d at heap %zu", UINT16_MAX, table->known));
    return ok;
}

bool octal_extend(nim_table *table, const octal_code *code, size_t to, uint64_t *work,
                  uint64_t most_work, const arithmo_job *job, arithmo_error *error) {
    if (to < table->known)
        return true;
    solver *s = nim_reserve(table, to, error) ? allocate(1, sizeof *s, error) : NULL;
    if (!s)
        return false;
    s->table = table;
    s->code = code;
    s->to = to;
    s->work = *work;
    s->reversed = allocate(to + 1, sizeof *s->reversed, error);
    bool ok = s->reversed && run(s, most_work, job, error);
    *work = s->work;
    free(s->reversed);
    free(s->rare);
    free(s);
    return ok;
}
