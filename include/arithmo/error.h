/* Errors are values. A function that can fail takes an arithmo_error last, and returns false or
 * NULL after filling it in. The error may be NULL when the cause is of no interest. */
#ifndef ARITHMO_ERROR_H
#define ARITHMO_ERROR_H

#include "api.h"

ARITHMO_BEGIN

typedef enum {
    ARITHMO_OK,
    ARITHMO_BAD_INPUT, /* malformed text, or an illegal move */
    ARITHMO_LIMIT,     /* over a limit that the manual states */
    ARITHMO_NO_MEMORY,
    ARITHMO_CANCELLED, /* the job's progress callback said stop */
    ARITHMO_FAILED,    /* anything else, such as a sink that refused its text */
} arithmo_code;

typedef struct {
    arithmo_code code;
    char message[512]; /* one sentence for the user, without a final full stop */
} arithmo_error;

/* Fills in the error and returns false. The arguments may point into the old message. */
bool arithmo_fail(arithmo_error *error, arithmo_code code, const char *format, ...)
    ARITHMO_PRINTF(3);

ARITHMO_END

#endif
