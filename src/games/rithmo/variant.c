/* The rules that players may set, and the geometry that follows from them. */
#include "games/rithmo/board.h"

enum { MAX_GOAL = 1000000 };

/* `fields` names the parts of the tally that the numbers after the name set, in order. */
static const struct {
    condition usual;
    const char *fields;
} victories[] = {
    {{"bodies", "the victory of bodies", {.men = 10}}, "m"},
    {{"goods", "the victory of goods", {.sum = 200}}, "s"},
    {{"quarrel", "the victory of quarrel", {.sum = 100, .digits = 8}}, "sd"},
    {{"honour", "the victory of honour", {.sum = 100, .men = 8}}, "sm"},
    {{"great", "a great triumph", .grade = 1}, ""},
    {{"greater", "a greater triumph", .grade = 2}, ""},
    {{"greatest", "a greatest triumph", .grade = 3}, ""},
};

static int *field_of(tally *needs, char field) {
    return field == 'm' ? &needs->men : field == 's' ? &needs->sum : &needs->digits;
}

static bool read_condition(const char **text, condition *read, arithmo_text *spelt,
                           arithmo_error *error) {
    const char *start = *text;
    size_t kind = 0;
    while (kind < COUNT_OF(victories) && !skip_word(text, victories[kind].usual.name) &&
           !(!strcmp(victories[kind].usual.name, "honour") && skip_word(text, "honor")))
        kind++;
    if (kind == COUNT_OF(victories))
        return BAD_INPUT(error,
                         "%s names no victory: they are bodies, goods, quarrel, honour, great, "
                         "greater and greatest",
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
                     !*fields    ? "no number"
                     : fields[1] ? "two numbers of at least 1, or none"
                                 : "one number of at least 1, or none",
                     QUOTE(start));
}

static bool read_conditions(const char *text, condition *conditions, int *count,
                            arithmo_text *spelt, arithmo_error *error) {
    for (const char *rest = text; *count < MAX_CONDITIONS; rest++) {
        if (!read_condition(&rest, &conditions[(*count)++], spelt, error))
            return false;
        if (!*rest)
            return true;
        text_add_char(spelt, '+');
    }
    return OVER_LIMIT(error, "%s joins more than %d victories", QUOTE(text), MAX_CONDITIONS);
}

static bool read_victory(const char *value, arithmo_text *spelt, arithmo_error *error) {
    condition conditions[MAX_CONDITIONS];
    return read_conditions(value, conditions, &(int){0}, spelt, error);
}

static bool read_kinds(const char *value, unsigned *kinds) {
    *kinds = !strcmp(value, "all") ? ALL_PROPORTIONS : 0;
    if (*kinds || !strcmp(value, "off"))
        return true;
    for (;; value++) {
        unsigned kind = ARITHMETIC;
        while (kind <= HARMONIC && !skip_word(&value, proportion_name(kind)))
            kind *= 2;
        *kinds |= kind;
        if (kind > HARMONIC || *value != '+')
            return kind <= HARMONIC && !*value;
    }
}

static bool read_proportion(const char *value, arithmo_text *spelt, arithmo_error *error) {
    unsigned kinds;
    if (!read_kinds(value, &kinds))
        return BAD_INPUT(error,
                         "the rule proportion cannot be %s: it takes off, all, or any of "
                         "arithmetic, geometric and harmonic joined by +",
                         QUOTE(value));
    if (kinds == 0 || kinds == ALL_PROPORTIONS)
        arithmo_text_add(spelt, kinds ? "all" : "off");
    for (; kinds && kinds != ALL_PROPORTIONS; kinds &= kinds - 1)
        arithmo_text_format(spelt, "%s%s", proportion_name(kinds & -kinds),
                            kinds & (kinds - 1) ? "+" : "");
    return true;
}

enum { VICTORY, PROPORTION, PRISONERS, FLIGHTS, LAYOUT, CAMP, PROCLAIM, LAYER_EQUALITY };

