/* The coach's calls. A request for an exercise says which one, and which right moves have been made
 * in it, so that nothing depends on the requests before. */
#include "request/calls.h"
#include "request/context.h"

bool call_hints(call *request) {
    arithmo_list steps = {0};
    arithmo_text move = {0};
    bool ok = arithmo_hints(arithmo_session_position(request->session), &request->job, &steps,
                            &move, request->error);

    json writer = {request->out, false};
    json_open(&writer, NULL, '{');
    json_put_list(&writer, "hints", &steps);
    json_put_text(&writer, "move", &move);

    arithmo_list_free(&steps);
    arithmo_text_free(&move);
    return ok && json_finish(&writer, request->error);
}

bool call_review(call *request) {
    arithmo_review review = {0};
    bool ok = arithmo_review_game(request->session, &request->job, &review, request->error) &&
              arithmo_review_json(request->session, &review, request->out, request->error);
    arithmo_review_free(&review);
    return ok;
}

typedef arithmo_exercise *exercise_maker(const call *request);

static arithmo_exercise *make_lesson(const call *request) {
    uint64_t number = 1;
    return field_number(request, "lesson", 1, INT32_MAX, &number)
               ? arithmo_lesson(arithmo_rules_game(request->rules), (size_t)number - 1,
                                request->error)
               : NULL;
}

static arithmo_exercise *make_own_lesson(const call *request) {
    uint64_t number = 1;
    return field_number(request, "lesson", 1, INT32_MAX, &number)
               ? arithmo_lesson_in(field_text(request, "text"), NULL, (size_t)number - 1,
                                   request->error)
               : NULL;
}

static arithmo_exercise *make_puzzle(const call *request) {
    const char *named = field_text(request, "difficulty");
    int difficulty = named ? choice_index("easy|medium|hard", named) + 1 : 1;
    uint64_t seed = 0;
    bool ok = (difficulty > 0 ||
               field_int(request, "difficulty", 1, ARITHMO_DIFFICULTIES, &difficulty)) &&
              field_number(request, "seed", 0, INT64_MAX, &seed);
    return ok ? arithmo_puzzle(request->rules, field_text(request, "theme"), difficulty, seed,
                               &request->job, request->error)
              : NULL;
}

static void write_key(const call *request, arithmo_text *key) {
    static const char *const names[] = {"call",       "game", "rules", "lesson", "theme",
                                        "difficulty", "seed", "found", "text"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *text = field_text(request, names[i]);
        arithmo_text_format(key, "%zu:%s", text ? strlen(text) : 0, text ? text : "");
    }
}

static bool replay_found(const call *request, arithmo_exercise *exercise) {
    const char *found = field_text(request, "found");
    arithmo_text move = {0}, reply = {0};
    bool ok = true, right = true;
    while (ok && found && next_word(&found, "", &move))
        ok = arithmo_exercise_try(exercise, move.data, &right, &reply, request->error) &&
             (right || BAD_INPUT(request->error, "%s is not a right move", QUOTE(move.data)));

    ok = ok && arithmo_text_check(&move, request->error);
    arithmo_text_free(&move);
    arithmo_text_free(&reply);
    return ok;
}

static arithmo_exercise *current_exercise(const call *request, exercise_maker *make) {
    arithmo_context *context = request->context;
    arithmo_text key = {0};
    write_key(request, &key);
    bool ok = arithmo_text_check(&key, request->error);

    if (ok && strcmp(key.data, arithmo_text_string(&context->exercise_key)) != 0) {
        arithmo_exercise_free(context->exercise);
        context->exercise = make(request);
        ok = context->exercise && replay_found(request, context->exercise);
    }

    arithmo_text_free(&context->exercise_key);
    if (ok)
        context->exercise_key = key;
    else
        arithmo_text_free(&key);
    return ok ? context->exercise : NULL;
}

static bool add_try(const call *request, arithmo_exercise *exercise, json *writer) {
    size_t plies = arithmo_session_length(exercise->session);
    arithmo_text reply = {0};
    bool right = false;
    bool ok =
        arithmo_exercise_try(exercise, field_text(request, "move"), &right, &reply, request->error);
    if (right) /* it has moved on */
        arithmo_text_clear(&request->context->exercise_key);

    json_put_bool(writer, "right", right);
    json_put_text(writer, "reply", &reply);
    if (ok && right)
        json_put_string(writer, "move", arithmo_session_move(exercise->session, plies));
    arithmo_text_free(&reply);
    return ok;
}

static bool work_on(call *request, exercise_maker *make) {
    bool with_view = false;
    arithmo_exercise *exercise =
        field_flag(request, "view", &with_view) ? current_exercise(request, make) : NULL;
    if (!exercise)
        return false;

    arithmo_text tried = {0}, part = {0};
    bool ok = !field_text(request, "move") || add_try(request, exercise, &(json){&tried, true});
    ok = ok && arithmo_exercise_json(exercise, &part, request->error);

    json writer = {request->out, false};
    json_reopen(&writer, &part);
    arithmo_text_add(request->out, arithmo_text_string(&tried));
    request->out->failed |= tried.failed;
    if (ok && with_view) {
        arithmo_text_clear(&part);
        ok = arithmo_view_json(exercise->session, SIZE_MAX, &part, request->error);
        json_put_raw(&writer, "view", &part);
    }

    arithmo_text_free(&tried);
    arithmo_text_free(&part);
    return ok && json_finish(&writer, request->error);
}

bool call_lesson(call *request) {
    return work_on(request, make_lesson);
}

/* Lists the lessons of a file, and gives their text for the calls that work on one. */
static bool list_own_lessons(call *request, const arithmo_field *file) {
    arithmo_text text = {0};
    arithmo_list titles = {0};
    bool ok =
        arithmo_lesson_file_read(file->value, file->length ? file->length : strlen(file->value),
                                 &text, request->error) &&
        arithmo_lesson_titles(text.data, &titles, request->error);

    json writer = {request->out, false};
    json_open(&writer, NULL, '{');
    json_put_list(&writer, "lessons", &titles);
    json_put_text(&writer, "text", &text);

    arithmo_list_free(&titles);
    arithmo_text_free(&text);
    return ok && json_finish(&writer, request->error);
}

bool call_lessons(call *request) {
    const arithmo_field *file = find_field(request, "file");
    if (file)
        return list_own_lessons(request, file);
    return needed_field(request, "text") && work_on(request, make_own_lesson);
}

bool call_puzzle(call *request) {
    return work_on(request, make_puzzle);
}
