/* Reads a game's lessons. Each starts with a line "= Title" and goes on with "field: text" lines;
 * an indented line continues the one before it. docs/coach.md lists the fields. */
#include "play/coach/coach.h"

static const char *text_of(const arithmo_game *game) {
    return game->lessons ? game->lessons() : NULL;
}

/* The next lesson's title line, or NULL. */
static const char *next_lesson(const char *text) {
    const char *found = text ? strstr(text, "\n= ") : NULL;
    return found ? found + 1 : NULL;
}

static void read_field(const char *lesson, const char *name, arithmo_text *out) {
    const char *end = next_lesson(lesson), *at = lesson;
    while (at && strncmp(at, name, strlen(name)) != 0)
        at = (at = strchr(at, '\n')) && (!end || at + 1 < end) ? at + 1 : NULL;
    for (at = at ? at + strlen(name) : ""; *at == ' '; at += *at == '\n') {
        at += strspn(at, " ");
        arithmo_text_add(out, out->length ? " " : "");
        arithmo_text_add_bytes(out, at, strcspn(at, "\n"));
        at += strcspn(at, "\n");
    }
}

bool arithmo_lessons(const arithmo_game *game, arithmo_list *titles, arithmo_error *error) {
    arithmo_text title = {0};
    arithmo_list_cut(titles, 0);
    for (const char *lesson = text_of(game); (lesson = next_lesson(lesson));) {
        arithmo_text_clear(&title);
        read_field(lesson, "=", &title);
        arithmo_list_add(titles, arithmo_text_string(&title));
    }
    bool ok = (!title.failed && !titles->failed) || no_memory(error);
    arithmo_text_free(&title);
    return ok;
}

static arithmo_exercise *set_up(const arithmo_game *game, const char *lesson,
                                arithmo_error *error) {
    static const char *const names[] = {"rules:", "position:", "goal:", "aid:"};
    arithmo_text fields[COUNT_OF(names)] = {{0}};
    bool ok = true;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        read_field(lesson, names[i], &fields[i]);
        ok = ok && arithmo_text_check(&fields[i], error);
    }
    arithmo_rules *rules = ok ? arithmo_rules_for(game, fields[0].data, error) : NULL;
    arithmo_exercise *exercise =
        exercise_new(rules ? arithmo_session_new(rules, fields[1].data, error) : NULL,
                     arithmo_text_string(&fields[2]), NULL, error);
    if (exercise)
        exercise->aid = !strcmp(arithmo_text_string(&fields[3]), "on");
    arithmo_rules_close(rules);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        arithmo_text_free(&fields[i]);
    return exercise;
}

arithmo_exercise *arithmo_lesson(const arithmo_game *game, size_t index, arithmo_error *error) {
    const char *lesson = next_lesson(text_of(game));
    for (size_t i = 0; lesson && i < index; i++)
        lesson = next_lesson(lesson);
    if (!lesson)
        arithmo_fail(error, ARITHMO_BAD_INPUT, "%s has no lesson '%zu'", game->name, index + 1);
    arithmo_exercise *exercise = lesson ? set_up(game, lesson, error) : NULL;
    if (!exercise)
        return NULL;
    static const char *const names[] = {"=", "say:", "task:", "done:"};
    arithmo_text *texts[] = {&exercise->title, &exercise->introduction, &exercise->task,
                             &exercise->conclusion};
    bool ok = exercise->answers.count ||
              FAIL(error, ARITHMO_FAILED, "lesson %zu of %s has no answer", index + 1, game->name);
    for (size_t i = 0; ok && i < COUNT_OF(names); i++) {
        read_field(lesson, names[i], texts[i]);
        ok = arithmo_text_check(texts[i], error);
    }
    if (ok)
        return exercise;
    arithmo_exercise_free(exercise);
    return NULL;
}