const arithmo_rule rithmo_rules[] = {
    [VICTORY] = {"victory", "bodies:10+great", "CONDITION+...",
                 "Any one condition wins: bodies:MEN, goods:SUM, quarrel:SUM:DIGITS, "
                 "honour:SUM:MEN, or the triumph great, greater or greatest.",
                 read_victory},
    [PROPORTION] = {"proportion", "off", "off|all|KIND+...",
                    "Also capture by arithmetic, geometric or harmonic proportion.",
                    read_proportion},
    [PRISONERS] = {"prisoners", "return", "return|leave",
                   "A man who is taken joins his captor, or leaves the board."},
    [FLIGHTS] = {"flights", "on", "on|off", "Triangles, squares and pyramids may also leap."},
    [LAYOUT] = {"layout", "fulke", "fulke|back",
                "The armies start as Fulke sets them, or two ranks further back."},
    [CAMP] = {"camp", "48", "48|40", "A camp is a side's six back ranks, or five."},
    [PROCLAIM] = {"proclaim", "on", "on|off",
                  "All but the last man of a triumph must be proclaimed, which makes them safe."},
    [LAYER_EQUALITY] = {"layer-equality", "on", "on|off",
                        "Equality takes a layer of a pyramid, though never its last."},
    {0},
};

const arithmo_preset rithmo_presets[] = {
    {"short", "victory=bodies:5 proportion=off", "A first game: take five men."},
    {"default", "victory=bodies:10+great proportion=off", "Take ten men, or make a great triumph."},
    {"proper", "victory=great proportion=all",
     "The full game: take the pyramid and make a triumph, with every kind of capture."},
    {0},
};

static void measure_from(rithmo_variant *variant, int from) {
    for (int to = 0; to < SQUARES; to++) {
        int files = abs(file_of(to) - file_of(from)), ranks = abs(rank_of(to) - rank_of(from));
        int along = MAX(files, ranks), aside = MIN(files, ranks), shape = along - 1;
        if (along == 0 || shape > SQUARE || aside > 1)
            continue;
        if (aside == (shape == CIRCLE))
            variant->marches[shape][from] |= bit(to);
        else if (shape != CIRCLE && variant->flights)
            variant->leaps[shape][from] |= bit(to);
        if (aside == 0 || shape == CIRCLE)
            variant->near[from] |= bit(to);
    }
}

static void list_ways(rithmo_variant *variant, int shape, int from) {
    ways *open = &variant->ways[shape][from];
    bitboard marches = variant->marches[shape][from], leaps = variant->leaps[shape][from];
    for (int i = 0; i < 4; i++) {
        int to = marches ? pop_square(&marches) : from, step = (to - from) / (shape + 1);
        open->marches[i] = (way){(uint8_t)to,
                                 {(uint8_t)(shape > CIRCLE ? from + step : OFF_BOARD),
                                  (uint8_t)(shape > TRIANGLE ? to - step : OFF_BOARD)}};
    }
    for (int i = 0; i < 8; i++)
        open->leaps[i] = (uint8_t)(leaps ? pop_square(&leaps) : from);
}

void *rithmo_open(const char *const *values, arithmo_error *error) {
    rithmo_variant *variant = allocate(1, sizeof *variant, error);
    if (!variant)
        return NULL;
    arithmo_text unwanted = {0};
    read_conditions(values[VICTORY], variant->conditions, &variant->condition_count, &unwanted,
                    NULL);
    arithmo_text_free(&unwanted);
    for (int i = 0; i < variant->condition_count; i++) {
        int grade = variant->conditions[i].grade;
        if (grade && (!variant->triumph || grade < variant->triumph))
            variant->triumph = grade;
    }
    read_kinds(values[PROPORTION], &variant->proportions);
    variant->prisoners_return = !strcmp(values[PRISONERS], "return");
    variant->flights = !strcmp(values[FLIGHTS], "on");
    variant->back_layout = !strcmp(values[LAYOUT], "back");
    variant->proclaiming = variant->triumph && !strcmp(values[PROCLAIM], "on");
    variant->layer_equality = !strcmp(values[LAYER_EQUALITY], "on");
    int camp = !strcmp(values[CAMP], "48") ? 48 : 40;
    variant->enemy_camp[ODD] = bit(camp) - 1;
    variant->enemy_camp[EVEN] = ~(bit(SQUARES - camp) - 1);
    for (int square = 0; square < SQUARES; square++) {
        variant->alone[square] = bit(square);
        measure_from(variant, square);
        for (int shape = 0; shape < SHAPES; shape++)
            list_ways(variant, shape, square);
    }
    return variant;
}
