/* The victories that the rule `victory` can name. */
#include "games/rithmo/variant.h"

enum { MAX_GOAL = 1000000 };

/* `fields` names the parts of the tally that the numbers after the name set, in order. */
static const struct {
    condition usual;
    const char *fields, *other_spelling;
} victories[] = {
    {{"bodies", "the victory of bodies", {.men = 10}}, "m"},
    {{"goods", "the victory of goods", {.sum = 200}}, "s"},
    {{"quarrel", "the victory of quarrel", {.sum = 100, .digits = 8}}, "sd"},
    {{"honour-quarrel", "the victory of honour and quarrel", {.sum = 100, .men = 8, .digits = 9}},
     "smd",
     "honor-quarrel"},
    {{"honour", "the victory of honour", {.sum = 100, .men = 8}}, "sm", "honor"},
    {{"great", "a great triumph", .grade = 1}, ""},
    {{"greater", "a greater triumph", .grade = 2}, ""},
    {{"greatest", "a greatest triumph", .grade = 3}, ""},
};

static int *field_of(tally *needs, char field) {
    return field == 'm' ? &needs->men : field == 's' ? &needs->sum : &needs->digits;
}

static bool skip_name(const char **text, size_t kind) {
    const char *other = victories[kind].other_spelling;
    return skip_word(text, victories[kind].usual.name) || (other && skip_word(text, other));
}

static bool read_condition(const char **text, condition *read, arithmo_text *spelt,
                           arithmo_error *error) {
    static const char *const wanted[] = {"no number", "one number of at least 1, or none",
                                         "two numbers of at least 1, or none",
                                         "three numbers of at least 1, or none"};
    const char *start = *text;
    size_t kind = 0;
    while (kind < COUNT_OF(victories) && !skip_name(text, kind))
        kind++;
    if (kind == COUNT_OF(victories))
        return BAD_INPUT(error,
                         "%s names no victory: they are bodies, goods, quarrel, honour, "
                         "honour-quarrel, great, greater and greatest",
                         QUOTE(start));

    *read = victories[kind].usual;
    arithmo_text_add(spelt, read->name);

    const char *fields = victories[kind].fields;
    bool numbered = **text == ':', ok = true;
    for (const char *field = fields; ok && *field; field++) {
        int *goal = field_of(&read->needs, *field);
        ok = !numbered || (**text == ':' && is_digit((*text)[1]));
        if (ok && numbered) {
            char *end;
            unsigned long long number = strtoull(*text + 1, &end, 10);
            if (number > MAX_GOAL)
                return OVER_LIMIT(error, "a victory's numbers are at most %s, unlike those of %s",
                                  GROUPED(MAX_GOAL), QUOTE(start));
            *text = end;
            *goal = (int)number;
            ok = number > 0;
        }
        arithmo_text_format(spelt, ":%d", *goal);
    }

    return (ok && (!**text || **text == '+')) ||
           BAD_INPUT(error, "the victory %s takes %s, unlike %s", read->name,
                     wanted[strlen(fields)], QUOTE(start));
}

bool read_conditions(const char *text, condition *conditions, int *count, arithmo_text *spelt,
                     arithmo_error *error) {
    for (const char *rest = text; *count < MAX_CONDITIONS; rest++) {
        if (!read_condition(&rest, &conditions[(*count)++], spelt, error))
            return false;
        if (!*rest)
            return true;
        text_add_char(spelt, '+');
    }
    return OVER_LIMIT(error, "%s joins more than %d victories", QUOTE(text), MAX_CONDITIONS);
}
