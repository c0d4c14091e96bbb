/* From a command's operands to a game, a position or a record. */
#include "cli/files.h"

#include <unistd.h>

bool has_suffix(const char *text, const char *suffix) {
    size_t length = strlen(text), wanted = strlen(suffix);
    return length > wanted && same_word(text + length - wanted, suffix);
}

static bool is_rule_file(const char *given) {
    return has_suffix(given, ".game") && !strstr(given, "->") && !strstr(given, ":@");
}

static bool read_game_file(const arithmo_game *game, const char *path, arithmo_text *name,
                           arithmo_error *error) {
    arithmo_text bytes = {0};
    bool ok =
        file_read(path, ARITHMO_MAX_RECORD, &bytes, error) &&
        (arithmo_read_game_file(game, arithmo_text_string(&bytes), bytes.length, name, error) ||
         FAIL(error, error->code, "in %s, %s", QUOTE(path), error->message));
    arithmo_text_free(&bytes);
    return ok;
}

static bool read_one_name(const char *given, arithmo_text *name, arithmo_error *error) {
    if (is_rule_file(given))
        return read_game_file(arithmo_game_find("rule", NULL), given, name, error);

    const char *colon = strchr(given, ':');
    arithmo_text_add_bytes(name, given, colon && colon[1] == '@' ? (size_t)(colon - given) : 0);
    const arithmo_game *game = name->length ? arithmo_game_find(name->data, NULL) : NULL;
    arithmo_text_clear(name);
    if (game && game->read_file)
        return read_game_file(game, colon + strlen(":@"), name, error);

    arithmo_text_add(name, given);
    return arithmo_text_check(name, error);
}

/* A file whose name has a + in it is one game, if it is there. */
static bool is_one_game(const char *given) {
    const char *at = strstr(given, ":@");
    return !given[arithmo_summand_length(given)] ||
           access(at ? at + strlen(":@") : given, F_OK) == 0;
}

bool read_game_name(const char *given, arithmo_text *name, arithmo_error *error) {
    if (is_one_game(given))
        return read_one_name(given, name, error);

    arithmo_text typed = {0}, read = {0};
    bool ok = true;
    for (bool last = false; ok && !last; given++) {
        given = skip_spaces(given);
        size_t length = arithmo_summand_length(given), kept = length;
        while (kept > 0 && is_space(given[kept - 1]))
            kept--;
        arithmo_text_clear(&typed);
        arithmo_text_add_bytes(&typed, given, kept);
        given += length;
        last = !*given;

        arithmo_text_clear(&read);
        ok = arithmo_text_check(&typed, error) &&
             read_one_name(arithmo_text_string(&typed), &read, error);
        if (ok && !strcmp(arithmo_text_string(&typed), arithmo_text_string(&read)))
            arithmo_text_format(name, last ? "%s" : "%s+", arithmo_text_string(&typed));
        else if (ok)
            arithmo_summand_write(read.data, last, name);
    }

    arithmo_text_free(&typed);
    arithmo_text_free(&read);
    return ok && arithmo_text_check(name, error);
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

/* Plays --moves, after going back to --ply. */
static arithmo_session *after_moves(const request *asked, arithmo_session *session,
                                    arithmo_error *error) {
    const char *moves = asked->value[OPT_MOVES];
    uint64_t ply = 0;
    bool ok = session && option_number(asked, OPT_PLY, 0, INT64_MAX, &ply, error) &&
              (!asked->value[OPT_PLY] || arithmo_session_rewind(session, ply, error)) &&
              (!moves || arithmo_session_play_all(session, moves, error) ||
               FAIL(error, error->code, "--moves, %s", error->message));
    if (ok)
        return session;
    arithmo_session_free(session);
    return NULL;
}

/* "-" is standard input, unless it is a position of the game. */
static const char *position_file(arithmo_rules *rules, const char *start) {
    if (*start == '@')
        return start + 1;

    arithmo_position *empty = strcmp(start, "-") ? NULL : arithmo_position_read(rules, start, NULL);
    const char *path = !strcmp(start, "-") && !empty ? "-" : NULL;
    arithmo_position_free(empty);
    return path;
}

static arithmo_session *open_from_file(arithmo_rules *rules, const char *path,
                                       arithmo_error *error) {
    arithmo_text bytes = {0}, start = {0};
    arithmo_session *session = NULL;
    if (file_read(path, 2 * (size_t)ARITHMO_MAX_RECORD, &bytes, error)) {
        if (arithmo_read_position_file(rules, arithmo_text_string(&bytes), bytes.length, &start,
                                       error))
            session = arithmo_session_new(rules, start.data, error);
        if (!session)
            arithmo_fail(error, error->code, "in %s, %s", QUOTE(path), error->message);
    }

    arithmo_text_free(&bytes);
    arithmo_text_free(&start);
    return session;
}

static arithmo_session *open_position(const request *asked, arithmo_error *error) {
    arithmo_rules *rules = request_rules(asked, error);
    arithmo_text start = {0};
    join_words(asked, 1, &start);

    arithmo_session *session = NULL;
    if (rules && arithmo_text_check(&start, error)) {
        const char *path = position_file(rules, arithmo_text_string(&start));
        session = path ? open_from_file(rules, path, error)
                       : arithmo_session_new(rules, start.data, error);
    }

    arithmo_text_free(&start);
    arithmo_rules_close(rules);
    return session;
}

static arithmo_session *open_record(const request *asked, const char *path, const char *game,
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
    return session;
}

/* A command that asks about one position takes the one that the link shows. */
static arithmo_session *open_link(const request *asked, const char *text, const char *game,
                                  arithmo_error *error) {
    if (game || asked->settings.length) {
        arithmo_fail(error, ARITHMO_BAD_INPUT,
                     "a link names its own game and rules, so %s cannot go with it",
                     QUOTE(game ? game : asked->settings.data));
        return NULL;
    }

    arithmo_link link;
    arithmo_session *session = arithmo_link_read(text, &link, error);
    bool looks_back = session && link.ply < arithmo_session_length(session) &&
                      asked->command->options & TAKES(PLY) && !asked->value[OPT_PLY];
    if (!looks_back || arithmo_session_rewind(session, link.ply, error))
        return session;
    arithmo_session_free(session);
    return NULL;
}

arithmo_session *request_record(const request *asked, const char *source, const char *game,
                                arithmo_error *error) {
    arithmo_session *session =
        (arithmo_is_link(source) ? open_link : open_record)(asked, source, game, error);
    return after_moves(asked, session, error);
}

bool names_other_file(const char *word) {
    return access(word, F_OK) == 0 && !is_rule_file(word) && !arithmo_game_find(word, NULL);
}

const char *request_source(const request *asked) {
    const char *first = asked->words.count ? asked->words.items[0] : NULL;
    if (asked->value[OPT_LOAD] || !first)
        return asked->value[OPT_LOAD];
    if (arithmo_is_link(first))
        return first;

    return !strcmp(first, "-") || names_other_file(first) ? first : NULL;
}

arithmo_session *request_session(const request *asked, arithmo_error *error) {
    const arithmo_list *words = &asked->words;
    const char *source = request_source(asked);
    if (!source)
        return after_moves(asked, open_position(asked, error), error);

    if (words->count > 1) {
        arithmo_fail(error, ARITHMO_BAD_INPUT, "the position %s cannot go with a record or a link",
                     QUOTE(words->items[1]));
        return NULL;
    }
    const char *game = asked->value[OPT_LOAD] && words->count ? words->items[0] : NULL;
    return request_record(asked, source, game ? game : asked->value[OPT_GAME], error);
}
