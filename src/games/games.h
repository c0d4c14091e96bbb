/* The built-in games. */
#ifndef GAMES_GAMES_H
#define GAMES_GAMES_H

#include "arithmo/game.h"

extern const arithmo_game square_game, wythoff_game, tennis_game, rithmo_game, nim_game,
    subtract_game, kayles_game, grundy_game, octal_game;

#endif
