#include "games/rithmo/engine/fields.h"
#include "games/rithmo/engine/outlook.h"
#include "solve/cpu.h"

/* Every square that the men reach. Squares step once before the triangles join them. */
static inline field reach_of_all(const board *b, field men, field empty) {
    field circles = men & field_of(&b->shaped[CIRCLE]),
          squares = men & field_of(&b->shaped[SQUARE]);
    field triangles = men & field_of(&b->shaped[TRIANGLE]);
    field aside = stepped(circles, EAST) | stepped(circles, WEST);
    field reach = stepped(aside, NORTH) | stepped(aside, SOUTH);
#pragma GCC unroll 4
    for (int to = NORTH; to <= WEST; to++)
        reach |= stepped(stepped((stepped(squares, to) & empty) | triangles, to) & empty, to);
    return reach;
}

/* As takers_of, but without a branch. */
static inline field takers_among(const board *b, field men, field empty, int goal) {
    field victim = field_of(&b->variant->alone[goal]);
    field takers = field_of(&b->variant->marches[CIRCLE][goal]) & field_of(&b->shaped[CIRCLE]);
    field two = {0}, three = {0};
#pragma GCC unroll 4
    for (int to = NORTH; to <= WEST; to++) {
        field ends = stepped(stepped(victim, to) & empty, to);
        two |= ends;
        three |= stepped(ends & empty, to);
    }
    takers |= (two & field_of(&b->shaped[TRIANGLE])) | (three & field_of(&b->shaped[SQUARE]));
    return takers & men;
}

static void add_blow(threats *found, move blow, int victim) {
    if (found->count < MAX_BLOWS) {
        found->victims[found->count] = (uint8_t)victim;
        found->blows[found->count++] = blow;
    }
}

/* Adds the marches by which a man comes to reach a victim, and says whether there are any. */
static bool add_marches(const board *b, int man, int shape, int victim, threats *found) {
    int from = b->square[man], goal = b->square[victim];
    bool any = false;
    for (bitboard ends = b->variant->marches[shape][from] & b->variant->marches[shape][goal];
         ends;) {
        int to = pop_square(&ends);
        if (b->at[to] == NOBODY && path_is_clear(b, shape, from, to) &&
            path_is_clear(b, shape, to, goal)) {
            add_blow(found, move_of(from, to, MARCH), victim);
            any = true;
        }
    }
    return any;
}

static inline int moves_to_strike(const outlook *view, const board *b, int man, int shape,
                                  int victim) {
    return view->distance->strike[shape][offset_of(b->square[victim], b->square[man])];
}

/* A man is one march from reaching a victim whom he would then take. If he is blocked, that counts
 * as a way of three moves. */
static void strike(const board *b, int man, int shape, int victim, threats *found) {
    if (add_marches(b, man, shape, victim, found))
        found->threatened |= bit(b->square[victim]);
    else
        found->three_away++;
}

static inline void look_at_reached(const outlook *view, const board *b, int side, int victim,
                                   bitboard squares, threats *found) {
    int goal = b->square[victim];
    uint64_t wanted = 0, takers = 0;
    do {
        int taker = b->at[pop_square(&squares)];
        takers |= UINT64_C(1) << taker;
        wanted |= view->partners[victim][taker];
    } while (squares);
    for (uint64_t ready = (wanted | view->equals[victim]) & takers; ready;
         found->threatened |= bit(goal))
        add_blow(found, move_of(b->square[pop_man(&ready)], goal, STANDING), victim);
    for (wanted &= b->army[side] & ~takers; wanted;) {
        int man = pop_man(&wanted);
        unsigned shapes = b->shapes[man];
        do {
            int shape = __builtin_ctz(shapes), moves = moves_to_strike(view, b, man, shape, victim);
            found->two_away += moves == 2;
            found->three_away += moves == 3;
            if (moves == 1)
                strike(b, man, shape, victim, found);
        } while (shapes &= shapes - 1);
    }
}

/* Measures the duels again that are `stale`, and keeps the rest from `before`. */
static inline void look_at_duels(const outlook *view, const board *b, int side, uint64_t enemy,
                                 const threats *before, uint64_t stale, threats *found) {
    uint64_t away[3];
    for (int i = 0; i < 3; i++)
        away[i] = before->duels[i] & ~stale;
    while (stale) {
        int index = pop_man(&stale);
        const duel *pair = &view->duels[side][index];
        uint64_t alive = b->army[side] >> pair->man & enemy >> pair->victim & 1;
        alive &= (uint64_t)b->shapes[pair->man] >> pair->shape; /* a pyramid may have lost it */
        int moves = moves_to_strike(view, b, pair->man, pair->shape, pair->victim);
        for (int i = 0; i < 3; i++)
            away[i] |= (alive & (moves == i + 1)) << index;
    }
    for (int i = 0; i < 3; i++)
        found->duels[i] = away[i];
    found->two_away += count_bits(away[1]);
    found->three_away += count_bits(away[2]);
    while (away[0]) {
        const duel *pair = &view->duels[side][pop_man(&away[0])];
        strike(b, pair->man, pair->shape, pair->victim, found);
    }
}

/* How far sieges have come, for all the victims at once, as their four sides are added in turn. */
typedef struct {
    field possible;  /* each side so far is closed, or has room for a besieger */
    field closed[3]; /* at least one, two and three sides are */
} sieges;

