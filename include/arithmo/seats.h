/* Who sits at a game, how they take turns, and a series of sets between them. All of it is kept in
 * the session's tags, so that a record goes on as it was left. */
#ifndef ARITHMO_SEATS_H
#define ARITHMO_SEATS_H

#include "session.h"

ARITHMO_BEGIN

typedef enum {
    ARITHMO_PERSON, /* here */
    ARITHMO_ENGINE, /* this library, at a level */
    ARITHMO_REMOTE, /* another program, or a person elsewhere */
} arithmo_seat_kind;

typedef struct {
    arithmo_seat_kind kind;
    int level; /* of an engine; else 0 */
} arithmo_seat;

/* "person", "engine" or "remote". */
const char *arithmo_seat_name(arithmo_seat_kind kind);
/* From the tag Player1 or Player2: "computer club" is an engine, "remote" is that, and any other
 * name, or none, is a person. */
arithmo_seat arithmo_session_seat(const arithmo_session *session, int player);
/* A person who has a name keeps it. */
bool arithmo_session_set_seat(arithmo_session *session, int player, arithmo_seat seat,
                              arithmo_error *error);
/* The one player whose seat is a person's; 0 if both are, or neither. */
int arithmo_session_lone_person(const arithmo_session *session);
/* The nearest ply before or after this one at which a person moved, for undo and redo. Without one,
 * it is the ply itself going back, and the game's length going on. */
size_t arithmo_session_step_back(const arithmo_session *session, size_t ply);
size_t arithmo_session_step_on(const arithmo_session *session, size_t ply);

/* The face that a game is played through. Either function returns false to stop the game. */
typedef struct {
    /* Has a person or a remote player act on the session: move, take back, resign, or nothing. */
    bool (*act)(void *context, int player, arithmo_error *error);
    /* Hears of an engine's move, once it has been played. May be NULL. */
    bool (*moved)(void *context, int player, const arithmo_turn *turn, arithmo_error *error);
    void *context;
} arithmo_host;

/* Gives each seat its turn until the game is over. The seed and the job are the engines'. */
bool arithmo_session_run(arithmo_session *session, arithmo_host host, uint64_t seed,
                         const arithmo_job *job, arithmo_error *error);

enum { ARITHMO_MAX_SETS = 99 };

/* A series in which the first move alternates, as it stood before the set in play. Index 0 is the
 * lone person, or else whoever was player 1 in the first set. One game is a series of one set. */
typedef struct {
    int set, sets, won[2], points[2];
} arithmo_series;

/* From and to the tag Match. */
bool arithmo_series_read(const arithmo_session *session, arithmo_series *series,
                         arithmo_error *error);
bool arithmo_series_write(arithmo_session *session, const arithmo_series *series,
                          arithmo_error *error);
/* A sentence on the score, which counts the set in play if that is over. */
void arithmo_series_text(const arithmo_session *session, const arithmo_series *series,
                         arithmo_text *out);
/* Counts the finished set, changes the seats round, and goes back to the start. */
bool arithmo_series_next(arithmo_session *session, arithmo_series *series, arithmo_error *error);

ARITHMO_END

#endif
