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

/* Notes how soon a man could come to reach a victim whom he would then take, as a count of ways. */
static inline uint64_t note_way(const outlook *view, const board *b, int man, int shape, int victim,
                                threats *found) {
    int moves = view->distance->strike[shape][offset_of(b->square[victim], b->square[man])];
    if (__builtin_expect(moves != 1, true))
        return UINT64_C(1) << 8 * moves;
    if (!add_marches(b, man, shape, victim, found))
        return UINT64_C(1) << 8 * 3;
    found->threatened |= bit(b->square[victim]);
    return 0;
}

static inline void look_at_reached(const outlook *view, const board *b, int side, int goal,
                                   threats *found) {
    int victim = b->at[goal];
    uint64_t wanted = 0, takers = 0;
    for (bitboard squares = takers_of(b, side, goal); squares;) {
        int taker = b->at[pop_square(&squares)];
        takers |= UINT64_C(1) << taker;
        wanted |= view->partners[victim][taker];
    }
    for (uint64_t ready = (wanted | view->equals[victim]) & takers; ready;
         found->threatened |= bit(goal))
        add_blow(found, move_of(b->square[pop_man(&ready)], goal, STANDING), victim);
    for (wanted &= b->army[side] & ~takers; wanted;) {
        int man = pop_man(&wanted);
        for (unsigned shapes = b->shapes[man]; shapes; shapes &= shapes - 1)
            found->ways += note_way(view, b, man, __builtin_ctz(shapes), victim, found);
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

KERNEL void threats_kernel(const outlook *view, const board *b, int side, threats *found) {
    found->count = 0;
    found->threatened = 0;
    found->ways = 0;
    field men = field_of(&b->men[side]) & ~field_of(&b->placed);
    field empty = ~(field_of(&b->men[ODD]) | field_of(&b->men[EVEN]));
    found->reach = set_of(reach_of_all(b, men, empty));
    uint64_t own = b->army[side], enemy = b->army[!side];
    for (bitboard squares = b->placed; squares;)
        enemy &= ~(UINT64_C(1) << b->at[pop_square(&squares)]);
    uint64_t reached = 0, duels = 0;
    for (bitboard squares = found->reach & b->men[!side]; squares;)
        reached |= UINT64_C(1) << b->at[pop_square(&squares)];
    for (reached &= enemy & view->takeable[side]; reached;)
        look_at_reached(view, b, side, b->square[pop_man(&reached)], found);
    for (const duel *pair = view->duels[side], *end = pair + view->duel_count[side]; pair < end;
         pair++)
        if (own >> pair->man & enemy >> pair->victim & 1)
            duels += note_way(view, b, pair->man, pair->shape, pair->victim, found);
    found->ways += duels;
    find_sieges(b, side, men, empty, found);
    for (int sides = 0; sides < 3; sides++)
        found->sieges[sides] = count_squares(found->besieged[sides]);
    found->victims_count = count_squares(found->threatened);
    found->mobility = count_squares(found->reach & set_of(empty));
}

TARGET_AVX2 static void threats_with_avx2(const outlook *view, const board *b, int side,
                                          threats *found) {
    threats_kernel(view, b, side, found);
}

void find_threats(const outlook *view, const board *b, int side, threats *found) {
    if (cpu_has_avx2())
        threats_with_avx2(view, b, side, found);
    else
        threats_kernel(view, b, side, found);
}

KERNEL void posts_kernel(const outlook *view, const board *b, const threats *own, bitboard *posts) {
    const rithmo_variant *variant = b->variant;
    field victims = field_of(&own->besieged[1]) & ~field_of(&own->besieged[2]), sides = {0};
    field empty = ~(field_of(&b->men[ODD]) | field_of(&b->men[EVEN]));
    field wide = victims & (field_of(&b->shaped[TRIANGLE]) | field_of(&b->shaped[SQUARE]));
    field widest = wide & ~field_of(&b->shaped[TRIANGLE]);
#pragma GCC unroll 4
    for (int to = NORTH; to <= WEST; to++) {
        sides |= stepped(victims, to) | stepped(stepped(wide, to) & empty, to) |
                 stepped(stepped(stepped(widest, to) & empty, to) & empty, to);
        sides |= stepped(stepped(victims & ~wide, to % 2), EAST + to / 2);
    }
    for (int man = 0; man < MAX_MEN; man++)
        posts[man] = set_of(sides);
    for (uint64_t enemies = b->army[!b->side]; enemies;) {
        int victim = pop_man(&enemies), goal = b->square[victim];
        uint64_t first = view->equals[victim], second = first;
        bitboard near = 0;
        for (int shape = 0; shape < SHAPES; shape++)
            near |= (view->distance->behind[shape][goal] | variant->marches[shape][goal]) &
                    b->shaped[shape];
        for (near &= b->men[b->side]; near;) {
            int square = pop_square(&near);
            uint64_t partners = view->partners[victim][b->at[square]];
            first |= partners;
            second |= variant->near[goal] & bit(square) ? partners : 0;
        }
        for (first &= b->army[b->side]; first;) {
            int man = pop_man(&first), shape = __builtin_ctz(b->shapes[man]);
            posts[man] |= variant->marches[shape][goal] |
                          (second >> man & 1 ? view->distance->behind[shape][goal] : 0);
        }
    }
}

TARGET_AVX2 static void posts_with_avx2(const outlook *view, const board *b, const threats *own,
                                        bitboard *posts) {
    posts_kernel(view, b, own, posts);
}

void find_posts(const outlook *view, const board *b, const threats *own, bitboard *posts) {
    if (cpu_has_avx2())
        posts_with_avx2(view, b, own, posts);
    else
        posts_kernel(view, b, own, posts);
}
