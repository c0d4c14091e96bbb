/* A position's score for the side to move is its standing and its plans, in sixteenths, plus that
 * side's threats, less the other's. */
#ifndef GAMES_RITHMO_ENGINE_EVALUATE_H
#define GAMES_RITHMO_ENGINE_EVALUATE_H

#include "games/rithmo/engine/outlook.h"
#include "games/rithmo/engine/terms.h"
#include "games/rithmo/engine/threats.h"

/* Completes a prepared outlook. */
void fill_worth(outlook *view, const board *b);

int evaluate_standing(const outlook *view, const board *b);
/* The same from the last position's, after a move that took nothing, or after a pass, which is 0.
 */
int update_standing(const outlook *view, const board *b, int before, move played);
int evaluate_plans(const outlook *view, const board *b);
int evaluate_threats(const outlook *view, const board *b, int side, const threats *found);

/* How much of each term that evaluation has, in hundredths, for the tuner. */
void count_terms(const outlook *view, const board *b, const threats *found, int *terms);

#endif
