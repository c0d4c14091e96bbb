/* Errors, and the allocations that most often cause them. */
#include "base/base.h"

bool arithmo_fail(arithmo_error *error, arithmo_code code, const char *format, ...) {
    if (!error)
        return false;
    char message[sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    memcpy(error->message, message, strlen(message) + 1);
    error->code = code;
    return false;
}

arithmo_quoted arithmo_quote(const char *text) {
    arithmo_quoted quoted = {"'"};
    size_t at = 1;
    while (*text && at < 60) {
        size_t length = printable_length(text);
        memcpy(quoted.text + at, length ? text : "?", MAX(length, 1));
        at += MAX(length, 1);
        text += MAX(length, 1);
    }
    snprintf(quoted.text + at, sizeof quoted.text - at, "%s'", *text ? "..." : "");
    return quoted;
}

void *allocate(size_t count, size_t size, arithmo_error *error) {
    void *memory = calloc(MAX(count, 1), size);
    if (!memory)
        no_memory(error);
    return memory;
}

void *duplicate(const void *bytes, size_t size) {
    void *copy = malloc(size);
    return copy ? memcpy(copy, bytes, size) : NULL;
}

bool reserve(void *items, size_t *capacity, size_t needed, size_t size) {
    if (needed <= *capacity)
        return true;
    if (needed > SIZE_MAX / 2 / size)
        return false;
    size_t larger = MAX(needed, MAX(2 * *capacity, 16));
    void *memory;
    memcpy(&memory, items, sizeof memory);
    memory = realloc(memory, larger * size);
    if (!memory)
        return false;
    memcpy(items, &memory, sizeof memory);
    *capacity = larger;
    return true;
}
