/* Reading whole files, and replacing them safely. */
#ifndef CLI_FILES_H
#define CLI_FILES_H

#include "cli/cli.h"

/* Adds a file's bytes to `out`; "-" is standard input. More than `most` is ARITHMO_LIMIT. */
bool file_read(const char *path, size_t most, arithmo_text *out, arithmo_error *error);

/* Has `fill` write a temporary file, and then renames it, so that a failure leaves the old file
 * whole. A device or a pipe is written directly. */
typedef bool file_filler(void *context, arithmo_sink sink, arithmo_error *error);
bool file_replace(const char *path, file_filler *fill, void *context, arithmo_error *error);
bool file_write(const char *path, const arithmo_text *text, arithmo_error *error);
bool file_write_record(const char *path, const arithmo_session *session, arithmo_error *error);

#endif
