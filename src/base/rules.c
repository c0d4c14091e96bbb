/* A game's settable rules: reading and writing them. */
#include "base/position.h"

static bool is_choice(const char *choices, const char *value) {
    return choice_index(choices, value) >= 0;
}

static bool set_rule(const arithmo_rule *rule, const char *value, arithmo_text *spelt,
                     arithmo_error *error) {
    arithmo_text_clear(spelt);
    if (rule->read)
        return rule->read(value, spelt, error) && arithmo_text_check(spelt, error);
    if (!is_choice(rule->choices, value))
        return BAD_INPUT(error, "the rule %s cannot be %s: it takes %s", rule->name, QUOTE(value),
                         rule->choices);
    arithmo_text_add(spelt, value);
    return arithmo_text_check(spelt, error);
}

static bool refuse_name(const arithmo_game *game, const char *kind, const char *name,
                        arithmo_text *known, arithmo_error *error) {
    arithmo_fail(error, ARITHMO_BAD_INPUT, "%s has no %s %s: it has %s", game->name, kind,
                 QUOTE(name), known->length ? known->data : "none");
    arithmo_text_free(known);
    return false;
}

static bool apply_settings(arithmo_rules *rules, const char *settings, arithmo_error *error);

static bool apply_preset(arithmo_rules *rules, const char *name, arithmo_error *error) {
    const arithmo_preset *presets = rules->game->presets;
    for (size_t i = 0; presets && presets[i].name; i++)
        if (!strcmp(presets[i].name, name))
            return apply_settings(rules, presets[i].settings, error);
    arithmo_text known = {0};
    for (size_t i = 0; presets && presets[i].name; i++)
        arithmo_text_format(&known, "%s%s", i ? ", " : "", presets[i].name);
    return refuse_name(rules->game, "preset", name, &known, error);
}

/* To lower case, and without the accent of "misère". */
static void fold(char *word) {
    char *to = word;
    for (const char *from = word; *from; from++) {
        bool e_grave = !strncmp(from, "è", 2) || !strncmp(from, "È", 2);
        bool grave_alone = !strncmp(from, "\u0300", 2);
        if (!grave_alone)
            *to++ = (char)(e_grave ? 'e' : to_lower(*from));
        from += e_grave || grave_alone;
    }
    *to = '\0';
}

/* A value without its rule's name. */
static bool apply_value(arithmo_rules *rules, const char *value, arithmo_error *error) {
    const arithmo_rule *rule = rules->game->rules;
    size_t takers = 0, taker = 0;
    for (size_t i = 0; i < rules->count; i++)
        if (!rule[i].read && is_choice(rule[i].choices, value)) {
            takers++;
            taker = i;
        }

    if (takers == 1)
        return set_rule(&rule[taker], value, &rules->values[taker], error);
    return BAD_INPUT(error, "%s belongs to %s of %s's rules: a rule is written NAME=VALUE",
                     QUOTE(value), takers ? "several" : "none", rules->game->name);
}

static bool apply_setting(arithmo_rules *rules, char *setting, arithmo_error *error) {
    fold(setting);
    char *value = strchr(setting, '=');
    if (!value)
        return apply_value(rules, setting, error);
    *value++ = '\0';
    if (!strcmp(setting, "preset"))
        return apply_preset(rules, value, error);

    const arithmo_rule *rule = rules->game->rules;
    for (size_t i = 0; i < rules->count; i++)
        if (!strcmp(rule[i].name, setting))
            return set_rule(&rule[i], value, &rules->values[i], error);

    arithmo_text known = {0};
    for (size_t i = 0; i < rules->count; i++)
        arithmo_text_format(&known, "%s%s", i ? ", " : "", rule[i].name);
    return refuse_name(rules->game, "rule", setting, &known, error);
}

static bool apply_settings(arithmo_rules *rules, const char *settings, arithmo_error *error) {
    arithmo_text word = {0};
    bool ok = true;
    while (ok && next_word(&settings, ",;", &word))
        ok = apply_setting(rules, word.data, error);
    ok = ok && arithmo_text_check(&word, error);
    arithmo_text_free(&word);
    return ok;
}

