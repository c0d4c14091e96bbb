/* The terminal and the machine: output, Ctrl-C, the progress bar, the clock and the memory. */
#ifndef CLI_CONSOLE_H
#define CLI_CONSOLE_H

#include "cli/cli.h"

void console_start(void);
/* SIGTERM, SIGHUP and a closed pipe only ask the work to stop, so that it is saved. This then lets
 * the signal end the program, as its sender expects. */
void console_finish(void);
/* False, with ARITHMO_CANCELLED, after Ctrl-C, SIGTERM or SIGHUP. */
bool not_interrupted(arithmo_error *error);
double console_clock(void *unused);
/* A job with the progress bar, the clock, and three quarters of the free memory. */
arithmo_job console_job(void);
arithmo_view console_view(bool ascii);
void progress_clear(void);

/* Standard output. A failed write is remembered, and output_flush reports it. */
void say(const char *format, ...) ARITHMO_PRINTF(1);
/* Ends the line, and lets no control character through: for a line with a file's name. */
void say_line(const char *format, ...) ARITHMO_PRINTF(1);
/* The same on standard error, after the program's name. */
void warn(const char *format, ...) ARITHMO_PRINTF(1);
/* Wraps at 80 columns, and ends the line. */
void say_wrapped(const char *paragraph, size_t indent);
/* Writes and frees the text. Nothing is written unless `ok`, which is passed on. */
bool say_text(arithmo_text *text, bool ok, arithmo_error *error);
/* An error's message as a sentence, for a mistake that the user can try again after. */
void say_refusal(const arithmo_view *view, const arithmo_error *cause);
arithmo_sink output_sink(void);
bool output_flush(arithmo_error *error);

#endif
