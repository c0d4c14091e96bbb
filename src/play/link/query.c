#include "play/link/query.h"

static int hex_value(char c) {
    static const char digits[] = "0123456789abcdef";
    const char *found = c ? strchr(digits, to_lower(c)) : NULL;
    return found ? (int)(found - digits) : -1;
}

static void add_unescaped(const char *text, size_t length, arithmo_list *fields) {
    arithmo_text plain = {0};
    for (const char *end = text + length; text < end; text++) {
        bool escape = *text == '%' && hex_value(text[1]) >= 0 && hex_value(text[2]) >= 0;
        int byte = escape         ? 16 * hex_value(text[1]) + hex_value(text[2])
                   : *text == '+' ? ' '
                                  : *text;
        text_add_char(&plain, (char)(byte ? byte : '?'));
        text += escape ? 2 : 0;
    }

    fields->failed |= plain.failed;
    arithmo_list_add(fields, arithmo_text_string(&plain));
    arithmo_text_free(&plain);
}

bool query_read(const char *text, arithmo_list *fields, arithmo_error *error) {
    while (*(text += strspn(text, "&"))) {
        size_t length = strcspn(text, "&"), name = strcspn(text, "=&");
        size_t value = MIN(name + 1, length);
        add_unescaped(text, name, fields);
        add_unescaped(text + value, length - value, fields);
        text += length;
    }
    return !fields->failed || no_memory(error);
}

const char *query_value(const arithmo_list *fields, const char *name) {
    for (size_t i = 0; i + 1 < fields->count; i += 2)
        if (!strcmp(fields->items[i], name))
            return fields->items[i + 1];
    return NULL;
}

void query_write(const arithmo_list *fields, arithmo_text *out) {
    for (size_t i = 0; i + 1 < fields->count; i += 2) {
        arithmo_text_format(out, "&%s=", fields->items[i]);
        for (const char *c = fields->items[i + 1]; *c; c++)
            if (is_letter(*c) || is_digit(*c) || strchr("-_.,:=@/ ", *c))
                text_add_char(out, (char)(*c == ' ' ? '+' : *c));
            else
                arithmo_text_format(out, "%%%02X", (unsigned char)*c);
    }
    out->failed |= fields->failed;
}
