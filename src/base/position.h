/* The insides of the two handles, for the layers that call a game's table. */
#ifndef BASE_POSITION_H
#define BASE_POSITION_H

#include "arithmo/position.h"
#include "base/base.h"

struct arithmo_rules {
    const arithmo_game *game;
    void *variant;
    size_t references;
    size_t count;
    arithmo_text values[ARITHMO_MAX_RULES + 1]; /* the last is the parameter, if there is one */
    arithmo_text name;
    /* What the generic solver has found under these rules. It is one allocation. */
    void *solved;
};

struct arithmo_position {
    arithmo_rules *rules;
    void *state;
};

/* A NULL parameter is the game's usual one. */
arithmo_rules *rules_new(const arithmo_game *game, const char *parameter, const char *settings,
                         arithmo_error *error);

/* How the game is played. */
void rules_describe(const arithmo_rules *rules, arithmo_text *out);

static inline arithmo_result win_for(int player) {
    return player == 1 ? ARITHMO_P1_WIN : ARITHMO_P2_WIN;
}

/* The status at the end of a line of moves. */
bool status_after(const arithmo_position *position, const arithmo_list *line,
                  arithmo_status *status, arithmo_error *error);
/* The value of a finished game to its player to move. */
arithmo_value final_value(const arithmo_status *status);
/* The value of a move, from the value of the position that it leads to. */
arithmo_value value_before(arithmo_value after, bool same_player);

#endif
