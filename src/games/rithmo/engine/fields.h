/* Sets of squares as vectors of 16 ranks, so that a step of every man at once is one instruction,
 * and nobody steps off the side of the board. */
#ifndef GAMES_RITHMO_ENGINE_FIELDS_H
#define GAMES_RITHMO_ENGINE_FIELDS_H

#include "games/rithmo/board.h"

typedef uint8_t field __attribute__((vector_size(16)));

static inline field field_of(const bitboard *set) {
    return (field)*set;
}

static inline bitboard set_of(field squares) {
    return (bitboard)squares;
}

#define FIELD_KERNEL __attribute__((always_inline)) static inline

/* Each square moved one step. The direction should be a constant. */
FIELD_KERNEL field stepped(field squares, int direction) {
    const field none = {0};
    if (rank_steps[direction] > 0)
        squares = __builtin_shufflevector(none, squares, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
                                          26, 27, 28, 29, 30);
    if (rank_steps[direction] < 0)
        squares = __builtin_shufflevector(squares, none, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13,
                                          14, 15, 16);

    if (file_steps[direction] == 0)
        return squares;
    return file_steps[direction] > 0 ? squares << 1 : squares >> 1;
}

/* Every square that these men would reach if they could pass over the squares `open`. The longer
 * marches set out first, and the shorter ones join them. */
FIELD_KERNEL field reach_of_all(const board *b, march_rule marching, field men, field open) {
    field reach = {0};
#pragma GCC unroll 8
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        field front = {0};
#pragma GCC unroll 3
        for (int shape = SQUARE; shape >= CIRCLE; shape--) {
            front &= open;
            if (march_table[marching][shape].directions >> direction & 1)
                front |= men & field_of(&b->shaped[shape]);
            front = stepped(front, direction);
        }
        reach |= front;
    }
    return reach;
}

/* Every square so many along and one aside from one of these. */
FIELD_KERNEL field leaps_of_all(field men, int along) {
    field aside = stepped(men, EAST) | stepped(men, WEST), across = men << along | men >> along;
    field north = aside, south = aside;
#pragma GCC unroll 2
    for (int steps = 1; steps < along; steps++) {
        north = stepped(north, NORTH);
        south = stepped(south, SOUTH);
    }
    return stepped(north | across, NORTH) | stepped(south | across, SOUTH);
}

/* How far one ring of sieges has come, against all the victims at once. */
typedef struct {
    field possible;    /* each of his lines is closed, or has room for a besieger */
    field touched;     /* some line has a besieger */
    field open[3];     /* at least one, two and three lines are open */
    field out_of_hand; /* no one move would close some line that is open */
} siege_progress;

/* The victims by the shape that a siege takes them for. */
FIELD_KERNEL void sort_victims(const board *b, siege_rule siege, field victims, field *by_shape) {
#pragma GCC unroll 3
    for (int i = 0; i < SHAPES; i++) {
        int shape = siege_precedence[i];
        by_shape[shape] = victims & field_of(&b->shaped[shape]);
        if (!siege_table[siege].of_marches)
            victims &= ~by_shape[shape];
    }
}

FIELD_KERNEL siege_progress measure_sieges(siege_rule siege, march_rule marching, int ring,
                                           const field *victims, field besiegers, field ends,
                                           field empty) {
    siege_progress all = {0};
#pragma GCC unroll 3
    for (int shape = 0; shape < SHAPES; shape++)
        if (siege_star(siege, marching, ring, shape).directions)
            all.possible |= victims[shape];

#pragma GCC unroll 8
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int back = opposite(direction);
        field front = besiegers, met = {0}, on_board = ~(field){0}, open = {0};
        field coming = ends, closable = {0};
#pragma GCC unroll 3
        for (int stride = 1; stride <= SHAPES; stride++) {
            front = stepped(front, back);
            met |= front;
            front &= empty;
            coming = stepped(coming, back);
            closable |= coming;
            coming &= empty;
            on_board = stepped(on_board, back);

#pragma GCC unroll 3
            for (int shape = 0; shape < SHAPES; shape++) {
                star lines = siege_star(siege, marching, ring, shape);
                if (!(lines.directions >> direction & 1) || lines.stride != stride)
                    continue;

                field needed =
                    siege_table[siege].edge_closes ? victims[shape] & on_board : victims[shape];
                open |= needed & ~met;
                all.touched |= needed & met;
                all.out_of_hand |= needed & ~met & ~closable;
            }
        }

        all.possible &= ~open | stepped(empty, back);
        all.open[2] |= all.open[1] & open;
        all.open[1] |= all.open[0] & open;
        all.open[0] |= open;
    }
    return all;
}

#endif
