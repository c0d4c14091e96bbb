/* The two cures for an unfair game: a fair opening, and a match in which the first move alternates.
 * The record of the set in play carries the match in its tags, so that a match can be resumed. */
#include "cli/play.h"

enum { MAX_SETS = 99 };

/* Index 0 is the person who plays the computer; between people, Player 1 of the first set. */
typedef struct {
    int set, sets, won[2], points[2];
} match;

static bool read_match(const sitting *table, match *score, arithmo_error *error) {
    const char *tag = arithmo_session_tag(table->session, "Match");
    int *fields[] = {&score->set,    &score->sets,      &score->won[0],
                     &score->won[1], &score->points[0], &score->points[1]};
    *score = (match){1, 1};
    const char *rest = tag;
    for (size_t i = 0; tag && i < COUNT_OF(fields); i++) {
        rest += strcspn(rest, "0123456789");
        size_t digits = strspn(rest, "0123456789");
        if (digits == 0 || digits > 6)
            return BAD_INPUT(error,
                             "the tag Match is %s, not like 'set 2 of 3, sets 1:0, points 3:2'",
                             QUOTE(tag));
        *fields[i] = (int)strtol(rest, NULL, 10);
        rest += digits;
    }
    return option_int(table->asked, OPT_SETS, 1, MAX_SETS, &score->sets, error);
}

static bool open_fairly(sitting *table, arithmo_error *error) {
    arithmo_text move = {0};
    bool ok = arithmo_choose_fair(arithmo_session_position(table->session),
                                  random_next(&table->seed), &table->asked->job, &move, error);
    if (ok)
        say("The opening is drawn by lot from the fair ones.\n");
    ok = ok && sitting_play(table, move.data, error);
    table->opening = arithmo_session_length(table->session);
    arithmo_text_free(&move);
    return ok;
}

static bool start_set(sitting *table, const match *score, arithmo_error *error) {
    char tag[96];
    snprintf(tag, sizeof tag, "set %d of %d, sets %d:%d, points %d:%d", score->set, score->sets,
             score->won[0], score->won[1], score->points[0], score->points[1]);
    const char *const *sides = table->game->sides;
    if (score->sets > 1)
        say("Set %d of %d. ", score->set, score->sets);
    if (table->computer)
        say("You are %s, against the computer at %s level.\n", sides[2 - table->computer],
            arithmo_level_name(table->level));
    else if (score->sets > 1)
        say("A is %s, and B is %s.\n", sides[1 - score->set % 2], sides[score->set % 2]);
    bool fair = table->asked->value[OPT_FAIR] && arithmo_session_length(table->session) == 0;
    return arithmo_session_set_tag(table->session, "Match", score->sets > 1 ? tag : NULL, error) &&
           (fair ? open_fairly(table, error) : sitting_save(table, error));
}

static void count_set(const sitting *table, match *score) {
    arithmo_status status = arithmo_session_status(table->session);
    int first = table->computer ? 3 - table->computer : 2 - score->set % 2;
    const char *names[] = {table->computer ? "You" : "A", table->computer ? "Computer" : "B"};
    for (int seat = 0; seat < 2; seat++) {
        int player = seat ? 3 - first : first;
        score->won[seat] += (int)status.result == player;
        score->points[seat] += status.score[player - 1];
    }
    say("\n%s %d : %d %s in sets", names[0], score->won[0], score->won[1], names[1]);
    if (status.scored)
        say(", and %d : %d in points", score->points[0], score->points[1]);
    int lead = score->won[0] != score->won[1] ? score->won[0] - score->won[1]
                                              : score->points[0] - score->points[1];
    if (score->set < score->sets)
        say(".\n\n");
    else if (lead)
        say(". Winner of the match: %s.\n", names[lead < 0]);
    else
        say(". The match is drawn.\n");
}

/* A finished set of game.txt is kept as game.set1.txt. */
static bool keep_set(const sitting *table, int set, arithmo_error *error) {
    const char *path = table->save_path.data, *dot = strrchr(path, '.');
    if (!dot || strchr(dot, '/'))
        dot = path + table->save_path.length;
    arithmo_text name = {0};
    arithmo_text_format(&name, "%.*s.set%d%s", (int)(dot - path), path, set, dot);
    bool ok = arithmo_text_check(&name, error) &&
              file_write_record(name.data, table->session, &(file_stamp){0}, error);
    arithmo_text_free(&name);
    return ok;
}

static bool next_set(sitting *table, match *score, arithmo_error *error) {
    if (table->save_path.length && !keep_set(table, score->set, error))
        return false;
    score->set++;
    table->computer = table->computer ? 3 - table->computer : 0;
    table->opening = 0;
    table->seed = mix(table->seed);
    const char *moves = table->asked->value[OPT_LOAD] ? NULL : table->asked->value[OPT_MOVES];
    return arithmo_session_rewind(table->session, 0, error) &&
           (!moves || arithmo_session_play_all(table->session, moves, error));
}

bool sitting_run_sets(sitting *table, arithmo_error *error) {
    match score;
    if (!read_match(table, &score, error))
        return false;
    say("%s. Type 'help' for the commands, or 'rules'.\n", table->game->title);
    say_wrapped(table->game->how_to_move, 0);
    while (start_set(table, &score, error) && sitting_run(table, error)) {
        if (score.sets > 1 && sitting_is_over(table))
            count_set(table, &score);
        if (table->quit || score.set >= score.sets)
            return true;
        if (!next_set(table, &score, error))
            break;
    }
    return false;
}
