/* Lines from a descriptor, with a deadline, for programs that talk to us. */
#ifndef CLI_LINES_H
#define CLI_LINES_H

#include "cli/input.h"

/* Starts as {descriptor}. */
typedef struct {
    int descriptor;
    char buffer[4096];
    size_t start, end;
    arithmo_text line; /* the last one read, without its ending */
    bool whole, overlong, ended;
} line_reader;

typedef enum { LINE_READ, LINE_TOO_LONG, LINE_LATE, LINE_END } line_status;

/* Waits until `deadline`, on console_clock, or for ever if that is negative. Ctrl-C is LINE_END. */
line_status line_next(line_reader *reader, double deadline);
/* Whether the descriptor is ready for `events` by the deadline. */
bool wait_for(int descriptor, short events, double deadline);

#endif