static bool set_name(arithmo_rules *rules, const char *given, arithmo_error *error) {
    const arithmo_rule *parameter = rules->game->parameter;
    arithmo_text *value = &rules->values[rules->count];
    if (parameter && !set_rule(parameter, given ? given : parameter->fallback, value, error))
        return false;
    arithmo_text_format(&rules->name, parameter ? "%s:%s" : "%s", rules->game->name,
                        arithmo_text_string(value));
    return arithmo_text_check(&rules->name, error);
}

static bool open_variant(arithmo_rules *rules, const char *parameter, const char *settings,
                         arithmo_error *error) {
    for (const arithmo_rule *rule = rules->game->rules; rule && rule->name; rule++) {
        if (rules->count == ARITHMO_MAX_RULES)
            return OVER_LIMIT(error, "a game has at most %d rules", ARITHMO_MAX_RULES);
        if (!set_rule(rule, rule->fallback, &rules->values[rules->count++], error))
            return false;
    }
    if (!set_name(rules, parameter, error) || (settings && !apply_settings(rules, settings, error)))
        return false;
    const char *values[ARITHMO_MAX_RULES + 1] = {0};
    for (size_t i = 0; i <= rules->count; i++)
        values[i] = arithmo_text_string(&rules->values[i]);
    return !rules->game->open || (rules->variant = rules->game->open(values, error));
}

arithmo_rules *rules_new(const arithmo_game *game, const char *parameter, const char *settings,
                         arithmo_error *error) {
    arithmo_rules *rules = allocate(1, sizeof *rules, error);
    if (!rules)
        return NULL;
    rules->game = game;
    rules->references = 1;
    if (open_variant(rules, parameter, settings, error))
        return rules;
    arithmo_rules_close(rules);
    return NULL;
}

arithmo_rules *arithmo_rules_for(const arithmo_game *game, const char *settings,
                                 arithmo_error *error) {
    return rules_new(game, NULL, settings, error);
}

arithmo_rules *arithmo_rules_change(const arithmo_rules *rules, const char *settings,
                                    arithmo_error *error) {
    arithmo_text all = {0};
    arithmo_rules_write(rules, &all);
    arithmo_text_format(&all, " %s", settings ? settings : "");
    arithmo_rules *changed =
        arithmo_text_check(&all, error)
            ? rules_new(rules->game, rules->values[rules->count].data, all.data, error)
            : NULL;
    arithmo_text_free(&all);
    return changed;
}

const char *arithmo_rules_name(const arithmo_rules *rules) {
    return rules->name.data;
}

void arithmo_rules_close(arithmo_rules *rules) {
    if (!rules || --rules->references > 0)
        return;
    if (rules->variant)
        rules->game->close(rules->variant);
    for (size_t i = 0; i <= rules->count; i++)
        arithmo_text_free(&rules->values[i]);
    arithmo_text_free(&rules->name);
    free(rules->solved);
    free(rules);
}

const arithmo_game *arithmo_rules_game(const arithmo_rules *rules) {
    return rules->game;
}

void arithmo_rules_write(const arithmo_rules *rules, arithmo_text *out) {
    for (size_t i = 0; i < rules->count; i++)
        arithmo_text_format(out, "%s%s=%s", i ? " " : "", rules->game->rules[i].name,
                            rules->values[i].data);
}

void rules_write_changes(const arithmo_rules *rules, arithmo_text *out) {
    size_t written = 0;
    for (size_t i = 0; i < rules->count; i++) {
        const arithmo_rule *rule = &rules->game->rules[i];
        if (strcmp(rules->values[i].data, rule->fallback) != 0)
            arithmo_text_format(out, "%s%s=%s", written++ ? " " : "", rule->name,
                                rules->values[i].data);
    }
}

arithmo_rules *rules_of_preset(const arithmo_rules *rules, const arithmo_preset *preset,
                               arithmo_error *error) {
    return rules_new(rules->game, rules->values[rules->count].data, preset->settings, error);
}

bool same_settings(const arithmo_rules *a, const arithmo_rules *b) {
    bool same = true;
    for (size_t i = 0; same && i < a->count; i++)
        same = !strcmp(a->values[i].data, b->values[i].data);
    return same;
}
