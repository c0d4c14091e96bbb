#include "arithmo/rules.h"
#include "base/base.h"
#include "games/games.h"

static const arithmo_game *const games[] = {
    &tennis_game,
    &square_game,
    &wythoff_game,
    &rithmo_game,
};

const arithmo_game *arithmo_game_at(size_t index) {
    return index < COUNT_OF(games) ? games[index] : NULL;
}

const arithmo_game *arithmo_game_find(const char *name, arithmo_error *error) {
    for (size_t i = 0; i < COUNT_OF(games); i++)
        if (same_word(name, games[i]->name) || same_word(name, games[i]->title) ||
            (games[i]->alias && same_word(name, games[i]->alias)))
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
    return found ? arithmo_rules_for(found, settings, error) : NULL;
}
