#include "arithmo/rules.h"
#include "base/position.h"

/* Each name here is a table called NAME_game. */
#define EACH_GAME(X)                                                                               \
    X(rithmo)                                                                                      \
    X(tennis) X(croquet) X(square) X(wythoff) X(nim) X(subtract) X(kayles) X(grundy) X(octal)

#define DECLARE(name) extern const arithmo_game name##_game;
#define LIST(name) &name##_game,
EACH_GAME(DECLARE)
static const arithmo_game *const games[] = {EACH_GAME(LIST)};

const arithmo_game *arithmo_game_at(size_t index) {
    return index < COUNT_OF(games) ? games[index] : NULL;
}

static bool is_named(const arithmo_game *game, const char *name) {
    const char *rest = name;
    return same_word(name, game->name) || same_word(name, game->title) ||
           (game->alias && same_word(name, game->alias)) ||
           (game->parameter && skip_word(&rest, game->name) && *rest == ':');
}

const arithmo_game *arithmo_game_find(const char *name, arithmo_error *error) {
    for (size_t i = 0; i < COUNT_OF(games); i++)
        if (is_named(games[i], name))
            return games[i];
    for (size_t i = 0; i < COUNT_OF(games); i++)
        if (games[i]->claims && games[i]->claims(name))
            return games[i];

    arithmo_text known = {0};
    for (size_t i = 0; i < COUNT_OF(games); i++)
        arithmo_text_format(&known, "%s%s", i ? ", " : "", games[i]->name);
    arithmo_fail(error, ARITHMO_BAD_INPUT, "there is no game %s: the games are %s", QUOTE(name),
                 arithmo_text_string(&known));
    arithmo_text_free(&known);
    return NULL;
}

arithmo_rules *arithmo_rules_open(const char *game, const char *settings, arithmo_error *error) {
    const arithmo_game *found = arithmo_game_find(game, error);
    if (!found)
        return NULL;
    if (!is_named(found, game))
        return rules_new(found, game, settings, error);

    const char *colon = strchr(game, ':');
    return rules_new(found, colon ? skip_spaces(colon + 1) : NULL, settings, error);
}
