/* Losers crowd into a few residues of a suitable modulus. So write n = row * modulus + residue,
 * and keep a bit plane, indexed by row, for each crowded residue. Adding one amount to a whole
 * plane is then a shift, and a block of rows is sieved in three steps:
 *
 *   scatter  the few losers outside the planes mark their successors one by one;
 *   gather   each residue ORs in shifted planes, fullest first, and stops once all its rows are
 *            marked, which for most residues is soon;
 *   settle   the unmarked numbers are taken in order, for the moves inside the block.
 *
 * The residues only steer the work. A loser is found wherever it lies. */
#include "solve/planes.h"

#include "solve/cpu.h"

enum {
    TILE_WORDS = BLOCK_ROWS / 64,
    MAX_SCATTERERS = 8,
};

/* A residue's share of a block, a bit for each row. */
typedef struct {
    uint64_t words[TILE_WORDS];
} tile;

typedef struct {
    uint32_t row, residue;
} split;

typedef struct {
    split at;
    uint32_t next; /* its first amount that has not been scattered */
} stray;

typedef struct {
    uint32_t *amounts; /* those within a block that lead from this residue to a plane */
    size_t count;
} near_moves;

struct planes {
    subtraction_set set;
    uint32_t modulus;
    uint64_t end;
    uint32_t first_row; /* of the next block */
    int threads, scatterers;
    arithmo_job shared; /* this process's part of the work */
    bool avx2;

    split *amounts;
    uint32_t *class_start; /* the amounts of residue d have the rows class_rows[start[d]...] */
    uint32_t *class_rows;

    uint8_t *storage;
    uint8_t **plane; /* by residue, or NULL. Zeros lie before row 0, for a tile that starts there */
    uint32_t *fullest; /* the residues that have planes, fullest first */
    uint32_t plane_count;
    stray *strays;
    size_t stray_count, stray_capacity;

    tile *marks;       /* modulus tiles for each scatterer */
    uint32_t *targets; /* the residues whose tiles are not yet full, in a run for each thread */
    uint64_t *open;    /* the block's unmarked numbers, in their natural order */
    near_moves *near;
};

static split split_number(const planes *stage, uint64_t n) {
    return (split){(uint32_t)(n / stage->modulus), (uint32_t)(n % stage->modulus)};
}

static bool index_amounts(planes *stage, arithmo_error *error) {
    size_t count = stage->set.count;
    stage->amounts = allocate(count + 1, sizeof(split), error);
    stage->class_rows = allocate(count, sizeof(uint32_t), error);
    uint32_t *start = stage->class_start = allocate(stage->modulus + 2, sizeof *start, error);
    if (!stage->amounts || !stage->class_rows || !start)
        return false;
    for (size_t i = 0; i < count; i++) {
        stage->amounts[i] = split_number(stage, stage->set.amounts[i]);
        start[stage->amounts[i].residue + 2]++;
    }
    stage->amounts[count] = (split){INT32_MAX, 0}; /* ends every scatter */
    for (uint32_t d = 0; d < stage->modulus; d++)
        start[d + 2] += start[d + 1];
    for (size_t i = 0; i < count; i++)
        stage->class_rows[start[stage->amounts[i].residue + 1]++] = stage->amounts[i].row;
    return true;
}

static int larger_first(const void *a, const void *b) {
    return rising_numbers(b, a);
}

/* Gives planes to the residues that are crowded in the later half of what is known. */
static bool choose_planes(planes *stage, const losers *list, arithmo_error *error) {
    uint32_t modulus = stage->modulus;
    assert(modulus > 0);
    uint64_t *census = allocate(modulus, sizeof *census, error); /* count * modulus + residue */
    if (!census)
        return false;
    for (uint32_t residue = 0; residue < modulus; residue++)
        census[residue] = residue;
    for (loser_cursor at = losers_from(list, list->known / 2); at.value != NO_LOSER;
         losers_step(list, &at))
        census[at.value % modulus] += modulus;
    qsort(census, modulus, sizeof *census, larger_first);
    uint64_t enough = list->known / 2 / modulus / ROWS_PER_LOSER + 1;
    for (uint32_t i = 0; i < modulus && census[i] / modulus >= enough; i++)
        stage->fullest[stage->plane_count++] = (uint32_t)(census[i] % modulus);
    free(census);

    size_t margin = sizeof(tile) + 64, stride = (size_t)(stage->end / modulus / 8) + 2 * margin;
    stage->storage = allocate(stage->plane_count, stride, error);
    for (uint32_t i = 0; stage->storage && i < stage->plane_count; i++)
        stage->plane[stage->fullest[i]] = stage->storage + i * stride + margin;
    return stage->storage != NULL;
}

