/* Reviews, hints, puzzles and lessons, for any game. */
#ifndef ARITHMO_COACH_H
#define ARITHMO_COACH_H

#include "session.h"

ARITHMO_BEGIN

typedef enum {
    ARITHMO_BEST,
    ARITHMO_GOOD,
    ARITHMO_INACCURACY,
    ARITHMO_MISTAKE,
    ARITHMO_BLUNDER,
    ARITHMO_FAULT,
} arithmo_verdict;

/* "best", "good" and so on. */
const char *arithmo_verdict_name(arithmo_verdict verdict);

typedef struct {
    arithmo_verdict verdict;
    arithmo_list better;
    arithmo_list refutation; /* the play after a move that is worse than good */
    arithmo_text why;
    double before, after; /* player 1's chances, from 0 to 1 */
} arithmo_judgement;

/* Starts as {0}. It has a judgement for each ply of its session. */
typedef struct {
    arithmo_judgement *moves;
    size_t count;
    size_t turning_point; /* the error that decided the game, or `count` if none did */
} arithmo_review;

/* In a searched game the job's time is for the whole review, and its depth and nodes for each
 * position. With none of them, the review is brief enough to wait for, and always the same. */
bool arithmo_review_game(const arithmo_session *session, const arithmo_job *job,
                         arithmo_review *review, arithmo_error *error);
void arithmo_review_free(arithmo_review *review);
bool arithmo_review_text(const arithmo_session *session, const arithmo_review *review,
                         const arithmo_view *view, arithmo_text *out, arithmo_error *error);
bool arithmo_review_json(const arithmo_session *session, const arithmo_review *review,
                         arithmo_text *out, arithmo_error *error);
/* Adds the verdicts to the session's comments, in place of those of an earlier review. */
bool arithmo_review_annotate(arithmo_session *session, const arithmo_review *review,
                             arithmo_error *error);

enum { ARITHMO_HINT_STEPS = 3 };
/* Replaces `steps` with three sentences: whether there is something to find, where to look, and
 * the move. `move`, which may be NULL, gets that move alone. */
bool arithmo_hints(const arithmo_position *position, const arithmo_job *job, arithmo_list *steps,
                   arithmo_text *move, arithmo_error *error);

/* A puzzle or a lesson: a position, and something to do in it. The library owns every field. */
typedef struct {
    arithmo_text title, introduction, task, conclusion;
    arithmo_session *session; /* its position is the one to move in */
    arithmo_list answers;     /* every right move there; none once it is solved */
    arithmo_list hints;       /* as from arithmo_hints */
    arithmo_text goal;        /* in the words of docs/coach.md */
    bool aid;                 /* it is meant to be drawn with the aid on */
} arithmo_exercise;

/* The same arguments give the same puzzle. A NULL theme is chosen by the seed, and a theme may set
 * rules of its own. The difficulty is from 1 up. */
arithmo_exercise *arithmo_puzzle(const arithmo_rules *rules, const char *theme, int difficulty,
                                 uint64_t seed, const arithmo_job *job, arithmo_error *error);
/* A game's own themes, or the usual ones. Ends with a NULL name. */
const arithmo_theme *arithmo_themes(const arithmo_game *game);

/* The theme that asks only for a legal move, and so is played against the clock; or NULL. */
const arithmo_theme *arithmo_drill(const arithmo_game *game);

/* Replaces the list with the titles of a game's lessons. */
bool arithmo_lessons(const arithmo_game *game, arithmo_list *titles, arithmo_error *error);
/* Counts from 0. */
arithmo_exercise *arithmo_lesson(const arithmo_game *game, size_t index, arithmo_error *error);

/* Lessons of your own. The first turns a file's bytes into their text, and checks its form. */
bool arithmo_lesson_file_read(const char *bytes, size_t length, arithmo_text *lessons,
                              arithmo_error *error);
bool arithmo_lesson_titles(const char *lessons, arithmo_list *titles, arithmo_error *error);
/* `game` is for a lesson that names none, and may be NULL. */
arithmo_exercise *arithmo_lesson_in(const char *lessons, const arithmo_game *game, size_t index,
                                    arithmo_error *error);

/* Judges a move, and says why in `reply`. A right move is played, with the opponent's answer if
 * there is more to do. A wrong one is refuted and changes nothing. An illegal one is
 * ARITHMO_BAD_INPUT. */
bool arithmo_exercise_try(arithmo_exercise *exercise, const char *typed, bool *right,
                          arithmo_text *reply, arithmo_error *error);
bool arithmo_exercise_json(const arithmo_exercise *exercise, arithmo_text *out,
                           arithmo_error *error);
/* Takes NULL. */
void arithmo_exercise_free(arithmo_exercise *exercise);

ARITHMO_END

#endif
