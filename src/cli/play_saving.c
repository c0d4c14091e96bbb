/* Keeping the game that is played. */
#include "cli/input.h"
#include "cli/play.h"

#include <time.h>

static bool name_seats(sitting *table, arithmo_error *error) {
    for (int player = 1; player <= 2; player++) {
        const char *tag = player == 1 ? "Player1" : "Player2";
        const char *old = arithmo_session_tag(table->session, tag);
        char seat[32] = "human";
        if (player == table->computer)
            snprintf(seat, sizeof seat, "computer %s", arithmo_level_name(table->level));
        else if (old && !skip_word(&old, "computer"))
            continue; /* a person's name stays */
        if (!arithmo_session_set_tag(table->session, tag, seat, error))
            return false;
    }
    return true;
}

bool sitting_save(sitting *table, arithmo_error *error) {
    if (!table->save_path.length)
        return true;
    bool ok = name_seats(table, error) &&
              file_write_record(table->save_path.data, table->session, &table->own_file, error);
    table->unsaved &= !ok;
    return ok;
}

bool sitting_save_as(sitting *table, const char *path, arithmo_error *error) {
    arithmo_text old = table->save_path;
    table->save_path = (arithmo_text){0};
    arithmo_text_add(&table->save_path, path);

    bool ok = arithmo_text_check(&table->save_path, error) && sitting_save(table, error);
    arithmo_text_free(ok ? &old : &table->save_path);
    if (!ok)
        table->save_path = old;
    return ok;
}

/* A game that has no file of its own is kept with the user's other state. */
static bool save_with_state(sitting *table, arithmo_error *error) {
    char today[32] = "";
    time_t now = time(NULL);
    strftime(today, sizeof today, "%Y-%m-%d-%H%M%S", localtime(&now));

    arithmo_text path = {0};
    bool ok = folder_of_user("XDG_STATE_HOME", ".local/state", &path, error);
    arithmo_text_add(&path, "/arithmo");
    ok = ok && arithmo_text_check(&path, error) && folder_make(path.data, error);
    arithmo_text_format(&path, "/%s-%s.txt", table->game->name, today);
    ok = ok && arithmo_text_check(&path, error) && sitting_save_as(table, path.data, error);
    arithmo_text_free(&path);
    return ok;
}

/* A script may load the same record again, so that is left as it was. */
static bool save_beside(sitting *table, const char *loaded, arithmo_error *error) {
    arithmo_text path = {0};
    file_name_beside(loaded, "continued", &path);
    bool ok = arithmo_text_check(&path, error) && sitting_save_as(table, path.data, error);
    arithmo_text_free(&path);
    return ok;
}

/* False if there was no answer, or if the file could not be written. */
static bool ask_to_save(sitting *table, const char *loaded) {
    arithmo_text answer = {0};
    arithmo_error cause;
    bool ended = false;
    say_line("The new moves are not in %s.", loaded);
    bool answered = input_read("Save them there? [Y/n] ", NULL, &answer, &ended, NULL) && !ended;
    bool declined = to_lower(*arithmo_text_string(&answer)) == 'n';
    arithmo_text_free(&answer);

    if (!answered || declined || sitting_save_as(table, loaded, &cause))
        return answered;
    say_refusal(&table->view, &cause);
    return false;
}

static bool keep_unsaved(sitting *table, arithmo_error *error) {
    const char *loaded = table->asked->value[OPT_LOAD];
    struct stat about;
    bool from_file = loaded && !table->save_path.length && strcmp(loaded, "-") != 0 &&
                     stat(loaded, &about) == 0 && S_ISREG(about.st_mode);

    if (from_file && table->at_terminal && not_interrupted(NULL) && ask_to_save(table, loaded))
        return true;
    if (from_file && save_beside(table, loaded, error))
        return true;
    if (from_file || table->at_terminal)
        return save_with_state(table, error);

    if (!table->save_path.length && !sitting_is_over(table))
        say("The game is not saved: to keep one, give --save FILE.\n");
    return true;
}

bool sitting_leave(sitting *table, arithmo_error *error) {
    if (table->unsaved && !keep_unsaved(table, error))
        return FAIL(error, error->code, "the game is not saved: %s", error->message);
    if (table->save_path.length && !table->unsaved && table->own_file.inode)
        say_line("The game is saved in %s.", table->save_path.data);
    return true;
}
