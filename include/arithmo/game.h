/* The game interface: a table of functions over a game's own data.
 *
 * A *variant* is the game under one setting of its rules. It may cache what it has solved. A
 * *state* is a position with its player to move and whatever history the rules need; it may point
 * to its variant, which outlives it. Moves travel as text, and hold no spaces. */
#ifndef ARITHMO_GAME_H
#define ARITHMO_GAME_H

#include "table.h"

ARITHMO_BEGIN

enum { ARITHMO_MAX_RULES = 32, ARITHMO_LEVELS = 5, ARITHMO_DEFAULT_LEVEL = 3 };
enum { ARITHMO_DIFFICULTIES = 3 };

typedef enum { ARITHMO_NONE, ARITHMO_P1_WIN, ARITHMO_P2_WIN, ARITHMO_DRAWN } arithmo_result;

typedef struct {
    int to_move; /* 1 or 2. Ask every time: a player may move twice running */
    arithmo_result result;
    const char *ending; /* how the game ended, as a constant phrase; NULL while it goes on */
    bool scored;        /* the game is played for margin */
    int score[2];
} arithmo_status;

/* What a move did. Starts as {0}; free it with arithmo_turn_free. */
typedef struct {
    arithmo_text move;    /* its written form */
    arithmo_text account; /* a line on the move itself, then a line for each thing that it caused */
    bool fault;           /* against the rules, but charged and recorded rather than refused */
} arithmo_turn;

void arithmo_turn_free(arithmo_turn *turn);

/* How to draw. {0}, or a NULL view in a call to the library, is plain ASCII that gives nothing
 * away. */
typedef struct {
    bool colour; /* ANSI escapes */
    bool unicode;
    bool aid;   /* show what a player would otherwise work out */
    bool words; /* numbers as words, in a spoken game */
} arithmo_view;

/* A rule that players may set. */
typedef struct {
    const char *name;
    const char *fallback; /* the default */
    const char *choices;  /* "normal|misere"; only a description if there is a `read` */
    const char *help;
    /* Checks a value and writes its full form. The value is in lower case, unless it is a parameter
     * or was in quotes. NULL if `choices` lists them all. */
    bool (*read)(const char *value, arithmo_text *spelt, arithmo_error *error);
} arithmo_rule;

typedef struct {
    const char *name, *settings, *help;
} arithmo_preset;

/* A kind of puzzle. docs/coach.md lists the goals. */
typedef struct {
    const char *name, *goal, *task;
    const char *settings; /* rules that it needs, or NULL */
    bool on_request;      /* it is never chosen at random */
} arithmo_theme;

/* For a table whose positions are numbers of two digits, each from 1 to 9, and are best seen in a
 * square. */
typedef struct {
    const char *across, *up; /* what the second digit is, and the first */
    const char *position;    /* "opening" */
    const char *player;      /* whom the values are for: "the server" */
} arithmo_square;

/* Returns false to hear no more moves. */
typedef bool arithmo_visit(void *context, const char *move);

