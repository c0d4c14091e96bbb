/* A game at the terminal. */
#ifndef CLI_PLAY_H
#define CLI_PLAY_H

#include "cli/console.h"
#include "cli/files.h"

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
    file_stamp own_file;    /* the record that this game was last read from or written to */
    bool unsaved;           /* a person has done something since */
    arithmo_list hints;
    size_t hints_given; /* in this position */
    bool at_terminal;   /* it was when play began, whether or not that has since hung up */
    bool redraw, quit;
} sitting;

/* play.c */
bool sitting_play(sitting *table, const char *typed, arithmo_error *error);
/* Plays until the game ends or the user leaves. */
bool sitting_run(sitting *table, arithmo_error *error);
bool sitting_is_over(const sitting *table);

/* play_saving.c */
/* Writes the record, if the game is being saved. */
bool sitting_save(sitting *table, arithmo_error *error);
/* Saves in this file, now and from now on, unless it cannot be written. */
bool sitting_save_as(sitting *table, const char *path, arithmo_error *error);
/* However play has ended, sees that no move is lost unawares, and says where the game is. */
bool sitting_leave(sitting *table, arithmo_error *error);

/* play_commands.c */
/* Does what a line says: a command, a question or a move. */
bool sitting_obey(sitting *table, const char *line, arithmo_error *error);
/* The commands and the legal moves, for completion. */
void sitting_choices(const sitting *table, arithmo_list *choices);

/* play_sets.c */
/* Plays one game, or a match of several sets. */
bool sitting_run_sets(sitting *table, arithmo_error *error);

#endif
