#include "cli/coach/exercise.h"

#include "cli/input.h"

typedef struct {
    pupil *learner;
    arithmo_exercise *exercise;
    size_t hints;
    bool helped, over;
} attempt;

void greet_pupil(const pupil *learner, const arithmo_game *game) {
    say("%s. You may also type hint, answer, skip or quit.\n", game->title);
    say_wrapped(game->how_to_move, 0);
    if (learner->deadline > 0)
        say("You have %.0f seconds.\n", (learner->deadline - console_clock(NULL)) / 1000);
}

static void draw(const attempt *run) {
    arithmo_view view = run->learner->view;
    arithmo_text text = {0};
    view.aid |= run->exercise->aid;
    arithmo_position_draw(arithmo_session_position(run->exercise->session), &view, &text);
    say_text(&text, true, NULL);
}

static bool try_move(attempt *run, const char *typed, arithmo_error *error) {
    const arithmo_view *view = &run->learner->view;
    arithmo_text reply = {0}, text = {0};
    bool right, ok = arithmo_exercise_try(run->exercise, typed, &right, &reply, error);
    if (ok) {
        text_styled(&text, view, right ? STYLE_GOOD : STYLE_BAD, right ? "Right:" : "Not that.");
        text_add_paragraph(&text, arithmo_text_string(&reply), 0);
        run->helped |= !right;
        run->over = right ? run->exercise->answers.count == 0 : run->learner->one_try;
        run->hints = right ? 0 : run->hints;
    }
    ok = say_text(&text, ok, error);
    arithmo_text_free(&reply);
    if (ok && right && !run->over)
        draw(run);
    if (ok || (error->code != ARITHMO_BAD_INPUT && error->code != ARITHMO_LIMIT))
        return ok;
    say_refusal(view, error);
    return true;
}

static bool obey(attempt *run, const char *line, arithmo_error *error) {
    const arithmo_exercise *exercise = run->exercise;
    if (same_word(line, "quit") || same_word(line, "q")) {
        run->learner->quit = true;
    } else if (same_word(line, "skip")) {
        run->helped = run->over = true;
    } else if (same_word(line, "help")) {
        greet_pupil(run->learner, arithmo_position_game(arithmo_session_start(exercise->session)));
    } else if (same_word(line, "hint")) {
        run->helped = true;
        say_wrapped(exercise->hints.items[MIN(run->hints, exercise->hints.count - 1)], 0);
        run->hints++;
    } else if (*line) {
        bool shown = same_word(line, "answer");
        run->helped |= shown;
        return try_move(run, shown ? exercise->answers.items[0] : line, error);
    }
    return true;
}

static void present(const attempt *run, const char *heading) {
    const arithmo_exercise *exercise = run->exercise;
    arithmo_text text = {0};
    text_add_char(&text, '\n');
    text_styled(&text, &run->learner->view, STYLE_BOLD, "%s%s", heading,
                arithmo_text_string(&exercise->title));
    text_add_char(&text, '\n');
    say_text(&text, true, NULL);
    draw(run);
    if (exercise->introduction.length)
        say_wrapped(exercise->introduction.data, 0);
    const arithmo_position *position = arithmo_session_position(exercise->session);
    arithmo_status status = arithmo_position_status(position);
    if (!exercise->introduction.length)
        arithmo_status_text(arithmo_position_game(position), &status, &text);
    text_add_paragraph(&text, arithmo_text_string(&exercise->task), 0);
    say("%s", run->learner->view.colour ? STYLE_BOLD : "");
    say_text(&text, true, NULL);
    say("%s", run->learner->view.colour ? STYLE_PLAIN : "");
}

bool work_through(pupil *learner, arithmo_exercise *exercise, const char *heading,
                  arithmo_error *error) {
    attempt run = {learner, exercise};
    arithmo_text line = {0};
    bool ok = true;
    present(&run, heading);
    while (ok && !run.over && !learner->quit) {
        char prompt[32] = "> ";
        if (learner->deadline > 0)
            snprintf(prompt, sizeof prompt, "%.0f s> ",
                     (learner->deadline - console_clock(NULL)) / 1000);
        ok = input_read(prompt, NULL, &line, &learner->quit, error);
        if (ok && learner->deadline > 0 && console_clock(NULL) > learner->deadline) {
            say("Time is up.\n");
            learner->quit = true;
        }
        ok = ok && (learner->quit || obey(&run, arithmo_text_string(&line), error));
    }
    learner->finished += run.over;
    learner->unaided += run.over && !run.helped;
    if (ok && exercise->answers.count == 0 && exercise->conclusion.length) {
        say_wrapped(exercise->conclusion.data, 0);
        if (learner->pauses && input_is_terminal())
            ok = input_read("Press Enter to go on. ", NULL, &line, &learner->quit, error);
        learner->quit |= same_word(arithmo_text_string(&line), "quit");
    }
    arithmo_text_free(&line);
    return ok;
}
