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

const arithmo_game *arithmo_game_find(const char *name, arithmo_error *error) {
    for (size_t i = 0; i < COUNT_OF(games); i++)
        if (game_is_named(games[i], name))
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
    return found ? arithmo_rules_named(found, game, settings, error) : NULL;
}

bool arithmo_read_set(const char *bytes, size_t length, arithmo_text *game, arithmo_error *error) {
    return arithmo_read_game_file(&subtract_game, bytes, length, game, error);
}
