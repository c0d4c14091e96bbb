#include "games/rithmo/engine/outlook.h"

/* Spreads out from the squares that are `first` moves from a goal. */
static void spread(const rithmo_variant *variant, int shape, bitboard ring, int first,
                   uint8_t *moves) {
    memset(moves, FAR, SQUARES);
    bitboard seen = 0;
    for (int count = first; ring && count < FAR; count++) {
        bitboard next = 0;
        for (seen |= ring; ring;) {
            int square = pop_square(&ring);
            moves[square] = (uint8_t)count;
            next |= variant->marches[shape][square] | variant->leaps[shape][square];
        }
        ring = next & ~seen;
    }
}

void measure_distances(distances *distance, const rithmo_variant *variant) {
    memset(distance->strike, 7, sizeof distance->strike);
    for (int shape = 0; shape < SHAPES; shape++)
        for (int goal = 0; goal < SQUARES; goal++) {
            bitboard beside = variant->marches[shape][goal], behind = 0;
            for (bitboard squares = beside; squares;)
                behind |= variant->marches[shape][pop_square(&squares)];
            spread(variant, shape, beside, 0, distance->approach[shape][goal]);
            distance->behind[shape][goal] = behind &= ~bit(goal);
            uint8_t strike[SQUARES], *least = distance->strike[shape];
            spread(variant, shape, behind, 1, strike);
            for (int from = 0; from < SQUARES; from++)
                least[offset_of(goal, from)] = MIN(least[offset_of(goal, from)], strike[from]);
        }
}

typedef struct {
    uint64_t by_pair[MAX_NUMBER + 1], by_equality[MAX_NUMBER + 1];
} victims_by_number;

static void index_victims(const board *b, victims_by_number *victims) {
    for (uint64_t men = b->army[ODD] | b->army[EVEN]; men;) {
        int man = pop_man(&men), side = side_of(b, man);
        uint64_t self = UINT64_C(1) << man;
        victims->by_pair[b->number[man]] |= self;
        if (man != b->pyramid[side])
            victims->by_equality[b->number[man]] |= self;
        for (unsigned left = man == b->pyramid[side] ? b->layers[side] : 0; left;
             left &= left - 1) {
            int layer = __builtin_ctz(left), number = layer_number(side, layer);
            victims->by_pair[number] |= self;
            victims->by_equality[number] |= equality_takes_layer(b, side, layer) ? self : 0;
        }
    }
}

/* The men whom two numbers take. The formulas only propose numbers, and the rules decide. */
static uint64_t victims_of(const board *b, const victims_by_number *victims, int x, int y) {
    int low = MIN(x, y), high = MAX(x, y);
    const int proposals[] = {
        high + low, high - low, high * low, high / low,
        /* with a proportion, the third number is first, in the middle, or last */
        2 * low - high, (high + low) / 2, 2 * high - low, low * low / high,
        (int)__builtin_sqrt(high * low), high * high / low, high * low / (2 * high - low),
        2 * high * low / (high + low), 2 * low > high ? high * low / (2 * low - high) : 0};
    uint64_t found = 0;
    for (size_t i = 0; i < (b->variant->proportions ? COUNT_OF(proposals) : 4); i++) {
        int number = proposals[i];
        if (number > 0 && number <= MAX_NUMBER && victims->by_pair[number] &&
            pair_takes(b->variant, x, y, number))
            found |= victims->by_pair[number];
    }
    return found;
}

static void count_pair(uint8_t *count, bool counts) {
    if (counts && *count < 32)
        ++*count;
}

static void add_duel(outlook *view, int side, duel pair) {
    uint64_t *duels_of = view->duels_of[side];
    int index = count_bits(duels_of[NOBODY]);
    if (index == MAX_DUELS)
        return;
    view->duels[side][index] = pair;
    duels_of[pair.man] |= UINT64_C(1) << index;
    duels_of[pair.victim] |= UINT64_C(1) << index;
    duels_of[NOBODY] |= UINT64_C(1) << index;
}

static void relate(outlook *view, const board *b) {
    victims_by_number victims = {{0}};
    index_victims(b, &victims);
    for (uint64_t men = b->army[ODD] | b->army[EVEN]; men;) {
        int first = pop_man(&men);
        uint64_t self = UINT64_C(1) << first;
        for (uint64_t equal = victims.by_equality[b->number[first]] & ~self; equal;) {
            int victim = pop_man(&equal);
            view->equals[victim] |= self;
            view->takeable[side_of(b, first)] |= UINT64_C(1) << victim;
            for (int shape = 0, side = side_of(b, first); shape < SHAPES; shape++)
                if (b->shapes[first] >> shape & 1 && side != side_of(b, victim))
                    add_duel(view, side, (duel){(uint8_t)first, (uint8_t)shape, (uint8_t)victim});
        }
        for (uint64_t others = men; others;) {
            int second = pop_man(&others), side = side_of(b, first), other = side_of(b, second);
            uint64_t taken = victims_of(b, &victims, b->number[first], b->number[second]);
            for (taken &= ~self & ~(UINT64_C(1) << second); taken;) {
                int victim = pop_man(&taken), enemy = side_of(b, victim);
                view->partners[victim][first] |= UINT64_C(1) << second;
                view->partners[victim][second] |= self;
                view->takeable[side] |= (uint64_t)(side == other) << victim;
                count_pair(&view->uses[other][first], other != enemy);
                count_pair(&view->uses[side][second], side != enemy);
                count_pair(&view->dangers[!side][victim], side == other);
            }
        }
    }
}

void outlook_prepare(outlook *view, const board *b, const distances *distance, const int *weights,
                     bool bold) {
    memset(view, 0, sizeof *view);
    view->distance = distance;
    view->weights = weights;
    /* Two careful players shuffle for ever, so the longer nothing falls, the more the engine dares.
     */
    view->bold_side = b->side;
    view->boldness = bold ? 20 + MIN(b->quiet, 120) / 2 : 0;
    view->triumph_only = true;
    for (int i = 0; i < b->variant->condition_count; i++)
        view->triumph_only &= b->variant->conditions[i].grade > 0;
    relate(view, b);
    fill_worth(view, b);
    for (int side = ODD; b->variant->triumph && side <= EVEN; side++)
        plan_choose(view, b, side);
}
