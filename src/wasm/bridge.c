/* Passes the browser's requests to the library. The page writes each field as its name, a zero
 * byte, four bytes for the length of its value, the value, and another zero byte. */
#include "arithmo/request.h"
#include "base/base.h"

#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(name)))
#define IMPORT(name) __attribute__((import_module("host"), import_name(name)))
#else /* only so that a linter can read this file */
#define EXPORT(name)
#define IMPORT(name)
#endif

IMPORT("clock") double host_clock(void);
IMPORT("progress") void host_progress(double share);

enum { MEMORY = 1 << 29 };

typedef struct {
    arithmo_context *context;
    arithmo_text request, reply;
    arithmo_field *fields;
    size_t count, capacity;
} bridge;

static double read_clock(void *context) {
    (void)context;
    return host_clock();
}

static bool report_progress(void *context, const char *task, double share) {
    (void)context, (void)task;
    host_progress(share);
    return true;
}

/* It lasts as long as its Worker. */
EXPORT("open") bridge *bridge_open(void) {
    bridge *link = allocate(1, sizeof *link, NULL);
    if (link && (link->context = arithmo_context_new(NULL)))
        return link;
    free(link);
    return NULL;
}

/* Where the page writes a request of this length. NULL if there is no room. */
EXPORT("prepare") char *bridge_prepare(bridge *link, size_t length) {
    arithmo_text *request = &link->request;
    request->length = length;
    return reserve(&request->data, &request->capacity, length + 1, 1) ? request->data : NULL;
}

static bool list_fields(bridge *link, arithmo_error *error) {
    const char *at = link->request.data, *end = at + link->request.length;
    for (link->count = 0; at < end; link->count++) {
        if (!reserve(&link->fields, &link->capacity, link->count + 1, sizeof *link->fields))
            return no_memory(error);

        const char *name = at;
        uint32_t length;
        at += strlen(name) + 1;
        memcpy(&length, at, sizeof length);
        at += sizeof length;
        link->fields[link->count] = (arithmo_field){name, at, length};
        at += length + 1;
    }
    return true;
}

EXPORT("call") const char *bridge_call(bridge *link) {
    const arithmo_job job = {.memory = MEMORY, .progress = report_progress, .clock = read_clock};
    arithmo_error error;
    arithmo_text_free(&link->reply);
    if (!list_fields(link, &error) ||
        !arithmo_request(link->context, link->fields, link->count, &job, &link->reply, &error))
        arithmo_error_json(&error, &link->reply);
    return link->reply.failed ? "{\"error\": \"out of memory\", \"code\": 1}" : link->reply.data;
}
