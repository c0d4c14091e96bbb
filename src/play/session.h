/* The inside of a session, which the record reader and writer share. */
#ifndef PLAY_SESSION_H
#define PLAY_SESSION_H

#include "arithmo/session.h"
#include "base/position.h"

typedef struct {
    size_t move;   /* where it starts in `written` */
    char *comment; /* after the move, or NULL */
    int player;
} ply;

struct arithmo_session {
    arithmo_position *start, *position;
    arithmo_text written; /* the moves, each ended by a zero byte */
    ply *plies;
    size_t length, capacity;
    char *opening_comment;
    arithmo_list tags; /* a name, then its value, and so on */
    int forfeited_by;  /* 0 if nobody has */
};

/* Plays the moves of a record, and keeps its comments. `line` is the line that the text starts on,
 * for messages, or 0 to name none. `result` is set if the text closes with one. */
bool play_movetext(arithmo_session *session, const char *text, size_t line, arithmo_result *result,
                   arithmo_error *error);
/* Reads "1-0", "0-1", "1/2-1/2" or "*". */
bool read_result(const char *text, arithmo_result *result);
const char *result_text(arithmo_result result);

#endif