/* Files a loser, whose successors from `from` on are still to be marked. */
static bool file_loser(planes *stage, uint64_t loser, uint64_t from, arithmo_error *error) {
    split at = split_number(stage, loser);
    if (stage->plane[at.residue]) {
        stage->plane[at.residue][at.row / 8] |= (uint8_t)(1 << at.row % 8);
        return true;
    }
    if (mix(loser) % (uint64_t)stage->shared.parts != (uint64_t)stage->shared.part)
        return true; /* another process scatters it */
    if (!reserve(&stage->strays, &stage->stray_capacity, stage->stray_count + 1, sizeof(stray)))
        return no_memory(error);
    size_t next = loser < from ? amounts_up_to(&stage->set, from - loser - 1) : 0;
    stage->strays[stage->stray_count++] = (stray){at, (uint32_t)next};
    return true;
}

static bool prepare(planes *stage, const losers *list, arithmo_error *error) {
    size_t modulus = stage->modulus;
    stage->plane = allocate(modulus, sizeof *stage->plane, error);
    stage->fullest = allocate(modulus, sizeof *stage->fullest, error);
    stage->marks = allocate(modulus * (size_t)stage->scatterers, sizeof(tile), error);
    stage->open = allocate(modulus, sizeof(tile), error);
    stage->near = allocate(modulus, sizeof *stage->near, error);
    stage->targets = allocate(modulus, sizeof *stage->targets, error);
    if (!stage->plane || !stage->fullest || !stage->targets || !stage->marks || !stage->open ||
        !stage->near || !index_amounts(stage, error) || !choose_planes(stage, list, error))
        return false;
    for (loser_cursor at = losers_from(list, 0); at.value != NO_LOSER; losers_step(list, &at))
        if (!file_loser(stage, at.value, (uint64_t)stage->first_row * modulus, error))
            return false;
    return true;
}

uint64_t planes_memory(double in_planes, double strays, uint64_t amounts) {
    enum { TILES_AND_NEAR_MOVES = 6 << 20 };
    return (uint64_t)(in_planes / 8 + strays * (double)sizeof(stray)) +
           amounts * (sizeof(split) + sizeof(uint32_t)) + TILES_AND_NEAR_MOVES;
}

planes *planes_open(const losers *list, const subtraction_set *set, uint32_t modulus, uint64_t end,
                    const arithmo_job *job, bool portable, arithmo_error *error) {
    if (end / modulus >= INT32_MAX - 2 * BLOCK_ROWS) {
        arithmo_fail(error, ARITHMO_LIMIT, "this set cannot be sieved as far as %s", GROUPED(end));
        return NULL;
    }
    planes *stage = allocate(1, sizeof *stage, error);
    if (!stage)
        return NULL;
    *stage = (planes){
        .set = {set->amounts, amounts_up_to(set, end), set->misere},
        .modulus = modulus,
        .end = end,
        .first_row = (uint32_t)(list->known / modulus),
        .threads = job_threads(job),
        .scatterers = MIN(job_threads(job), MAX_SCATTERERS),
        .shared = job && job->parts > 1 ? *job : (arithmo_job){.parts = 1},
        .avx2 = !portable && cpu_has_avx2(),
    };
    if (prepare(stage, list, error))
        return stage;
    planes_close(stage);
    return NULL;
}

void planes_close(planes *stage) {
    if (!stage)
        return;
    for (uint32_t residue = 0; stage->near && residue < stage->modulus; residue++)
        free(stage->near[residue].amounts);
    void *parts[] = {stage->amounts, stage->class_start, stage->class_rows, stage->storage,
                     stage->plane,   stage->fullest,     stage->strays,     stage->marks,
                     stage->open,    stage->near,        stage->targets};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        free(parts[i]);
    free(stage);
}

