/* The commands of UGI that are answered at once. */
#include "cli/ugi/ugi.h"

enum { USUAL_HASH = 64, MAX_HASH = 65536 };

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
    const arithmo_rule *rules = arithmo_rules_game(rules_of(engine))->rules;
    arithmo_text word = {0};
    for (size_t i = 0; rules && rules[i].name; i++) {
        const arithmo_rule *rule = &rules[i];
        arithmo_text_clear(&word);
        arithmo_rules_write_value(rules_of(engine), i, &word);
        say("option name %s type %s default %s", rule->name, rule->read ? "string" : "combo",
            arithmo_text_string(&word));

        for (const char *choices = rule->choices; !rule->read && next_word(&choices, "|", &word);)
            say(" var %s", word.data);
        say("\n");
    }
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

static bool do_unknown(ugi_engine *engine, const char *line, arithmo_error *error) {
    (void)engine;
    return !*line || BAD_INPUT(error, "there is no command %s", QUOTE(line));
}

ugi_command ugi_read_command(const char **line) {
    static const char *const names[UGI_UNKNOWN] = {
        [UGI_UGI] = "ugi",
        [UGI_ISREADY] = "isready",
        [UGI_NEWGAME] = "uginewgame",
        [UGI_SETOPTION] = "setoption",
        [UGI_POSITION] = "position",
        [UGI_QUERY] = "query",
        [UGI_GO] = "go",
        [UGI_STOP] = "stop",
        [UGI_QUIT] = "quit",
    };
    ugi_command found = UGI_UGI;
    *line = skip_spaces(*line);
    while (found < UGI_UNKNOWN && !skip_word(line, names[found]))
        found++;
    return found;
}

void ugi_answer(ugi_engine *engine, ugi_command given, const char *rest) {
    typedef bool handler(ugi_engine *, const char *, arithmo_error *);
    static handler *const handlers[UGI_UNKNOWN + 1] = {
        [UGI_UGI] = do_ugi,           [UGI_ISREADY] = do_isready,
        [UGI_NEWGAME] = do_newgame,   [UGI_SETOPTION] = do_setoption,
        [UGI_POSITION] = do_position, [UGI_QUERY] = do_query,
        [UGI_UNKNOWN] = do_unknown,
    };
    arithmo_error cause;
    if (handlers[given] && !handlers[given](engine, rest, &cause))
        ugi_complain(cause.message);
}
