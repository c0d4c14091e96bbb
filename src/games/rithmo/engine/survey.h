/* What can be seen of one side's attack without looking at a number, for all its men at once. */
#ifndef GAMES_RITHMO_ENGINE_SURVEY_H
#define GAMES_RITHMO_ENGINE_SURVEY_H

#include "games/rithmo/board.h"
#include "games/rithmo/engine/inputs.h"

typedef struct {
    bitboard reach;
    bitboard screened;       /* the enemies who are reached, or would be if friends stood aside */
    bitboard nearly[RINGS];  /* those round whom one line is open at most */
    bitboard two_lines_open; /* those whose siege one more besieger would make a threat */
    bitboard slow, cramped;
} survey;

/* Unless it is brief, it also fills in the inputs before INPUT_WAYS. */
void survey_board(const board *b, int side, bool brief, survey *seen, uint8_t *inputs);

#endif
