/* A game at the terminal. */
#ifndef CLI_PLAY_H
#define CLI_PLAY_H

#include "cli/console.h"

typedef struct {
    const request *asked;
    const arithmo_game *game;
    arithmo_session *session;
    arithmo_view view;
    int computer; /* the player that it is, or 0 when two people play */
    int level;
    uint64_t seed;
    size_t opening;         /* plies that nobody at the table chose, which undo leaves alone */
    arithmo_text save_path; /* where every move is saved, or empty */
    arithmo_list hints;
    size_t hints_given; /* in this position */
    bool redraw, quit;
} sitting;

/* play.c */
/* Writes the record, if the game is being saved. */
bool sitting_save(sitting *table, arithmo_error *error);
bool sitting_play(sitting *table, const char *typed, arithmo_error *error);
/* Plays until the game ends or the user leaves. */
bool sitting_run(sitting *table, arithmo_error *error);
bool sitting_is_over(const sitting *table);

/* play_commands.c */
/* Does what a line says: a command, a question or a move. */
bool sitting_obey(sitting *table, const char *line, arithmo_error *error);
/* The commands and the legal moves, for completion. */
void sitting_choices(const sitting *table, arithmo_list *choices);

/* play_sets.c */
/* Plays one game, or a match of several sets. */
bool sitting_run_sets(sitting *table, arithmo_error *error);

#endif
