/* For rules without assaults. The places are a logistic fit to games of the engine against itself,
 * halved because the danger network knows much of the same. */
#include "games/rithmo/engine/weights.h"

const weights close_weights = {
    .progress = 636,
    .urgency = 2844,
    .army = 425,
    .triumph = 348,
    .tempo = 32,
    .layer = 253,
    .by_rank = {{-44, -33, -22, -11, 0, 11, 22, 33, 21, 9, -3, -26, -49, -72, -95, -118},
                {-24, -18, -12, -6, 0, 6, 12, 18, 12, 6, 0, -12, -24, -36, -48, -60},
                {-48, -36, -24, -12, 0, 12, 24, 36, 25, 14, 3, -20, -43, -66, -89, -112},
                {-104, -78, -52, -26, 0, 26, 52, 78, 90, 102, 114, 100, 86, 72, 58, 44}},
    .by_file = {{0, 5, 10, 15}, {0, 7, 14, 21}, {0, 11, 22, 33}, {0, 2, 4, 6}},
    .dangers = &trained_dangers,
};
