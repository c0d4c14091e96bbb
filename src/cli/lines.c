#include "cli/lines.h"

#include "cli/console.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

enum { LONGEST_WAIT_MS = 200 }; /* so that a Ctrl-C just before a wait is noticed */

bool wait_for(int descriptor, short events, double deadline) {
    while (not_interrupted(NULL)) {
        double left = deadline < 0 ? LONGEST_WAIT_MS : deadline - console_clock(NULL);
        struct pollfd watched = {descriptor, events, 0};
        if (poll(&watched, 1, left <= 0 ? 0 : (int)MIN(left + 1, LONGEST_WAIT_MS)) > 0)
            return true;
        if (left <= 0)
            break;
    }
    return false;
}

static line_status finish_line(line_reader *reader) {
    arithmo_text *line = &reader->line;
    while (line->length > 0 && is_space(line->data[line->length - 1]))
        line->data[--line->length] = '\0';
    reader->whole = true;
    return reader->overlong || line->failed ? LINE_TOO_LONG : LINE_READ;
}

/* Adds to the line what has been read, with "?" for a zero byte. True at the line's end. */
static bool take_buffered(line_reader *reader) {
    char *start = reader->buffer + reader->start, *end = reader->buffer + reader->end, *at = start;
    for (; at < end && *at != '\n'; at++)
        *at = (char)(*at ? *at : '?');

    size_t length = (size_t)(at - start), room = MAX_LINE - reader->line.length;
    reader->overlong |= length > room;
    arithmo_text_add_bytes(&reader->line, start, MIN(length, room));
    reader->start += length + (at < end);
    return at < end;
}

line_status line_next(line_reader *reader, double deadline) {
    if (reader->whole)
        arithmo_text_free(&reader->line);
    reader->overlong &= !reader->whole;
    reader->whole = false;
    for (bool first = true; !reader->ended; first = false) {
        if (take_buffered(reader))
            return finish_line(reader);

        bool late = !first && deadline > 0 && console_clock(NULL) > deadline;
        if (late || !wait_for(reader->descriptor, POLLIN, deadline))
            return not_interrupted(NULL) ? LINE_LATE : LINE_END;
        ssize_t got = read(reader->descriptor, reader->buffer, sizeof reader->buffer);
        reader->ended = got == 0 || (got < 0 && errno != EINTR && errno != EAGAIN);
        reader->start = 0;
        reader->end = (size_t)MAX(got, 0);
    }
    return reader->line.length ? finish_line(reader) : LINE_END;
}
