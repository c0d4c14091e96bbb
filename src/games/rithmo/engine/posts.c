/* Where a man would probably make a new threat, so that those moves are tried early. */
#include "games/rithmo/engine/fields.h"
#include "games/rithmo/engine/outlook.h"
#include "solve/cpu.h"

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
