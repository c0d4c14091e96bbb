/* There is one thread, so a search reads its input from the progress callback. */
#include "cli/ugi/ugi.h"

enum { MAX_WAITING = 100 };

const char *ugi_next_line(ugi_engine *engine, double deadline) {
    output_flush(NULL);
    line_status status = line_next(&engine->input, deadline);
    const char *line = arithmo_text_string(&engine->input.line);
    if (status != LINE_TOO_LONG)
        return status == LINE_READ ? line : NULL;

    ugi_complain("a line is at most 1 MiB");
    return ugi_read_command(&line) == UGI_POSITION ? "position" : ""; /* which is then refused */
}

static bool is_stop_waiting(const ugi_engine *engine, bool endless) {
    for (size_t i = engine->obeyed; i < engine->waiting.count; i++) {
        ugi_command waiting = ugi_read_command(&(const char *){engine->waiting.items[i]});
        if (waiting == UGI_STOP || waiting == UGI_QUIT)
            return true;
        if (waiting == UGI_GO && !endless)
            return false;
    }
    return false;
}

/* A script may send its next commands early. They wait their turn, and a `stop` or `quit` behind
 * another `go` is left for that search, unless this one would never end. */
bool ugi_listen(ugi_engine *engine, bool endless) {
    while (!is_stop_waiting(engine, endless)) {
        size_t ahead = engine->waiting.count - engine->obeyed;
        const char *line = ahead < MAX_WAITING ? ugi_next_line(engine, 0) : NULL;
        bool no_stop_can_come = engine->input.ended || ahead >= MAX_WAITING;
        if (!line)
            return not_interrupted(NULL) && !(endless && no_stop_can_come);

        const char *rest = line;
        ugi_command given = ugi_read_command(&rest);
        if (given == UGI_UNKNOWN || given == UGI_ISREADY || (given == UGI_QUERY && !ahead))
            ugi_answer(engine, given, rest);
        else
            arithmo_list_add(&engine->waiting, line);
    }
    return false;
}
