/* The commands of UGI, apart from `go`. There is one thread: a search reads its input from the
 * progress callback. */
#include "cli/ugi.h"

#include "cli/commands.h"

#include <unistd.h>

enum { USUAL_HASH = 64, MAX_HASH = 65536, MAX_WAITING = 100 };

void ugi_complain(const char *message) {
    say("info string error: %s\n", message);
}

static arithmo_rules *rules_of(const ugi_engine *engine) {
    return arithmo_position_rules(arithmo_session_start(engine->session));
}

static bool replace_session(ugi_engine *engine, arithmo_session *session) {
    if (session) {
        arithmo_session_free(engine->session);
        engine->session = session;
        engine->lost_track = false;
    }
    return session != NULL;
}

static void list_rules(const ugi_engine *engine) {
    const arithmo_game *game = arithmo_rules_game(rules_of(engine));
    arithmo_text settings = {0}, word = {0};
    arithmo_rules_write(rules_of(engine), &settings);
    const char *rest = arithmo_text_string(&settings);
    for (const arithmo_rule *rule = game->rules; next_word(&rest, "", &word); rule++) {
        say("option name %s type %s default %s", rule->name, rule->read ? "string" : "combo",
            word.data + strlen(rule->name) + 1);
        for (const char *choices = rule->choices; !rule->read && next_word(&choices, "|", &word);)
            say(" var %s", word.data);
        say("\n");
    }
    arithmo_text_free(&settings);
    arithmo_text_free(&word);
}

static bool do_ugi(ugi_engine *engine, const char *rest, arithmo_error *error) {
    (void)rest, (void)error;
    say("id name Arithmo " ARITHMO_VERSION "\nid author the Arithmo authors\n"
        "option name Threads type spin default %d min 1 max %d\n"
        "option name Hash type spin default %d min 1 max %d\n"
        "option name Level type spin default %d min 1 max %d\n",
        job_threads(&engine->job), MAX_THREADS, USUAL_HASH, MAX_HASH, engine->level,
        ARITHMO_LEVELS);
    list_rules(engine);
    say("ugiok\n");
    return true;
}

static bool do_isready(ugi_engine *engine, const char *rest, arithmo_error *error) {
    (void)rest;
    arithmo_job job = engine->job;
    job.progress = NULL;
    bool ok = engine->searching ||
              arithmo_prepare(arithmo_session_position(engine->session), &job, error);
    say("readyok\n");
    return ok;
}

static bool do_newgame(ugi_engine *engine, const char *rest, arithmo_error *error) {
    (void)rest;
    return replace_session(engine, arithmo_session_new(rules_of(engine), NULL, error));
}

/* A position belongs to its rules, so the game starts afresh. */
static bool set_rule(ugi_engine *engine, const char *name, const char *value,
                     arithmo_error *error) {
    arithmo_text settings = {0};
    arithmo_text_format(&settings, "%s=%s", name, value);
    arithmo_rules *rules = NULL;
    if (arithmo_text_check(&settings, error))
        rules = arithmo_rules_change(rules_of(engine), settings.data, error);
    bool ok = rules && replace_session(engine, arithmo_session_new(rules, NULL, error));
    arithmo_rules_close(rules);
    arithmo_text_free(&settings);
    return ok;
}

static bool set_option(ugi_engine *engine, const char *name, const char *value,
                       arithmo_error *error) {
    bool threads = same_word(name, "Threads");
    uint64_t number;
    int level;
    if (same_word(name, "Level"))
        return arithmo_level_read(value, &level, error) && (engine->level = level);
    if (!threads && !same_word(name, "Hash"))
        return set_rule(engine, name, value, error);
    if (!arithmo_read_count(value, &number, error))
        return false;
    if (number < 1 || number > (threads ? MAX_THREADS : MAX_HASH))
        return BAD_INPUT(error, "%s is out of range for %s", QUOTE(value), name);
    if (threads)
        engine->job.threads = (int)number;
    else
        engine->job.memory = number << 20;
    return true;
}

static bool do_setoption(ugi_engine *engine, const char *rest, arithmo_error *error) {
    const char *at = rest;
    arithmo_text name = {0};
    bool formed = skip_word(&at, "name") && next_word(&at, "", &name);
    at = skip_spaces(at);
    bool ok = formed && skip_word(&at, "value")
                  ? set_option(engine, name.data, at, error)
                  : BAD_INPUT(error, "%s is not 'name NAME value VALUE'", QUOTE(rest));
    arithmo_text_free(&name);
    return ok;
}

static arithmo_session *read_start(const ugi_engine *engine, const char *rest, const char *moves,
                                   arithmo_error *error) {
    bool usual = skip_word(&rest, "startpos");
    if (usual ? *rest && moves != rest : !skip_word(&rest, "fen")) {
        arithmo_fail(error, ARITHMO_BAD_INPUT,
                     "%s is not 'startpos' or 'fen POSITION', and then any 'moves'", QUOTE(rest));
        return NULL;
    }

    arithmo_text start = {0};
    arithmo_text_add_bytes(&start, rest, moves ? (size_t)(moves - rest) : strlen(rest));
    arithmo_session *session = NULL;
    if (arithmo_text_check(&start, error))
        session = arithmo_session_new(rules_of(engine), start.data, error);
    arithmo_text_free(&start);
    return session;
}

/* A runner may check nothing itself, and plays on until an engine says that the game is over. So a
 * refused position ends the game, and whoever made an illegal move has lost it. */
