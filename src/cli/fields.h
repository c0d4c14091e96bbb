/* From a JSON object to the fields of one of the library's requests. */
#ifndef CLI_FIELDS_H
#define CLI_FIELDS_H

#include "cli/cli.h"

/* Starts as {0}. */
typedef struct {
    arithmo_field *items;
    size_t count, capacity;
    arithmo_list strings; /* owns the names and the values */
} field_list;

/* Replaces the fields. A list becomes words, an object NAME.KEY for each key, and null nothing. */
bool fields_read(field_list *fields, const char *text, size_t length, arithmo_error *error);
void fields_free(field_list *fields);

#endif