static inline void add_side(sieges *all, field closed, field room) {
    all->possible &= closed | room;
    all->closed[2] |= all->closed[1] & closed;
    all->closed[1] |= all->closed[0] & closed;
    all->closed[0] |= closed;
}

/* Adds the moves that would close a siege of which three sides are closed already. */
static void close_siege(const board *b, int side, int goal, const int (*steps)[2], int stride,
                        threats *found) {
    bitboard besiegers = 0, gaps = 0, all_gaps = 0;
    for (int i = 0; i < 4; i++) {
        bitboard empty = 0;
        int at = OFF_BOARD;
        for (int far = 1; far <= stride; far++) {
            at = square_at(file_of(goal) + far * steps[i][0], rank_of(goal) + far * steps[i][1]);
            if (at == OFF_BOARD || b->at[at] != NOBODY)
                break;
            empty |= bit(at);
        }
        all_gaps |= empty;
        if (b->army[side] >> b->at[at] & 1)
            besiegers |= bit(at);
        else
            gaps = empty;
    }
    for (gaps = gaps ? gaps : all_gaps; gaps;) {
        int to = pop_square(&gaps);
        bitboard fliers = (b->variant->leaps[TRIANGLE][to] & b->shaped[TRIANGLE]) |
                          (b->variant->leaps[SQUARE][to] & b->shaped[SQUARE]);
        for (bitboard men = ((fliers & b->men[side]) | takers_of(b, side, to)) & ~besiegers; men;) {
            int from = pop_square(&men);
            add_blow(found, move_of(from, to, fliers & bit(from) ? FLIGHT : MARCH), b->at[goal]);
            found->threatened |= bit(goal);
        }
    }
}

static inline void find_sieges(const board *b, int side, field men, field empty, threats *found) {
    field victims = field_of(&b->men[!side]) & ~field_of(&b->placed);
    field wide = field_of(&b->shaped[TRIANGLE]) | field_of(&b->shaped[SQUARE]);
    field widest = wide & ~field_of(&b->shaped[TRIANGLE]);
    sieges straight = {victims}, diagonal = {victims & ~wide};
#pragma GCC unroll 4
    for (int to = NORTH; to <= WEST; to++) {
        field one = stepped(men, to), two = stepped(one & empty, to),
              three = stepped(two & empty, to);
        add_side(&straight, one | (two & wide) | (three & widest), stepped(empty, to));
        add_side(&diagonal, stepped(stepped(men, to % 2), EAST + to / 2),
                 stepped(stepped(empty, to % 2), EAST + to / 2));
    }
    for (int sides = 0; sides < 3; sides++)
        found->besieged[sides] = set_of((straight.closed[sides] & straight.possible) |
                                        (diagonal.closed[sides] & diagonal.possible));
    for (bitboard nearly = set_of(straight.closed[2] & straight.possible); nearly;) {
        int goal = pop_square(&nearly);
        close_siege(b, side, goal, straight_steps, siege_stride(b, b->at[goal]), found);
    }
    for (bitboard nearly = set_of(diagonal.closed[2] & diagonal.possible); nearly;)
        close_siege(b, side, pop_square(&nearly), diagonal_steps, 1, found);
}

KERNEL void threats_kernel(const outlook *view, const board *b, int side, const threats *before,
                           uint64_t stale, threats *found) {
    found->count = found->two_away = found->three_away = 0;
    found->threatened = 0;
    field men = field_of(&b->men[side]) & ~field_of(&b->placed);
    field empty = ~(field_of(&b->men[ODD]) | field_of(&b->men[EVEN]));
    found->reach = set_of(reach_of_all(b, men, empty));
    uint64_t enemy = b->army[!side];
    for (bitboard squares = b->placed; squares;)
        enemy &= ~(UINT64_C(1) << b->at[pop_square(&squares)]);
    uint64_t reached = 0;
    for (bitboard squares = found->reach & b->men[!side]; squares;)
        reached |= UINT64_C(1) << b->at[pop_square(&squares)];
    for (reached &= enemy & view->takeable[side]; reached;) {
        int victim = pop_man(&reached);
        look_at_reached(view, b, side, victim,
                        set_of(takers_among(b, men, empty, b->square[victim])), found);
    }
    look_at_duels(view, b, side, enemy, before, stale, found);
    find_sieges(b, side, men, empty, found);
    for (int sides = 0; sides < 3; sides++)
        found->sieges[sides] = count_squares(found->besieged[sides]);
    found->victims_count = count_squares(found->threatened);
    found->mobility = count_squares(found->reach & set_of(empty));
}

TARGET_AVX2 static void threats_with_avx2(const outlook *view, const board *b, int side,
                                          const threats *before, uint64_t stale, threats *found) {
    threats_kernel(view, b, side, before, stale, found);
}

__attribute__((noinline)) static void plain_threats(const outlook *view, const board *b, int side,
                                                    const threats *before, uint64_t stale,
                                                    threats *found) {
    threats_kernel(view, b, side, before, stale, found);
}

void update_threats(const outlook *view, const board *b, int side, const threats *before, int mover,
                    threats *found) {
    (cpu_has_avx2() ? threats_with_avx2 : plain_threats)(view, b, side, before,
                                                         view->duels_of[side][mover], found);
}

void find_threats(const outlook *view, const board *b, int side, threats *found) {
    static const threats none;
    update_threats(view, b, side, &none, NOBODY, found);
}
