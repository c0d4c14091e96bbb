/* The library as the browser app calls it. A request is a list of fields, each ended by a zero
 * byte, of which the first names the call. The reply is JSON. docs/web.md lists the calls. */
#include "arithmo/arithmo.h"
#include "base/json.h"

#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(name)))
#define IMPORT(name) __attribute__((import_module("host"), import_name(name)))
#else /* only so that a linter can read this file */
#define EXPORT(name)
#define IMPORT(name)
#endif

IMPORT("clock") double host_clock(void);
IMPORT("progress") void host_progress(double share);

enum { NAME, GAME, RULES, START, MOVES, RESIGNED, FIRST, SECOND, THIRD, FIELDS };
enum { MEMORY = 1 << 29 };

typedef struct {
    const char *field[FIELDS];
    const char *bytes; /* what follows the fields: a record, in any encoding */
    size_t length;
    arithmo_job job;
    arithmo_session *session;
    arithmo_text *out;
    arithmo_error *error;
} call;

/* What outlives a call: the last rules, for what they have solved, and the open exercise. */
static arithmo_text request, reply, rules_key;
static arithmo_rules *rules;
static arithmo_exercise *exercise;

static double read_clock(void *context) {
    (void)context;
    return host_clock();
}

static bool report_progress(void *context, const char *task, double share) {
    (void)context, (void)task;
    host_progress(share);
    return true;
}

static uint64_t number(const call *c, int index) {
    return strtoull(c->field[index], NULL, 10);
}

static const arithmo_position *position(const call *c) {
    return arithmo_session_position(c->session);
}

/* The page waits for a game that can be solved, and can always cancel. */
static int64_t search_time(const call *c, int index) {
    return arithmo_rules_game(rules)->choose ? (int64_t)number(c, index) : 0;
}

static bool append(void *text, const char *bytes, size_t length) {
    arithmo_text_add_bytes(text, bytes, length);
    return true;
}

/* Replies with a text, and frees it. */
static bool reply_text(call *c, arithmo_text *text, bool ok) {
    json_text(&(json){c->out, false}, NULL, text);
    arithmo_text_free(text);
    return ok;
}

static bool do_games(call *c) {
    return arithmo_games_json(c->out, c->error);
}

static bool do_rules(call *c) {
    return arithmo_rules_json(rules, c->out, c->error);
}

static bool do_view(call *c) {
    return arithmo_view_json(c->session, (size_t)MIN(number(c, FIRST), SIZE_MAX), c->out, c->error);
}

static bool do_play(call *c) {
    arithmo_turn turn = {0};
    bool ok = arithmo_session_play(c->session, c->field[FIRST], &turn, c->error);
    arithmo_text_free(&turn.account);
    return reply_text(c, &turn.move, ok);
}

static bool do_choose(call *c) {
    arithmo_text move = {0};
    c->job.time_ms = search_time(c, THIRD);
    return reply_text(c, &move,
                      arithmo_choose(position(c), (int)number(c, FIRST), number(c, SECOND), &c->job,
                                     &move, c->error));
}

static bool do_fair(call *c) {
    arithmo_text move = {0};
    return reply_text(c, &move,
                      arithmo_choose_fair(position(c), number(c, FIRST), &c->job, &move, c->error));
}

static bool do_hints(call *c) {
    arithmo_list steps = {0};
    bool ok = arithmo_hints(position(c), &c->job, &steps, NULL, c->error);
    json_list(&(json){c->out, false}, NULL, &steps);
    arithmo_list_free(&steps);
    return ok;
}

static bool do_solve(call *c) {
    arithmo_solution solution = {0};
    c->job.lines = ARITHMO_MAX_MOVES;
    c->job.time_ms = search_time(c, FIRST);
    bool ok = arithmo_solve(position(c), &c->job, &solution, c->error) &&
              arithmo_solution_json(position(c), &solution, c->out, c->error);
    arithmo_solution_free(&solution);
    return ok;
}

static bool do_review(call *c) {
    arithmo_review review = {0};
    bool ok = arithmo_review_game(c->session, &c->job, &review, c->error) &&
              arithmo_review_json(c->session, &review, c->out, c->error);
    arithmo_review_free(&review);
    return ok;
}

static bool do_ask(call *c) {
    arithmo_text answer = {0};
    return reply_text(c, &answer,
                      arithmo_position_ask(position(c), c->field[FIRST], &answer, c->error));
}

