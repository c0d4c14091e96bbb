/* Reading whole files, and replacing them safely. */
#ifndef CLI_FILES_H
#define CLI_FILES_H

#include "cli/cli.h"

#include <limits.h>
#include <sys/stat.h>

/* Adds a file's bytes to `out`; "-" is standard input. More than `most` is ARITHMO_LIMIT. */
bool file_read(const char *path, size_t most, arithmo_text *out, arithmo_error *error);

/* Which file a path led to, and when that last changed. {0} is no file. */
typedef struct {
    dev_t device;
    ino_t inode;
    struct timespec changed;
} file_stamp;

file_stamp file_stamp_of(const char *path);
/* Whether writing to one path would replace what is written to the other. */
bool is_same_file(const char *a, const char *b);
/* Adds a path that is free, beside this one: game.LABEL.txt, or else game.LABEL2.txt and so on. */
void file_name_beside(const char *path, const char *label, arithmo_text *out);
/* The running program's file, where the system tells. */
bool own_path(char path[PATH_MAX]);
/* Makes a folder and those above it. */
bool folder_make(const char *path, arithmo_error *error);
/* Adds the folder that a variable such as XDG_CACHE_HOME names, or else the usual one, which is
 * given from the home folder. `variable` may be NULL. */
bool folder_of_user(const char *variable, const char *usual, arithmo_text *out,
                    arithmo_error *error);

typedef bool file_filler(void *context, arithmo_sink sink, arithmo_error *error);

typedef struct {
    file_filler *fill;
    void *context;
    const char *keep_as; /* where the old file goes, or NULL */
    int *lock;           /* a descriptor that locks the old file, and then the new one; or NULL */
} replacement;

/* Fills a new file, which then takes the path's place, so that a failure leaves the old file whole.
 * A link stays a link. A device or a pipe is written directly. */
bool file_replace(const char *path, replacement how, arithmo_error *error);
bool file_write(const char *path, const arithmo_text *text, arithmo_error *error);
/* A file that is there is kept under another name, unless it has this stamp or holds the same. The
 * stamp becomes the new file's. */
bool file_write_record(const char *path, const arithmo_session *session, file_stamp *own,
                       arithmo_error *error);

#endif
