#include "cli/fields.h"

#include <jansson.h>
#include <math.h>

/* A parser gives 1e6 as a double, which is exact only so far. */
static bool is_whole(double number) {
    return number == floor(number) && fabs(number) <= 0x1p53;
}

static bool add_word(const char *name, const json_t *value, arithmo_text *out,
                     arithmo_error *error) {
    if (json_is_string(value))
        arithmo_text_add(out, json_string_value(value));
    else if (json_is_integer(value))
        arithmo_text_format(out, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
    else if (json_is_real(value) && is_whole(json_real_value(value)))
        arithmo_text_format(out, "%.0f", json_real_value(value));
    else if (json_is_boolean(value))
        arithmo_text_add(out, json_is_true(value) ? "true" : "false");
    else
        return BAD_INPUT(error,
                         "the field %s takes a string, a whole number or a list of those; "
                         "put a number past 2^53 in quotes",
                         QUOTE(name));
    return true;
}

static bool add_words(const char *name, const json_t *value, arithmo_text *out,
                      arithmo_error *error) {
    if (!json_is_array(value))
        return add_word(name, value, out, error);

    for (size_t i = 0; i < json_array_size(value); i++) {
        arithmo_text_add(out, i ? " " : "");
        if (!add_word(name, json_array_get(value, i), out, error))
            return false;
    }
    return true;
}

static bool keep_field(field_list *fields, const char *name, const arithmo_text *value,
                       arithmo_error *error) {
    arithmo_field field = {arithmo_list_add(&fields->strings, name),
                           arithmo_list_add(&fields->strings, arithmo_text_string(value))};
    if (value->failed || fields->strings.failed ||
        !reserve(&fields->items, &fields->capacity, fields->count + 1, sizeof field))
        return no_memory(error);

    fields->items[fields->count++] = field;
    return true;
}

/* `owner` is the name of the field that is this object, or NULL for the request itself. */
static bool add_members(field_list *fields, const char *owner, json_t *object,
                        arithmo_error *error) {
    arithmo_text name = {0}, words = {0};
    bool ok = true;
    for (void *at = json_object_iter(object); ok && at; at = json_object_iter_next(object, at)) {
        json_t *value = json_object_iter_value(at);
        arithmo_text_clear(&name);
        arithmo_text_clear(&words);
        if (owner)
            arithmo_text_format(&name, "%s.", owner);
        arithmo_text_add(&name, json_object_iter_key(at));

        ok = arithmo_text_check(&name, error);
        if (ok && json_is_object(value) && !owner)
            ok = add_members(fields, name.data, value, error);
        else if (ok && !json_is_null(value))
            ok = add_words(name.data, value, &words, error) &&
                 keep_field(fields, name.data, &words, error);
    }

    arithmo_text_free(&name);
    arithmo_text_free(&words);
    return ok;
}

bool fields_read(field_list *fields, const char *text, size_t length, arithmo_error *error) {
    fields_free(fields);
    json_error_t cause;
    json_t *object = json_loadb(text, length, JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, &cause);
    if (!object) {
        bool too_large = json_error_code(&cause) == json_error_numeric_overflow;
        return BAD_INPUT(error, "this is not JSON in UTF-8: %s, at column %d%s", cause.text,
                         cause.column, too_large ? "; put so large a number in quotes" : "");
    }

    bool ok = json_is_object(object)
                  ? add_members(fields, NULL, object, error)
                  : BAD_INPUT(error, "a request is an object, such as {\"call\": \"games\"}");
    json_decref(object);
    return ok;
}

void fields_free(field_list *fields) {
    arithmo_list_free(&fields->strings);
    free(fields->items);
    *fields = (field_list){0};
}