/* The record that the game was opened from keeps its tags, and its comments as far as the moves
 * are still the same. */
static bool do_save(call *c) {
    arithmo_session *old =
        c->length ? arithmo_record_read(c->bytes, c->length, NULL, NULL, c->error) : NULL;
    size_t same = 0, length = arithmo_session_length(c->session);
    while (old && same < MIN(length, arithmo_session_length(old)) &&
           !strcmp(arithmo_session_move(old, same), arithmo_session_move(c->session, same)))
        same++;
    int resigned = (int)number(c, RESIGNED);
    bool unchanged =
        old && same == length && length == arithmo_session_length(old) &&
        arithmo_session_status(old).result == arithmo_session_status(c->session).result;
    bool ok = !old || unchanged || arithmo_session_rewind(old, same, c->error);
    for (; ok && old && same < length; same++)
        ok = arithmo_session_play(old, arithmo_session_move(c->session, same), NULL, c->error);
    arithmo_text record = {0};
    ok = ok &&
         (!old || unchanged || !resigned ||
          arithmo_session_forfeit(old, resigned, "resigned", c->error)) &&
         arithmo_record_write(old ? old : c->session, &record, c->error);
    arithmo_session_free(old);
    return reply_text(c, &record, ok);
}

static bool do_open(call *c) {
    const char *game = *c->field[GAME] ? c->field[GAME] : NULL;
    c->session = arithmo_record_read(c->bytes, c->length, NULL, NULL, c->error);
    if (!c->session && game && strstr(c->error->message, "does not name its game"))
        c->session = arithmo_record_read(c->bytes, c->length, game, NULL, c->error);
    arithmo_text record = {0};
    arithmo_text_add(c->out, "{\"view\": ");
    bool ok = c->session && arithmo_view_json(c->session, SIZE_MAX, c->out, c->error) &&
              arithmo_record_write(c->session, &record, c->error);
    arithmo_text_add(c->out, ", \"record\": ");
    reply_text(c, &record, ok);
    text_add_char(c->out, '}');
    return ok;
}

static bool reply_exercise(call *c, bool right, arithmo_text *said) {
    arithmo_text_format(c->out, "{\"right\": %s, \"reply\": ", right ? "true" : "false");
    reply_text(c, said, true);
    arithmo_text_add(c->out, ", \"exercise\": ");
    bool ok = exercise && arithmo_exercise_json(exercise, c->out, c->error);
    arithmo_text_add(c->out, ", \"view\": ");
    ok = ok && arithmo_view_json(exercise->session, SIZE_MAX, c->out, c->error);
    text_add_char(c->out, '}');
    return ok;
}

static bool do_lesson(call *c) {
    arithmo_exercise_free(exercise);
    exercise = arithmo_lesson(arithmo_rules_game(rules), (size_t)number(c, FIRST), c->error);
    return reply_exercise(c, false, &(arithmo_text){0});
}

static bool do_puzzle(call *c) {
    arithmo_exercise_free(exercise);
    exercise = arithmo_puzzle(rules, *c->field[FIRST] ? c->field[FIRST] : NULL,
                              (int)number(c, SECOND), number(c, THIRD), &c->job, c->error);
    return reply_exercise(c, false, &(arithmo_text){0});
}

static bool do_try(call *c) {
    arithmo_text said = {0};
    bool right;
    if (exercise ? arithmo_exercise_try(exercise, c->field[FIRST], &right, &said, c->error)
                 : BAD_INPUT(c->error, "no exercise is open"))
        return reply_exercise(c, right, &said);
    arithmo_text_free(&said);
    return false;
}

static bool do_table(call *c) {
    arithmo_range range = {.to = number(c, FIRST), .has_to = true, .format = ARITHMO_JSON};
    return (!strcmp(c->field[NAME], "table") ? arithmo_table : arithmo_losing)(
        rules, &range, &c->job, (arithmo_sink){append, c->out}, c->error);
}

