/* For rules without assaults. These are a logistic fit to games of the engine against itself. A
 * network from bench/train has so far done no better at equal time. */
#include "games/rithmo/engine/weights.h"

#define WAY(how, slow, two, three)                                                                 \
    [WAY_INPUT(how, slow, BLOCKED_IN_ONE)] = (three), [WAY_INPUT(how, slow, IN_TWO)] = (two),      \
                          [WAY_INPUT(how, slow, IN_THREE)] = (three)

const weights close_weights = {
    .progress = 636,
    .urgency = 2844,
    .army = 425,
    .triumph = 348,
    .tempo = 32,
    .layer = 253,
    .by_rank = {{-88, -66, -44, -22, 0, 22, 44, 66, 42, 18, -6, -52, -98, -144, -190, -236},
                {-48, -36, -24, -12, 0, 12, 24, 36, 24, 12, 0, -24, -48, -72, -96, -120},
                {-96, -72, -48, -24, 0, 24, 48, 72, 50, 28, 6, -40, -86, -132, -178, -224},
                {-208, -156, -104, -52, 0, 52, 104, 156, 180, 204, 228, 200, 172, 144, 116, 88}},
    .by_file = {{0, 10, 20, 30}, {0, 14, 28, 42}, {0, 22, 44, 66}, {0, 4, 8, 12}},
    .direct[TO_MOVE] =
        {
            [INPUT_THREAT] = 893,
            [INPUT_SECOND_THREAT] = 358,
            [INPUT_THIRD_THREAT] = 358,
            [INPUT_PYRAMID_THREAT] = 176,
            [INPUT_SIEGES + SIEGE_BEGUN] = -9,
            [INPUT_SIEGES + SIEGE_TWO_OPEN] = 65,
            [INPUT_SIEGES + SIEGE_ONE_OPEN] = 300,
            [INPUT_MARCH_ENDS] = 20,
            WAY(ALONE, false, 35, 26),
            WAY(ALONE, true, 35, 26),
            WAY(IN_A_PAIR, false, 35, 26),
            WAY(IN_A_PAIR, true, 35, 26),
        },
    .direct[WAITING] =
        {
            [INPUT_THREAT] = 573,
            [INPUT_SECOND_THREAT] = 1113,
            [INPUT_THIRD_THREAT] = 1113,
            [INPUT_PYRAMID_THREAT] = -335,
            [INPUT_SIEGES + SIEGE_BEGUN] = -9,
            [INPUT_SIEGES + SIEGE_TWO_OPEN] = 34,
            [INPUT_SIEGES + SIEGE_ONE_OPEN] = 111,
            [INPUT_MARCH_ENDS] = 20,
            WAY(ALONE, false, 33, 27),
            WAY(ALONE, true, 33, 27),
            WAY(IN_A_PAIR, false, 33, 27),
            WAY(IN_A_PAIR, true, 33, 27),
        },
};
