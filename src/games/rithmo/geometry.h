/* The rules `marches`, `flights` and `siege`, as tables. Moves, captures, refusals, the rules' text
 * and the engine all read these. They are in a header so that code for one fixed set of rules can
 * fold them away. */
#ifndef GAMES_RITHMO_GEOMETRY_H
#define GAMES_RITHMO_GEOMETRY_H

#include "games/rithmo/squares.h"

enum { CIRCLE, TRIANGLE, SQUARE, SHAPES, SHAPE_SETS = 1 << SHAPES };

/* Lines of one length that run out from a square. */
typedef struct {
    uint8_t directions, stride;
} star;

/* A march goes to the end of one line of its star, over empty squares. */
typedef enum { FULKE_MARCHES, STRAIGHT_MARCHES, FREE_MARCHES, SELENUS_MARCHES } march_rule;

static const star march_table[][SHAPES] = {
    [FULKE_MARCHES] = {{DIAGONAL, 1}, {STRAIGHT, 2}, {STRAIGHT, 3}},
    [STRAIGHT_MARCHES] = {{STRAIGHT, 1}, {STRAIGHT, 2}, {STRAIGHT, 3}},
    [FREE_MARCHES] = {{EVERY_WAY, 1}, {EVERY_WAY, 2}, {EVERY_WAY, 3}},
    [SELENUS_MARCHES] = {{STRAIGHT, 1}, {DIAGONAL, 2}, {EVERY_WAY, 3}},
};

/* A flight goes so many squares along and one aside, over anything. */
typedef enum { FLIGHTS_ON, FLIGHTS_OFF, KNIGHT_FLIGHTS } flight_rule;

static const struct {
    uint8_t along[SHAPES]; /* 0 for a shape that does not fly */
    bool pyramid_flies;
} flight_table[] = {
    [FLIGHTS_ON] = {{0, 2, 3}, true},
    [FLIGHTS_OFF] = {{0, 0, 0}, false},
    [KNIGHT_FLIGHTS] = {{2, 2, 2}, false},
};

/* A man is besieged when one of his rings is closed: on each of its lines, the first man met is a
 * besieger. */
typedef enum { STRIDE_SIEGE, CLOSE_SIEGE, EDGE_SIEGE, BLOCKED_SIEGE } siege_rule;
enum { RINGS = 2 };

static const struct {
    star rings[RINGS][SHAPES];
    bool of_marches;  /* his only ring is his marches, in every shape that he has */
    bool edge_closes; /* a line that would end off the board needs no besieger */
    int fewest;       /* besiegers */
    const char *words;
} siege_table[] = {
    [STRIDE_SIEGE] =
        {{{{STRAIGHT, 1}, {STRAIGHT, 2}, {STRAIGHT, 3}}, {{DIAGONAL, 1}}},
         .fewest = 4,
         .words =
             "enemies on all four sides of him, within his stride, or on a circle's four corners"},
    [CLOSE_SIEGE] = {{{{STRAIGHT, 1}, {STRAIGHT, 1}, {STRAIGHT, 1}},
                      {{DIAGONAL, 1}, {DIAGONAL, 1}, {DIAGONAL, 1}}},
                     .fewest = 4,
                     .words = "enemies next to him on all four sides, or on all four corners"},
    [EDGE_SIEGE] = {{{{STRAIGHT, 1}, {STRAIGHT, 1}, {STRAIGHT, 1}},
                     {{DIAGONAL, 1}, {DIAGONAL, 1}, {DIAGONAL, 1}}},
                    .edge_closes = true,
                    .fewest = 2,
                    .words = "two or more enemies, or else the board's edge, next to him on all "
                             "four sides or on all four corners"},
    [BLOCKED_SIEGE] = {.of_marches = true,
                       .edge_closes = true,
                       .fewest = 1,
                       .words =
                           "each of his marches that would end on the board first meets an enemy"},
};

/* In a siege that is not of marches, a pyramid is the first of these shapes that it has. */
static const uint8_t siege_precedence[SHAPES] = {TRIANGLE, SQUARE, CIRCLE};

static inline star siege_star(siege_rule siege, march_rule marches, int ring, int shape) {
    if (siege_table[siege].of_marches && ring == 0)
        return march_table[marches][shape];
    return siege_table[siege].rings[ring][shape];
}

#endif
