/* A player in a match: a level, a random mover, or another program that speaks UGI. */
#ifndef CLI_MATCH_PLAYER_H
#define CLI_MATCH_PLAYER_H

#include "cli/console.h"
#include "cli/lines.h"

#include <sys/types.h>

typedef struct {
    const char *name;
    arithmo_seat seat;    /* remote for the random mover or a program */
    arithmo_list command; /* a program's words */
    int grace_ms;
    pid_t process; /* 0 while it is not running */
    int to_program;
    line_reader from_program;
    bool greeted, in_game;
} player;

/* A command is split at spaces outside quotes, and run without a shell. */
bool player_open(player *who, const char *name, int grace_ms, arithmo_error *error);
/* Asks a remote player for a move. ARITHMO_FAILED is the player's own fault, and the message says
 * what he did. */
bool player_move(player *who, const arithmo_session *session, const arithmo_job *job, uint64_t seed,
                 arithmo_text *move, arithmo_error *error);
/* Ends a program, which is started again when it next has to move. */
void player_stop(player *who, bool politely);
void player_close(player *who);

bool random_move(const arithmo_position *position, uint64_t seed, arithmo_text *move,
                 arithmo_error *error);

#endif
