/* The Universal Game Interface, as an engine. */
#ifndef CLI_UGI_UGI_H
#define CLI_UGI_UGI_H

#include "cli/console.h"
#include "cli/lines.h"

typedef struct {
    arithmo_session *session;
    arithmo_job job;
    int level;
    uint64_t seed;
    line_reader input;
    arithmo_list waiting; /* commands that have been read, of which the first are obeyed */
    size_t obeyed;
    bool lost_track; /* the last position was refused, so there is no game to go on with */
    bool searching, quit;
} ugi_engine;

static inline bool ugi_is_over(const ugi_engine *engine) {
    return engine->lost_track || arithmo_session_status(engine->session).result != ARITHMO_NONE;
}

typedef enum {
    UGI_UGI,
    UGI_ISREADY,
    UGI_NEWGAME,
    UGI_SETOPTION,
    UGI_POSITION,
    UGI_QUERY,
    UGI_GO,
    UGI_STOP,
    UGI_QUIT,
    UGI_UNKNOWN,
} ugi_command;

/* commands.c */
/* Moves past the command's name. */
ugi_command ugi_read_command(const char **line);
/* Does nothing for `go`, `stop` and `quit`. */
void ugi_answer(ugi_engine *engine, ugi_command given, const char *rest);
/* Every line that is not understood is answered in this way. */
void ugi_complain(const char *message);

/* listen.c */
/* NULL if no line has come. */
const char *ugi_next_line(ugi_engine *engine, double deadline);
/* Deals with the lines that have come during a search. False if it should stop. */
bool ugi_listen(ugi_engine *engine, bool endless);

/* go.c */
void ugi_go(ugi_engine *engine, const char *rest);

/* ugi.c */
void ugi_obey(ugi_engine *engine, const char *line);

#endif
