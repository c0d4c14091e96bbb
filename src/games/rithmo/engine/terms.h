/* The terms of the evaluation. A score is the sum of each term's count times its weight, for the
 * side to move less the other. Weights are in sixteenths of a hundredth of a man. */
#ifndef GAMES_RITHMO_ENGINE_TERMS_H
#define GAMES_RITHMO_ENGINE_TERMS_H

/* A term of size 2 has one weight for the side to move and one for the side that waits. */
#define EACH_TERM(X)                                                                               \
    X(PROGRESS, 1) /* men's worth gained towards the nearest common victory */                     \
    X(URGENCY, 1)  /* the inverse of what is still missing */                                      \
    X(ARMY, 1)     /* men on the board */                                                          \
    X(TEMPO, 1)                                                                                    \
    X(THREAT, 2)        /* some enemy can be taken */                                              \
    X(DOUBLE_THREAT, 2) /* each further one */                                                     \
    X(PYRAMID_THREAT, 2)                                                                           \
    X(TWO_AWAY, 2) /* the ways to take by number in two moves */                                   \
    X(THREE_AWAY, 2)                                                                               \
    X(ASSAULT_TWO_AWAY, 1)                                                                         \
    X(ASSAULT_THREE_AWAY, 1)                                                                       \
    X(SIEGE_ONE, 1) /* enemies with one side or more closed */                                     \
    X(SIEGE_TWO, 2)                                                                                \
    X(SIEGE_THREE, 2)                                                                              \
    X(MOBILITY, 1) /* empty squares that are reached */                                            \
    X(LAYERS, 1)                                                                                   \
    X(TRIUMPH, 1)         /* how near a triumph is */                                              \
    X(ADVANCE, 4)         /* by shape, the pyramid last: ranks gained */                           \
    X(OVERREACH, 4)       /* ranks past the middle */                                              \
    X(CENTRE, 4)          /* files from the edge */                                                \
    X(USEFUL_ADVANCE, 1)  /* ranks gained, times the pairs that the man joins */                   \
    X(EXPOSED_ADVANCE, 1) /* ranks gained, times the enemy pairs that take him */

#define TERM_NAME(name, size) TERM_##name, TERM_LAST_##name = TERM_##name - 1 + (size),
enum { EACH_TERM(TERM_NAME) TERM_COUNT };
#undef TERM_NAME

enum { WEIGHT_SCALE = 16 };

/* Assaults make so different a game that it has weights of its own. */
extern const int close_weights[TERM_COUNT], assault_weights[TERM_COUNT];

#endif
