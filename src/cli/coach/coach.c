/* `review`, `puzzle` and `learn`. */
#include "base/json.h"
#include "cli/coach/exercise.h"
#include "cli/commands.h"
#include "cli/files.h"

enum { DRILL_MS = 60000, MAX_ROUNDS = 1000000 };

bool review_session(const request *asked, arithmo_session *session, const arithmo_job *job,
                    arithmo_error *error) {
    const char *path = asked->value[OPT_OUTPUT];
    arithmo_review review = {0};
    arithmo_text text = {0};
    file_stamp reviewed = path ? file_stamp_of(asked->words.items[0]) : (file_stamp){0};
    bool ok = arithmo_review_game(session, job, &review, error) &&
              (!path || (arithmo_review_annotate(session, &review, error) &&
                         file_write_record(path, session, &reviewed, error))) &&
              (asked->value[OPT_JSON]
                   ? arithmo_review_json(session, &review, &text, error)
                   : arithmo_review_text(session, &review, &asked->view, &text, error));
    arithmo_review_free(&review);
    return say_text(&text, ok, error);
}

bool run_review(const request *asked, arithmo_error *error) {
    if (asked->words.count == 0)
        return BAD_INPUT(error, "'review' needs a record, or - for standard input");
    arithmo_session *session =
        at_most_words(asked, 1, error)
            ? request_record(asked, asked->words.items[0], asked->value[OPT_GAME], error)
            : NULL;
    bool ok = session && review_session(asked, session, &asked->job, error);
    arithmo_session_free(session);
    return ok;
}

static bool say_json(arithmo_exercise *exercise, arithmo_error *error) {
    arithmo_text text = {0};
    bool ok = exercise && arithmo_exercise_json(exercise, &text, error);
    arithmo_exercise_free(exercise);
    return say_text(&text, ok, error);
}

static bool read_difficulty(const request *asked, int *difficulty, arithmo_error *error) {
    const char *text = asked->value[OPT_DIFFICULTY];
    if (text && is_digit(*text))
        return option_int(asked, OPT_DIFFICULTY, 1, ARITHMO_DIFFICULTIES, difficulty, error);
    *difficulty = 0;
    bool ok = option_choice(asked, OPT_DIFFICULTY, difficulty, error);
    ++*difficulty;
    return ok;
}

/* The object is the first puzzle. If there are more, `puzzles` has them all. */
static bool say_puzzles(const request *asked, arithmo_rules *rules, const char *theme,
                        int difficulty, uint64_t seed, int rounds, arithmo_error *error) {
    arithmo_text text = {0}, one = {0};
    json writer = {&text};
    bool ok = true;
    for (int round = 0; ok && round < rounds; round++) {
        arithmo_exercise *puzzle =
            arithmo_puzzle(rules, theme, difficulty, seed++, &asked->job, error);
        arithmo_text_clear(&one);
        ok = puzzle && arithmo_exercise_json(puzzle, &one, error);
        arithmo_exercise_free(puzzle);

        if (ok && round == 0)
            json_reopen(&writer, &one);
        if (ok && round == 0 && rounds > 1)
            json_open(&writer, "puzzles", '[');
        if (ok && rounds > 1)
            json_put_raw(&writer, NULL, &one);
    }

    if (rounds > 1)
        json_close(&writer, ']');
    arithmo_text_free(&one);
    return say_text(&text, ok && json_finish(&writer, error), error);
}

