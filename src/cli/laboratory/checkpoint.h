/* Long work that survives being stopped. docs/formats.md describes the file. */
#ifndef CLI_LABORATORY_CHECKPOINT_H
#define CLI_LABORATORY_CHECKPOINT_H

#include "cli/console.h"

typedef struct {
    arithmo_job job; /* the one to work with: it saves now and then */
    const char *path;
    arithmo_rules *rules;
    arithmo_job inner;
    int descriptor; /* of the file, which it locks */
    double due;
    arithmo_error failure;
} checkpoint;

/* Locks the file of --checkpoint, if that is given, and loads it into newly opened rules. */
bool checkpoint_open(checkpoint *keeper, const request *asked, arithmo_rules *rules,
                     arithmo_error *error);
/* Saves once more, however the work has ended, and passes on `ok`. */
bool checkpoint_close(checkpoint *keeper, bool ok, arithmo_error *error);
/* Checks and loads a file's bytes. */
bool checkpoint_load(arithmo_rules *rules, const char *bytes, size_t length, arithmo_error *error);

#endif
