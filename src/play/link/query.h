/* The fields after the "?" of an address. */
#ifndef PLAY_LINK_QUERY_H
#define PLAY_LINK_QUERY_H

#include "base/base.h"

/* Fills a list with each field's name and then its value. */
bool query_read(const char *text, arithmo_list *fields, arithmo_error *error);
/* The first value of that name, or NULL. */
const char *query_value(const arithmo_list *fields, const char *name);
/* Adds "&name=value" for each. */
void query_write(const arithmo_list *fields, arithmo_text *out);

#endif