static void scatter(const planes *stage, int part) {
    const uint32_t modulus = stage->modulus, first_row = stage->first_row;
    tile *marks = stage->marks + (size_t)part * modulus;
    memset(marks, 0, modulus * sizeof *marks);
    size_t share = stage->stray_count / (size_t)stage->scatterers + 1;
    size_t last = MIN(stage->stray_count, share * (size_t)(part + 1));
    for (size_t i = share * (size_t)part; i < last; i++) {
        const split at = stage->strays[i].at;
        const split *amount = stage->amounts + stage->strays[i].next;
        for (;; amount++) {
            uint32_t residue = at.residue + amount->residue, carry = residue >= modulus;
            uint32_t row = at.row + amount->row + carry - first_row;
            if (row >= BLOCK_ROWS)
                break;
            marks[residue - (carry ? modulus : 0)].words[row / 64] |= UINT64_C(1) << row % 64;
        }
        stage->strays[i].next = (uint32_t)(amount - stage->amounts);
    }
}

/* A plane is read as little-endian words, at any byte. */
#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "the sieve needs a little-endian machine"
#endif
typedef uint64_t lanes __attribute__((vector_size(32), aligned(1), may_alias));
enum { TILE_VECTORS = sizeof(tile) / sizeof(lanes) };

/* ORs into a target's tile every move from one source plane. True if that fills the tile. */
KERNEL bool gather_from(const planes *stage, uint32_t source, uint32_t target) {
    uint32_t borrow = source > target;
    uint32_t difference = target - source + (borrow ? stage->modulus : 0);
    const uint32_t *row = stage->class_rows + stage->class_start[difference];
    const uint32_t *last = stage->class_rows + stage->class_start[difference + 1];
    if (row == last)
        return false;
    const uint8_t *plane = stage->plane[source];
    const int64_t origin = (int64_t)stage->first_row - borrow;
    lanes *marks = (lanes *)&stage->marks[target], marked[TILE_VECTORS];
    for (int v = 0; v < TILE_VECTORS; v++)
        marked[v] = marks[v];
    for (; row < last && *row < origin + BLOCK_ROWS; row++) {
        int64_t from = origin - *row;
        const uint8_t *bytes = plane + (from >> 3);
        uint64_t shift = (uint64_t)from & 7;
#pragma GCC unroll 8
        for (int v = 0; v < TILE_VECTORS; v++)
            marked[v] |= ((const lanes *)bytes)[v] >> shift | ((const lanes *)(bytes + 1))[v]
                                                                  << (8 - shift);
    }
    lanes all = marked[0];
    for (int v = 0; v < TILE_VECTORS; v++)
        all &= marks[v] = marked[v];
    return (all[0] & all[1] & all[2] & all[3]) == UINT64_MAX;
}

/* One of `parts` equal shares of the residues. */
static uint32_t share_start(const planes *stage, int part, int parts) {
    return (uint32_t)((uint64_t)stage->modulus * (uint64_t)part / (uint64_t)parts);
}

static void merge_scattered(const planes *stage, uint32_t first, uint32_t end) {
    for (size_t other = 1; other < (size_t)stage->scatterers; other++)
        for (uint32_t residue = first; residue < end; residue++)
            for (int w = 0; w < TILE_WORDS; w++)
                stage->marks[residue].words[w] |=
                    stage->marks[other * stage->modulus + residue].words[w];
}

/* The sources are the outer loop, so that a plane stays in the cache while all the targets that
 * are still open read it. */
KERNEL void gather_kernel(const planes *stage, int thread) {
    int part = stage->shared.part * stage->threads + thread,
        parts = stage->shared.parts * stage->threads;
    uint32_t first = share_start(stage, part, parts),
             count = share_start(stage, part + 1, parts) - first;
    uint32_t *targets = stage->targets + first;
    for (uint32_t i = 0; i < count; i++)
        targets[i] = first + i;
    if (stage->shared.parts == 1)
        merge_scattered(stage, first, first + count);
    for (uint32_t p = 0; p < stage->plane_count; p++) {
        uint32_t still_open = 0;
        for (uint32_t i = 0; i < count; i++)
            if (!gather_from(stage, stage->fullest[p], targets[i]))
                targets[still_open++] = targets[i];
        count = still_open;
    }
}

static void gather_portably(const planes *stage, int part) {
    gather_kernel(stage, part);
}

TARGET_AVX2 static void gather_with_avx2(const planes *stage, int part) {
    gather_kernel(stage, part);
}