static bool pose_puzzles(const request *asked, arithmo_rules *rules, arithmo_error *error) {
    const arithmo_game *game = arithmo_rules_game(rules);
    const arithmo_theme *timed = arithmo_drill(game);
    if (asked->value[OPT_DRILL] && !timed)
        return BAD_INPUT(error, "%s has nothing for '--drill' to ask", game->name);

    const char *theme = asked->value[OPT_DRILL] ? timed->name : asked->value[OPT_THEME];
    bool drill = timed && theme && same_word(theme, timed->name), ok = true;
    int difficulty = 1, rounds = MAX_ROUNDS, posed = 0;
    uint64_t seed;
    if (!read_difficulty(asked, &difficulty, error) || !option_seed(asked, &seed, error) ||
        !option_int(asked, OPT_ROUNDS, 1, MAX_ROUNDS, &rounds, error))
        return false;
    if (asked->value[OPT_JSON])
        return say_puzzles(asked, rules, theme, difficulty, seed,
                           asked->value[OPT_ROUNDS] ? rounds : 1, error);

    double allowed = (double)(asked->job.time_ms ? asked->job.time_ms : drill ? DRILL_MS : 0);
    pupil learner = {asked->view, allowed > 0 ? console_clock(NULL) + allowed : 0,
                     .one_try = drill};
    for (; ok && !learner.quit && posed < rounds; posed++) {
        arithmo_exercise *puzzle =
            arithmo_puzzle(rules, theme, difficulty, seed++, &asked->job, error);
        if (puzzle && posed == 0)
            greet_pupil(&learner, game);
        ok = puzzle && work_through(&learner, puzzle, "", error);
        arithmo_exercise_free(puzzle);
    }
    if (ok)
        say("\n%d of %d solved at the first try and without help.\n", learner.unaided,
            learner.finished);
    return ok;
}

bool run_puzzle(const request *asked, arithmo_error *error) {
    arithmo_rules *rules = at_most_words(asked, 1, error) ? request_rules(asked, error) : NULL;
    bool ok = rules && pose_puzzles(asked, rules, error);
    arithmo_rules_close(rules);
    return ok;
}

static bool teach(const request *asked, const arithmo_game *game, const arithmo_list *titles,
                  arithmo_error *error) {
    uint64_t number = 1;
    if (asked->words.count > 1 && !arithmo_read_count(asked->words.items[1], &number, error))
        return false;
    if (titles->count == 0)
        return BAD_INPUT(error, "%s has no lessons: try 'arithmo rules %s'", QUOTE(game->name),
                         game->name);
    if (number < 1 || number > titles->count)
        return BAD_INPUT(error, "the lessons are 1 to %zu, not %s", titles->count,
                         QUOTE(asked->words.items[1]));
    if (asked->value[OPT_JSON])
        return say_json(arithmo_lesson(game, (size_t)number - 1, error), error);
    for (size_t i = 0; asked->value[OPT_LIST] && i < titles->count; i++)
        say("%3zu  %s\n", i + 1, titles->items[i]);
    if (asked->value[OPT_LIST])
        return true;
    pupil learner = {asked->view, .pauses = true};
    greet_pupil(&learner, game);
    for (; number <= titles->count; number++) {
        char heading[64];
        snprintf(heading, sizeof heading, "Lesson %" PRIu64 " of %zu: ", number, titles->count);
        arithmo_exercise *lesson = arithmo_lesson(game, (size_t)number - 1, error);
        bool ok = lesson && work_through(&learner, lesson, heading, error);
        arithmo_exercise_free(lesson);
        if (ok && learner.quit)
            say("\nTo go on from here: arithmo learn %s %" PRIu64 "\n", game->name, number);
        if (!ok || learner.quit)
            return ok;
    }
    say("\nThat is all. Now play: arithmo play %s%s%s --level beginner\n", game->name,
        game->presets ? " --preset " : "", game->presets ? game->presets->name : "");
    return true;
}

bool run_learn(const request *asked, arithmo_error *error) {
    arithmo_rules *rules = at_most_words(asked, 2, error) ? request_rules(asked, error) : NULL;
    arithmo_list titles = {0};
    bool ok = rules && arithmo_lessons(arithmo_rules_game(rules), &titles, error) &&
              teach(asked, arithmo_rules_game(rules), &titles, error);
    arithmo_list_free(&titles);
    arithmo_rules_close(rules);
    return ok;
}
