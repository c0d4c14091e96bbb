/* A request while it is answered, and its fields. */
#ifndef REQUEST_CALL_H
#define REQUEST_CALL_H

#include "arithmo/arithmo.h"
#include "base/json.h"

typedef struct {
    arithmo_context *context;
    const arithmo_field *fields;
    size_t count;
    arithmo_job job;

    /* For the calls that take them. The context owns the rules. */
    arithmo_rules *rules;
    arithmo_session *session;
    arithmo_link link;

    arithmo_text *out;
    arithmo_error *error;
} call;

/* NULL if it is not given. */
const arithmo_field *find_field(const call *request, const char *name);
const char *field_text(const call *request, const char *name);
/* Fails, and says so, if it is not given. */
const char *needed_field(const call *request, const char *name);

/* Each leaves its result alone if the field is not given. */
bool field_number(const call *request, const char *name, uint64_t least, uint64_t most,
                  uint64_t *number);
bool field_int(const call *request, const char *name, int least, int most, int *number);
bool field_flag(const call *request, const char *name, bool *flag);
/* The index of the value among "a|b|c". */
bool field_choice(const call *request, const char *name, const char *choices, int *choice);

/* If `ok`, answers with an object of one text. Either way, frees the text and passes on `ok`. */
bool reply_text(const call *request, const char *key, arithmo_text *text, bool ok);
/* Adds what it is given to the answer, as far as the job's memory allows. */
arithmo_sink reply_sink(call *request);

#endif