static void combine_marks(const planes *stage) {
    stage->shared.combine(stage->shared.context, stage->marks->words,
                          (size_t)stage->modulus * TILE_WORDS);
}

/* Processes combine their marks after each step, and then each settles the block for itself. */
static void mark_block(const planes *stage) {
#pragma omp parallel num_threads(stage->threads)
    {
#pragma omp for schedule(static, 1)
        for (int part = 0; part < stage->scatterers; part++)
            scatter(stage, part);
        if (stage->shared.parts > 1) {
#pragma omp master
            {
                merge_scattered(stage, 0, stage->modulus);
                combine_marks(stage);
            }
#pragma omp barrier
        }
#pragma omp for schedule(static, 1) nowait
        for (int part = 0; part < stage->threads; part++)
            (stage->avx2 ? gather_with_avx2 : gather_portably)(stage, part);
    }
    if (stage->shared.parts > 1)
        combine_marks(stage);
}

static void list_unmarked(const planes *stage) {
    memset(stage->open, 0, stage->modulus * sizeof(tile));
    for (uint32_t residue = 0; residue < stage->modulus; residue++)
        for (uint32_t w = 0; w < TILE_WORDS; w++)
            for (uint64_t bits = ~stage->marks[residue].words[w]; bits; bits &= bits - 1) {
                uint32_t n = (w * 64 + (uint32_t)__builtin_ctzll(bits)) * stage->modulus + residue;
                stage->open[n / 64] |= UINT64_C(1) << n % 64;
            }
}

static const near_moves *near_moves_from(planes *stage, uint32_t residue, arithmo_error *error) {
    near_moves *near = &stage->near[residue];
    if (near->amounts)
        return near;
    size_t count = amounts_up_to(&stage->set, (uint64_t)stage->modulus * BLOCK_ROWS);
    near->amounts = allocate(count, sizeof *near->amounts, error);
    for (size_t i = 0; near->amounts && i < count; i++)
        if (stage->plane[(residue + stage->amounts[i].residue) % stage->modulus])
            near->amounts[near->count++] = (uint32_t)stage->set.amounts[i];
    return near->amounts ? near : NULL;
}

/* Whether n, counted from the block's start, has a move to a loser of this block. */
static bool reaches_loser(const planes *stage, uint32_t n) {
    for (size_t i = 0; i < stage->set.count && stage->set.amounts[i] <= n; i++) {
        uint64_t left = n - stage->set.amounts[i];
        if (stage->open[left / 64] >> left % 64 & 1)
            return true;
    }
    return false;
}

/* A new loser closes its successors in the planes' residues only. The rare open number of any
 * other residue looks back for itself. */
static bool settle(planes *stage, losers *list, arithmo_error *error) {
    const uint32_t size = stage->modulus * BLOCK_ROWS;
    const uint64_t start = (uint64_t)stage->first_row * stage->modulus;
    const uint32_t wanted = (uint32_t)MIN(size, stage->end - start);
    uint64_t *open = stage->open;
    for (uint32_t n = 0; n < wanted; n++) {
        uint64_t ahead = open[n / 64] >> n % 64;
        n = ahead ? n + (uint32_t)__builtin_ctzll(ahead) : n | 63;
        if (!ahead || n >= wanted)
            continue;
        uint32_t residue = n % stage->modulus;
        if (start + n < list->known || (stage->set.misere && !has_move(&stage->set, start + n)) ||
            (!stage->plane[residue] && reaches_loser(stage, n))) {
            open[n / 64] &= ~(UINT64_C(1) << n % 64);
            continue;
        }
        const near_moves *near = near_moves_from(stage, residue, error);
        if (!near || !losers_add(list, start + n, error) ||
            !file_loser(stage, start + n, start + size, error))
            return false;
        for (size_t i = 0, count = near->count; i < count && n + near->amounts[i] < size; i++) {
            uint32_t successor = n + near->amounts[i];
            open[successor / 64] &= ~(UINT64_C(1) << successor % 64);
        }
    }
    list->known = start + wanted;
    return true;
}

bool planes_next_block(planes *stage, losers *list, arithmo_error *error) {
    mark_block(stage);
    list_unmarked(stage);
    bool ok = settle(stage, list, error);
    stage->first_row += BLOCK_ROWS;
    return ok;
}
