/* Written by bench/tune.c. */
#include "games/rithmo/engine/terms.h"

const int close_weights[TERM_COUNT] = {
    [TERM_PROGRESS] = 636,       [TERM_URGENCY] = 2844,
    [TERM_ARMY] = 425,           [TERM_TEMPO] = 32,
    [TERM_THREAT] = 893,         [TERM_THREAT + 1] = 573,
    [TERM_DOUBLE_THREAT] = 358,  [TERM_DOUBLE_THREAT + 1] = 1113,
    [TERM_PYRAMID_THREAT] = 176, [TERM_PYRAMID_THREAT + 1] = -335,
    [TERM_TWO_AWAY] = 35,        [TERM_TWO_AWAY + 1] = 33,
    [TERM_THREE_AWAY] = 26,      [TERM_THREE_AWAY + 1] = 27,
    [TERM_SIEGE_ONE] = -9,       [TERM_SIEGE_TWO] = 74,
    [TERM_SIEGE_TWO + 1] = 43,   [TERM_SIEGE_THREE] = 235,
    [TERM_SIEGE_THREE + 1] = 77, [TERM_MOBILITY] = 10,
    [TERM_LAYERS] = 253,         [TERM_TRIUMPH] = 348,
    [TERM_ADVANCE] = 34,         [TERM_ADVANCE + 1] = 21,
    [TERM_ADVANCE + 2] = 32,     [TERM_ADVANCE + 3] = 64,
    [TERM_OVERREACH] = -46,      [TERM_OVERREACH + 1] = -24,
    [TERM_OVERREACH + 2] = -46,  [TERM_OVERREACH + 3] = -28,
    [TERM_CENTRE] = 10,          [TERM_CENTRE + 1] = 14,
    [TERM_CENTRE + 2] = 22,      [TERM_CENTRE + 3] = 4,
    [TERM_USEFUL_ADVANCE] = 0,   [TERM_EXPOSED_ADVANCE] = -14,
};