static bool do_position(ugi_engine *engine, const char *rest, arithmo_error *error) {
    const char *moves = strstr(rest, "moves");
    engine->lost_track = !replace_session(engine, read_start(engine, rest, moves, error));
    if (engine->lost_track)
        return false;
    if (!moves || arithmo_session_play_all(engine->session, moves + strlen("moves"), error))
        return true;

    int offender = arithmo_session_status(engine->session).to_move;
    arithmo_session_forfeit(engine->session, offender, "an illegal move", NULL);
    return false;
}

static bool do_query(ugi_engine *engine, const char *rest, arithmo_error *error) {
    arithmo_status status = arithmo_session_status(engine->session);
    if (!strcmp(rest, "p1turn"))
        say("response %s\n", status.to_move == 1 ? "true" : "false");
    else if (!strcmp(rest, "gameover"))
        say("response %s\n", ugi_is_over(engine) ? "true" : "false");
    else if (!strcmp(rest, "result"))
        say("response %s\n",
            arithmo_result_name(engine->lost_track ? ARITHMO_NONE : status.result));
    else
        return BAD_INPUT(error, "the queries are p1turn, gameover and result, not %s", QUOTE(rest));
    return true;
}

static bool do_stop(ugi_engine *engine, const char *rest, arithmo_error *error) {
    (void)engine, (void)rest, (void)error;
    return true;
}

static bool do_quit(ugi_engine *engine, const char *rest, arithmo_error *error) {
    (void)rest, (void)error;
    return engine->quit = true;
}

typedef bool handler(ugi_engine *engine, const char *rest, arithmo_error *error);

/* Moves past the command's name. NULL if there is none such. */
static handler *find_handler(const char **line) {
    static const struct {
        const char *name;
        handler *run;
    } handlers[] = {{"ugi", do_ugi},
                    {"isready", do_isready},
                    {"uginewgame", do_newgame},
                    {"setoption", do_setoption},
                    {"position", do_position},
                    {"go", ugi_go},
                    {"query", do_query},
                    {"stop", do_stop},
                    {"quit", do_quit}};
    *line = skip_spaces(*line);
    for (size_t i = 0; i < COUNT_OF(handlers); i++)
        if (skip_word(line, handlers[i].name))
            return handlers[i].run;
    return NULL;
}

void ugi_obey(ugi_engine *engine, const char *line) {
    arithmo_error cause;
    handler *run = find_handler(&line);
    if (run ? !run(engine, line, &cause)
            : *line && !BAD_INPUT(&cause, "there is no command %s", QUOTE(line)))
        ugi_complain(cause.message);
}

/* NULL if no line has come. */
static const char *next_line(ugi_engine *engine, double deadline) {
    output_flush(NULL);
    line_status status = line_next(&engine->input, deadline);
    const char *line = arithmo_text_string(&engine->input.line);
    if (status != LINE_TOO_LONG)
        return status == LINE_READ ? line : NULL;

    ugi_complain("a line is at most 1 MiB");
    return find_handler(&line) == do_position ? "position" : ""; /* which is refused in its turn */
}

static bool is_stop_waiting(const ugi_engine *engine, bool endless) {
    for (size_t i = engine->obeyed; i < engine->waiting.count; i++) {
        const char *rest = engine->waiting.items[i];
        handler *run = find_handler(&rest);
        if (run == do_stop || run == do_quit || (run == ugi_go && !endless))
            return run != ugi_go;
    }
    return false;
}

/* A script may send its next commands early. They wait their turn, and a `stop` or `quit` behind
 * another `go` is left for that search, unless this one would never end. */
bool ugi_listen(ugi_engine *engine, bool endless) {
    for (const char *line; !is_stop_waiting(engine, endless);) {
        size_t ahead = engine->waiting.count - engine->obeyed;
        if (ahead >= MAX_WAITING || !(line = next_line(engine, 0)))
            return not_interrupted(NULL) &&
                   !(endless && (engine->input.ended || ahead >= MAX_WAITING));
        const char *rest = line;
        handler *run = find_handler(&rest);
        if (!run || run == do_isready || (run == do_query && !ahead))
            ugi_obey(engine, line);
        else
            arithmo_list_add(&engine->waiting, line);
    }
    return false;
}

static void obey_waiting(ugi_engine *engine) {
    for (engine->obeyed = 0; engine->obeyed < engine->waiting.count && !engine->quit;)
        ugi_obey(engine, engine->waiting.items[engine->obeyed++]);
    arithmo_list_free(&engine->waiting);
}

bool run_ugi(const request *asked, arithmo_error *error) {
    ugi_engine engine = {.job = asked->job, .level = ARITHMO_LEVELS, .input = {STDIN_FILENO}};
    const char *level = asked->value[OPT_LEVEL];
    arithmo_rules *rules = asked->words.count
                               ? request_rules(asked, error)
                               : arithmo_rules_open("rithmomachia", asked->settings.data, error);
    bool ok = rules && at_most_words(asked, 1, error) && option_seed(asked, &engine.seed, error) &&
              (!level || arithmo_level_read(level, &engine.level, error)) &&
              replace_session(&engine, arithmo_session_new(rules, NULL, error));
    arithmo_rules_close(rules);
    for (const char *line; ok && !engine.quit && (line = next_line(&engine, -1));) {
        arithmo_list_add(&engine.waiting, line);
        obey_waiting(&engine);
        ok = output_flush(error);
    }
    arithmo_text_free(&engine.input.line);
    arithmo_session_free(engine.session);
    return ok;
}
