#include "support.h"

arithmo_error error;

void fail_at(const char *file, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    _fail(file, line);
    abort();
}

static arithmo_text *scratch(void) {
    static arithmo_text ring[16];
    static size_t next;
    arithmo_text *text = &ring[next++ % COUNT_OF(ring)];
    arithmo_text_clear(text);
    return text;
}

const char *text_of(const char *format, ...) {
    arithmo_text *text = scratch();
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, format, arguments);
    va_end(arguments);
    return arithmo_text_string(text);
}

const arithmo_game *tested_game(size_t index) {
    static const char *const names[][2] = {{"croquet", "searched-croquet"},
                                           {"nim", "searched-nim"}};
    static arithmo_game searched[COUNT_OF(names)];
    size_t built_in = 0;
    while (arithmo_game_at(built_in))
        built_in++;
    if (index < built_in || index >= built_in + COUNT_OF(names))
        return arithmo_game_at(index);

    arithmo_game *game = &searched[index - built_in];
    *game = *arithmo_game_find(names[index - built_in][0], NULL);
    game->name = names[index - built_in][1];
    game->key = NULL;
    game->solve = NULL;
    game->lessons = NULL;
    game->deal = NULL;
    return game;
}

static arithmo_rules *rules_of(const char *game, const char *settings) {
    for (size_t i = 0; tested_game(i); i++)
        if (!strcmp(tested_game(i)->name, game))
            return arithmo_rules_for(tested_game(i), settings, &error);
    return arithmo_rules_open(game, settings, &error);
}

arithmo_session *session_of(const char *game, const char *settings, const char *start,
                            const char *moves) {
    arithmo_rules *rules = rules_of(game, settings);
    OK(rules);
    arithmo_session *session = arithmo_session_new(rules, start, &error);
    arithmo_rules_close(rules);
    OK(session && arithmo_session_play_all(session, moves, &error));
    return session;
}

arithmo_position *position_of(const char *game, const char *settings, const char *text) {
    arithmo_rules *rules = rules_of(game, settings);
    OK(rules);
    arithmo_position *position = arithmo_position_read(rules, text, &error);
    OK(position);
    arithmo_rules_close(rules);
    return position;
}

const char *written(const arithmo_position *position) {
    arithmo_text *text = scratch();
    arithmo_position_write(position, text);
    return arithmo_text_string(text);
}

const char *joined(const arithmo_list *list) {
    arithmo_text *text = scratch();
    for (size_t i = 0; i < list->count; i++)
        arithmo_text_format(text, "%s%s", i ? " " : "", list->items[i]);
    return arithmo_text_string(text);
}

const char *best_moves(const arithmo_solution *solution) {
    arithmo_text *text = scratch();
    for (size_t i = 0; i < solution->count && solution->moves[i].best; i++)
        arithmo_text_format(text, "%s%s", i ? " " : "", solution->moves[i].move);
    return arithmo_text_string(text);
}

arithmo_solution solved(const char *game, const char *settings, const char *text) {
    arithmo_position *position = position_of(game, settings, text);
    arithmo_solution solution = {0};
    OK(arithmo_solve(position, NULL, &solution, &error));
    arithmo_position_free(position);
    return solution;
}

static bool append(void *text, const char *bytes, size_t length) {
    arithmo_text_add_bytes(text, bytes, length);
    return true;
}

arithmo_sink sink_into(arithmo_text *text) {
    return (arithmo_sink){append, text};
}

tsv tsv_open(const char *name) {
    tsv table = {fopen(text_of(DATA "%s", name), "r")};
    CHECK(table.file && fgets(table.line, sizeof table.line, table.file), "cannot read %s", name);
    return table;
}

bool tsv_next(tsv *table) {
    if (!fgets(table->line, sizeof table->line, table->file)) {
        fclose(table->file);
        return false;
    }
    char *rest = table->line;
    for (size_t i = 0; i < COUNT_OF(table->cells); i++)
        table->cells[i] = strsep(&rest, "\t\n");
    return true;
}

void read_data(const char *name, arithmo_text *out) {
    FILE *file = fopen(text_of(DATA "%s", name), "rb");
    CHECK(file, "cannot read %s", name);
    for (int c; (c = getc(file)) != EOF;)
        text_add_char(out, (char)c);
    fclose(file);
}
