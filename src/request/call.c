#include "request/call.h"

const arithmo_field *find_field(const call *request, const char *name) {
    for (size_t i = 0; i < request->count; i++)
        if (!strcmp(request->fields[i].name, name))
            return &request->fields[i];
    return NULL;
}

const char *field_text(const call *request, const char *name) {
    const arithmo_field *field = find_field(request, name);
    return field ? field->value : NULL;
}

const char *needed_field(const call *request, const char *name) {
    const char *text = field_text(request, name);
    if (!text)
        arithmo_fail(request->error, ARITHMO_BAD_INPUT, "the request needs the field '%s'", name);
    return text;
}

bool field_number(const call *request, const char *name, uint64_t least, uint64_t most,
                  uint64_t *number) {
    const char *text = field_text(request, name);
    arithmo_error *error = request->error;
    if (!text)
        return true;

    if (!arithmo_read_count(text, number, error))
        return FAIL(error, error->code, "%s: %s", name, error->message);
    if (*number < least)
        return BAD_INPUT(error, "%s is at least %" PRIu64 ", not %s", name, least, QUOTE(text));
    return *number <= most ||
           OVER_LIMIT(error, "%s is at most %s, not %s", name, GROUPED(most), QUOTE(text));
}

bool field_int(const call *request, const char *name, int least, int most, int *number) {
    uint64_t wide = (uint64_t)*number;
    bool ok = field_number(request, name, (uint64_t)least, (uint64_t)most, &wide);
    *number = (int)wide;
    return ok;
}

bool field_choice(const call *request, const char *name, const char *choices, int *choice) {
    const char *text = field_text(request, name);
    int index = text ? choice_index(choices, text) : *choice;
    if (index < 0)
        return BAD_INPUT(request->error, "%s takes %s, not %s", name, choices, QUOTE(text));
    *choice = index;
    return true;
}

bool field_flag(const call *request, const char *name, bool *flag) {
    int choice = *flag;
    bool ok = field_choice(request, name, "false|true", &choice);
    *flag = choice;
    return ok;
}

bool reply_text(const call *request, const char *key, arithmo_text *text, bool ok) {
    json writer = {request->out, false};
    json_open(&writer, NULL, '{');
    json_put_text(&writer, key, text);
    arithmo_text_free(text);
    return ok && json_finish(&writer, request->error);
}

/* A growing text may hold twice its length, and whoever reads it needs more again. */
static bool add_to_reply(void *context, const char *bytes, size_t length) {
    const call *request = context;
    if (!job_affords(&request->job, 4 * (uint64_t)(request->out->length + length), "", NULL))
        return false;
    arithmo_text_add_bytes(request->out, bytes, length);
    return true;
}

arithmo_sink reply_sink(call *request) {
    return (arithmo_sink){add_to_reply, request};
}