static bool do_numbers(call *c) {
    const char *topic = c->field[FIRST], *rest = c->field[SECOND];
    uint64_t numbers[5] = {0};
    size_t count = 0;
    arithmo_text text = {0};
    bool ok = true;
    while (ok && count < COUNT_OF(numbers) && next_word(&rest, ",", &text))
        ok = arithmo_read_count(text.data, &numbers[count++], c->error);
    arithmo_text_clear(&text);
    if (!strcmp(topic, "boethius"))
        ok = ok &&
             (count == 3 || BAD_INPUT(c->error, "the rule takes three numbers, not %zu", count)) &&
             arithmo_boethius(numbers, (int)number(c, THIRD), ARITHMO_FORWARD, true, c->out,
                              c->error);
    else if (!strcmp(topic, "proportion"))
        return reply_text(c, &text,
                          ok && arithmo_proportion(numbers, count, false, &text, c->error));
    else
        ok = !strcmp(topic, "pieces") ? arithmo_pieces(true, c->out, c->error)
                                      : arithmo_triumphs((int)numbers[0], true, c->out, c->error);
    arithmo_text_free(&text);
    return ok;
}

static bool do_bench(call *c) {
    return arithmo_bench(c->field[GAME], ARITHMO_JSON, &c->job, (arithmo_sink){append, c->out},
                         c->error);
}

static bool open_rules(call *c) {
    arithmo_text key = {0};
    arithmo_text_format(&key, "%s\n%s", c->field[GAME], c->field[RULES]);
    if (!rules || key.failed || strcmp(key.data, arithmo_text_string(&rules_key)) != 0) {
        arithmo_rules_close(rules);
        rules = arithmo_rules_open(c->field[GAME], c->field[RULES], c->error);
    }
    arithmo_text_free(&rules_key);
    rules_key = key;
    return rules;
}

static bool open_session(call *c) {
    c->session = open_rules(c) ? arithmo_session_new(rules, c->field[START], c->error) : NULL;
    return c->session && arithmo_session_play_all(c->session, c->field[MOVES], c->error) &&
           (!number(c, RESIGNED) ||
            arithmo_session_forfeit(c->session, (int)number(c, RESIGNED), "resigned", c->error));
}

static bool dispatch(call *c) {
    static const struct {
        const char *name;
        bool (*prepare)(call *), (*run)(call *);
    } calls[] = {
        {"games", NULL, do_games},
        {"open", NULL, do_open},
        {"try", NULL, do_try},
        {"numbers", NULL, do_numbers},
        {"bench", NULL, do_bench},
        {"rules", open_rules, do_rules},
        {"lesson", open_rules, do_lesson},
        {"puzzle", open_rules, do_puzzle},
        {"table", open_rules, do_table},
        {"losing", open_rules, do_table},
        {"view", open_session, do_view},
        {"play", open_session, do_play},
        {"choose", open_session, do_choose},
        {"fair", open_session, do_fair},
        {"hints", open_session, do_hints},
        {"solve", open_session, do_solve},
        {"review", open_session, do_review},
        {"ask", open_session, do_ask},
        {"save", open_session, do_save},
    };
    for (size_t i = 0; i < COUNT_OF(calls); i++)
        if (!strcmp(c->field[NAME], calls[i].name))
            return (!calls[i].prepare || calls[i].prepare(c)) && calls[i].run(c) &&
                   arithmo_text_check(c->out, c->error);
    return BAD_INPUT(c->error, "there is no call %s", QUOTE(c->field[NAME]));
}

/* Where the host writes a request of this length. NULL if there is no room. */
EXPORT("prepare") char *bridge_prepare(size_t length) {
    request.length = length;
    return reserve(&request.data, &request.capacity, length + 1, 1) ? request.data : NULL;
}

EXPORT("call") const char *bridge_call(void) {
    arithmo_error error;
    call c = {.job = {.memory = MEMORY, .progress = report_progress, .clock = read_clock},
              .out = &reply,
              .error = &error};
    const char *at = request.data, *end = at + request.length;
    request.data[request.length] = '\0';
    for (int i = 0; i < FIELDS; i++) {
        c.field[i] = at;
        at = MIN(at + strlen(at) + 1, end);
    }
    c.bytes = at;
    c.length = (size_t)(end - at);
    arithmo_text_free(&reply);
    if (!dispatch(&c)) {
        arithmo_text_free(&reply);
        json writer = {&reply, false};
        json_open(&writer, NULL, '{');
        json_string(&writer, "error", error.message);
        json_close(&writer, '}');
    }
    arithmo_session_free(c.session);
    return reply.failed ? "{\"error\": \"out of memory\"}" : arithmo_text_string(&reply);
}
