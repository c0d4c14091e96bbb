/* What a player may type instead of a move. */
#include "cli/play.h"

static bool do_help(sitting *table, const char *rest, arithmo_error *error);

static const arithmo_position *position(const sitting *table) {
    return arithmo_session_position(table->session);
}

static bool do_moves(sitting *table, const char *rest, arithmo_error *error) {
    (void)rest;
    arithmo_text text = {0};
    return say_text(&text, arithmo_moves_text(position(table), &text, error), error);
}

/* Each time that it is asked in one position, it gives the next step. */
static bool do_hint(sitting *table, const char *rest, arithmo_error *error) {
    (void)rest;
    if (table->hints_given == 0 &&
        !arithmo_hints(position(table), &table->asked->job, &table->hints, NULL, error))
        return false;
    table->hints_given = MIN(table->hints_given + 1, ARITHMO_HINT_STEPS);
    arithmo_text text = {0};
    arithmo_text_format(&text, "Hint %zu of %d:", table->hints_given, ARITHMO_HINT_STEPS);
    text_add_paragraph(&text, table->hints.items[table->hints_given - 1], 2);
    return say_text(&text, true, error);
}

/* Back to before the last move that a person made. */
static bool do_undo(sitting *table, const char *rest, arithmo_error *error) {
    (void)rest;
    size_t length = arithmo_session_length(table->session), kept = length;
    while (kept > table->opening &&
           arithmo_session_player(table->session, kept - 1) == table->computer)
        kept--;
    if (kept <= table->opening)
        return BAD_INPUT(error, "you have no move to take back");
    if (!arithmo_session_rewind(table->session, --kept, error))
        return false;
    say("Took back %zu move%s.\n", length - kept, plural((int64_t)(length - kept)));
    table->redraw = table->unsaved = true;
    table->hints_given = 0;
    return sitting_save(table, error);
}

static bool do_save(sitting *table, const char *rest, arithmo_error *error) {
    const char *path = *rest                     ? rest
                       : table->save_path.length ? table->save_path.data
                                                 : table->asked->value[OPT_LOAD];
    if (!path || !strcmp(path, "-"))
        return BAD_INPUT(error, "say where, as in 'save game.txt'");
    if (!sitting_save_as(table, path, error))
        return false;
    say_line("Saved in %s, and every move from now on will be.", table->save_path.data);
    return true;
}

static bool do_resign(sitting *table, const char *rest, arithmo_error *error) {
    (void)rest;
    int player = arithmo_session_status(table->session).to_move;
    table->unsaved = true;
    return arithmo_session_forfeit(table->session, player, "resigned", error) &&
           sitting_save(table, error);
}

static bool do_quit(sitting *table, const char *rest, arithmo_error *error) {
    (void)rest;
    table->quit = sitting_save(table, error);
    return table->quit;
}

static bool do_board(sitting *table, const char *rest, arithmo_error *error) {
    (void)rest, (void)error;
    return table->redraw = true;
}

static bool do_rules(sitting *table, const char *rest, arithmo_error *error) {
    (void)rest;
    arithmo_text text = {0};
    arithmo_rules_explain(arithmo_position_rules(position(table)), &text);
    return say_text(&text, true, error);
}

static bool toggle(sitting *table, bool *setting, const char *rest, arithmo_error *error) {
    if (*rest && !same_word(rest, "on") && !same_word(rest, "off"))
        return BAD_INPUT(error, "that is turned on or off, not %s", QUOTE(rest));
    *setting = *rest ? same_word(rest, "on") : !*setting;
    return table->redraw = true;
}

static bool do_aid(sitting *table, const char *rest, arithmo_error *error) {
    return toggle(table, &table->view.aid, rest, error);
}

static bool do_words(sitting *table, const char *rest, arithmo_error *error) {
    return toggle(table, &table->view.words, rest, error);
}

static const struct {
    const char *name, *operand, *help;
    bool (*run)(sitting *table, const char *rest, arithmo_error *error);
} orders[] = {
    {"moves", NULL, "list the legal moves", do_moves},
    {"hint", NULL, "get a hint; ask again for more", do_hint},
    {"undo", NULL, "take back your last move", do_undo},
    {"board", NULL, "draw the position again", do_board},
    {"aid", "[on|off]", "show what you would otherwise work out", do_aid},
    {"words", "[on|off]", "show spoken moves as words", do_words},
    {"rules", NULL, "explain the game", do_rules},
    {"save", "[FILE]", "save the game, now and after every move", do_save},
    {"resign", NULL, "give up", do_resign},
    {"quit", NULL, "leave", do_quit},
    {"help", NULL, "show this", do_help},
    {"exit", NULL, NULL, do_quit},
    {"q", NULL, NULL, do_quit},
    {"?", NULL, NULL, do_help},
};

static bool do_help(sitting *table, const char *rest, arithmo_error *error) {
    (void)rest, (void)error;
    say_wrapped(table->game->how_to_move, 0);
    for (size_t i = 0; i < COUNT_OF(orders); i++)
        if (orders[i].help && (orders[i].run != do_words || table->game->speak))
            say("  %s %-*s %s\n", orders[i].name, 15 - (int)strlen(orders[i].name),
                orders[i].operand ? orders[i].operand : "", orders[i].help);
    for (const char *line = table->game->questions; line && *line; line = strchr(line, '\n') + 1)
        say("  %.*s\n", (int)strcspn(line, "\n"), line);
    return true;
}

static void add_questions(const sitting *table, arithmo_list *words) {
    arithmo_text word = {0};
    for (const char *line = table->game->questions; line && next_word(&line, "", &word);) {
        arithmo_list_add(words, word.data);
        line = strchr(line, '\n');
    }
    arithmo_text_free(&word);
}

void sitting_choices(const sitting *table, arithmo_list *choices) {
    arithmo_position_moves(position(table), ARITHMO_MAX_MOVES, choices, NULL, NULL);
    /* Completing a spoken move would do the player's sums for him. */
    if (table->game->speak && !table->view.aid)
        arithmo_list_cut(choices, 0);
    for (size_t i = 0; i < COUNT_OF(orders) && orders[i].help; i++)
        arithmo_list_add(choices, orders[i].name);
    add_questions(table, choices);
}

static bool is_question(const sitting *table, const char *line) {
    arithmo_list words = {0};
    add_questions(table, &words);
    bool found = false;
    for (size_t i = 0; i < words.count && !found; i++)
        found = skip_word(&line, words.items[i]);
    arithmo_list_free(&words);
    return found;
}

bool sitting_obey(sitting *table, const char *line, arithmo_error *error) {
    arithmo_text text = {0};
    if (is_question(table, line))
        return say_text(&text, arithmo_position_ask(position(table), line, &text, error), error);
    for (size_t i = 0; i < COUNT_OF(orders); i++) {
        const char *rest = line;
        if (skip_word(&rest, orders[i].name) && (!*rest || orders[i].operand))
            return orders[i].run(table, rest, error);
    }
    return sitting_play(table, line, error);
}
