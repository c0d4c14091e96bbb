/* Lines from the user: edited, with history and completion, on a terminal; plain from a pipe. */
#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include "cli/cli.h"

enum { MAX_LINE = 1 << 20 };

static inline const char *skip_byte_order_mark(const char *line) {
    return strncmp(line, "\xef\xbb\xbf", 3) ? line : line + 3;
}

bool input_is_terminal(void);
/* Replaces `line` with the next one, trimmed, or sets `ended`. Tab completes the `choices`, which
 * may be NULL. Fails on Ctrl-C, on a line that is too long, and if the output has failed. */
bool input_read(const char *prompt, const arithmo_list *choices, arithmo_text *line, bool *ended,
                arithmo_error *error);
void input_close(void);

#endif