typedef struct arithmo_game {
    const char *name, *alias; /* the alias may be NULL */
    const char *title, *summary;
    const char *sides[2];
    const char *start;             /* the usual first position */
    const char *how_to_move;       /* a sentence or two on typing a move */
    const arithmo_rule *rules;     /* ends with a NULL name; may be NULL */
    const arithmo_preset *presets; /* likewise */

    const arithmo_rule *parameter; /* what follows a colon in the game's name; may be NULL */

    /* `values` holds a checked value for each rule, in order, and then the parameter. A game with
     * nothing to set or to cache may leave both NULL, and its variant is then NULL. */
    void *(*open)(const char *const *values, arithmo_error *error);
    void (*close)(void *variant);
    /* Teaches the game, in lines of at most 80 columns. A face may wrap its paragraphs and "- "
     * items again, and keeps indented lines as they are. If NULL, the summary does. */
    void (*explain)(const void *variant, arithmo_text *out);

    void *(*read)(void *variant, const char *text, arithmo_error *error);
    void *(*copy)(const void *state); /* NULL when out of memory */
    void (*destroy)(void *state);
    void (*write)(const void *state, arithmo_text *out);
    void (*status)(const void *state, arithmo_status *status); /* arrives zeroed */
    /* If NULL, the position is shown in its written form. */
    void (*draw)(const void *state, const arithmo_view *view, arithmo_text *out);

    /* The next two are called only while the game goes on. */

    /* Visits the legal moves in a fixed order, lazily: there may be 10^18 of them. Returns false
     * only when out of memory. */
    bool (*moves)(const void *state, arithmo_visit *visit, void *context);
    /* Checks and plays a move as a person typed it. A refusal gives the reason and leaves the
     * state alone. `turn` is empty, or NULL when nobody wants the account. */
    bool (*play)(void *state, const char *typed, arithmo_turn *turn, arithmo_error *error);

    /* Everything below is optional. */

    /* Fills in `applies`, `exact`, `nim` and the ranked moves of an empty solution. A finished
     * game arrives with its value set. Without it, a game with a `key` is solved by the generic
     * solver, and any other is searched. */
    bool (*solve)(const void *state, const arithmo_job *job, arithmo_solution *solution,
                  arithmo_error *error);
    /* Equal for two states of a variant only if they have the same future and the same margin.
     * No state may be able to recur. */
    uint64_t (*key)(const void *state);
    /* A guess at player 1's advantage, within +-10,000, for the generic search. */
    int (*evaluate)(const void *state);
    /* A faster count of the sequences of `depth` moves. */
    bool (*perft)(const void *state, int depth, const arithmo_job *job, uint64_t *count,
                  arithmo_error *error);
    /* The game's own opponent, at a level from 1 to ARITHMO_LEVELS. */
    bool (*choose)(const void *state, int level, uint64_t seed, const arithmo_job *job,
                   arithmo_text *move, arithmo_error *error);
    /* Writes a fault that a beginner might make here, or nothing. */
    void (*slip)(const void *state, uint64_t seed, arithmo_text *move);
    /* Writes a move as it is said aloud. */
    void (*speak)(const char *move, arithmo_text *out);

    /* Questions that a player may ask, such as "threats": a line each, the word first. */
    const char *questions;
    bool (*ask)(const void *state, const char *question, arithmo_text *out, arithmo_error *error);

    /* Writes one JSON object for a face that draws the position itself. Its "kind" names the board.
     */
    void (*scene)(const void *state, arithmo_text *out);

    /* For the coach. Each `move` is a legal one, in its written form. */

    /* The text of the lessons, in the form that docs/coach.md describes. */
    const char *(*lessons)(void);
    const arithmo_theme *themes; /* ends with a NULL name */
    /* Writes a random position that may suit a puzzle's goal. */
    void (*deal)(void *variant, const char *goal, int difficulty, uint64_t seed, arithmo_text *out);
    /* Judges a goal of the game's own. `why_not` may be NULL. */
    bool (*achieves)(const void *state, const char *goal, const char *move, arithmo_text *why_not);
    /* Writes a clause on a move with this outcome, such as "14 is a winning number". */
    void (*describe)(const void *state, const char *move, arithmo_outcome outcome,
                     arithmo_text *out);
    /* Writes a sentence that says where to look for a move, or nothing. */
    void (*point)(const void *state, const char *move, arithmo_text *out);

    bool (*table)(void *variant, const arithmo_range *range, const arithmo_job *job,
                  arithmo_rows *rows, arithmo_error *error);
    /* Gives a row for each losing position; or, under `count_only`, only their number. */
    bool (*losing)(void *variant, const arithmo_range *range, const arithmo_job *job,
                   arithmo_rows *rows, uint64_t *count, arithmo_error *error);
    /* As arithmo_find_period, arithmo_values_save and arithmo_values_restore. */
    bool (*period)(void *variant, uint64_t to, const arithmo_job *job, arithmo_period *found,
                   arithmo_error *error);
    bool (*save)(const void *variant, arithmo_sink sink);
    bool (*restore)(void *variant, const char *bytes, size_t length, arithmo_error *error);

    /* Writes a position in words that cannot be misread, such as "2 heaps, of 11 and 356". If
     * NULL, its written form serves. */
    void (*caption)(const void *state, arithmo_text *out);
    /* Whether a text with no game's name is plainly this game's parameter, as "0.137" is a code. */
    bool (*claims)(const char *text);
    /* What only a terminal's user needs after `explain`: the marks of `draw`, or useful options. */
    void (*legend)(const void *variant, arithmo_text *out);
    /* Turns the bytes of a file into the parameter, for a game that is named as GAME:@FILE. */
    bool (*read_file)(const char *bytes, size_t length, arithmo_text *parameter,
                      arithmo_error *error);
    /* For a game whose parameter is its whole definition. `own` is a copy of this table that
     * belongs to the rules: give it the variant's title, start and functions. It keeps `name`,
     * `rules`, `parameter`, `open` and `close`. */
    void (*adapt)(const void *variant, struct arithmo_game *own);
    /* Plays random games from the start as fast as it can, and returns the number of moves. */
    uint64_t (*playouts)(const void *variant, int games, uint64_t seed);
    const arithmo_square *square;
    /* As `draw`, but as seen from the other side of the board. */
    void (*draw_flipped)(const void *state, const arithmo_view *view, arithmo_text *out);
    /* Whether these rules have all that a theme's goal needs. Such a theme keeps them, in place of
     * its `settings`, and may be chosen at random even if it is `on_request`. */
    bool (*offers)(const void *variant, const char *goal);
    const struct arithmo_impartial *impartial; /* the library's own: leave it NULL */
    const struct arithmo_paper *paper;         /* likewise */

    /* Leave these zero. Later versions give them meanings without changing the table's size. */
    void (*reserved[5])(void);
} arithmo_game;

ARITHMO_END

#endif
