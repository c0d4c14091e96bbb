/* From a command's operands to a game, a position or a record. */
#include "cli/files.h"

/* Turns subtract:@FILE into the name of the set that the file holds. */
static bool read_game_name(const char *given, arithmo_text *name, arithmo_error *error) {
    const char *path = given;
    if (!skip_word(&path, "subtract") || strncmp(path, ":@", 2) != 0) {
        arithmo_text_add(name, given);
        return arithmo_text_check(name, error);
    }
    arithmo_text bytes = {0};
    bool ok = file_read(path + 2, ARITHMO_MAX_RECORD, &bytes, error) &&
              (arithmo_read_set(arithmo_text_string(&bytes), bytes.length, name, error) ||
               FAIL(error, error->code, "in %s, %s", QUOTE(path + 2), error->message));
    arithmo_text_free(&bytes);
    return ok;
}

/* A shell turns subtract:{1,3} into the two words subtract:1 and subtract:3. */
static bool check_unexpanded(const arithmo_list *words, arithmo_error *error) {
    const char *game = words->items[0];
    size_t name = strcspn(game, ":");
    if (words->count < 2 || !game[name] || strncmp(game, words->items[1], name + 1) != 0)
        return true;
    return BAD_INPUT(error,
                     "%s names the game again, as happens when the shell expands braces: leave "
                     "them out, or put the game in quotes",
                     QUOTE(words->items[1]));
}

arithmo_rules *request_rules(const request *asked, arithmo_error *error) {
    arithmo_text name = {0};
    arithmo_rules *rules = NULL;
    if (asked->words.count == 0)
        arithmo_fail(error, ARITHMO_BAD_INPUT, "'%s' needs a game, as in: arithmo %s",
                     asked->command->name, asked->command->example);
    else if (check_unexpanded(&asked->words, error) &&
             read_game_name(asked->words.items[0], &name, error))
        rules = arithmo_rules_open(arithmo_text_string(&name), asked->settings.data, error);
    arithmo_text_free(&name);
    return rules;
}

static arithmo_session *after_moves(const request *asked, arithmo_session *session,
                                    arithmo_error *error) {
    const char *moves = asked->value[OPT_MOVES];
    if (!session || !moves || arithmo_session_play_all(session, moves, error))
        return session;
    arithmo_fail(error, error->code, "--moves, %s", error->message);
    arithmo_session_free(session);
    return NULL;
}

arithmo_session *request_session(const request *asked, arithmo_error *error) {
    arithmo_rules *rules = request_rules(asked, error);
    arithmo_text start = {0};
    join_words(asked, 1, &start);
    arithmo_session *session = NULL;
    if (rules && arithmo_text_check(&start, error))
        session = arithmo_session_new(rules, start.data, error);
    arithmo_text_free(&start);
    arithmo_rules_close(rules);
    return after_moves(asked, session, error);
}

arithmo_session *request_record(const request *asked, const char *path, const char *game,
                                arithmo_error *error) {
    arithmo_text bytes = {0}, name = {0};
    arithmo_session *session = NULL;
    if ((!game || read_game_name(game, &name, error)) &&
        file_read(path, ARITHMO_MAX_RECORD, &bytes, error)) {
        session = arithmo_record_read(arithmo_text_string(&bytes), bytes.length,
                                      game ? arithmo_text_string(&name) : NULL,
                                      asked->settings.data, error);
        if (!session)
            arithmo_fail(error, error->code, "in %s, %s", QUOTE(path), error->message);
    }
    arithmo_text_free(&bytes);
    arithmo_text_free(&name);
    return after_moves(asked, session, error);
}
