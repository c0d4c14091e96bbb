/* One puzzle or lesson at the terminal. */
#ifndef CLI_COACH_EXERCISE_H
#define CLI_COACH_EXERCISE_H

#include "cli/console.h"

typedef struct {
    arithmo_view view;
    double deadline; /* on console_clock, or 0 */
    bool one_try;    /* a wrong answer ends the exercise */
    bool pauses;     /* on a terminal, waits before the next exercise fills the screen */
    bool quit;
    int finished, unaided;
} pupil;

void greet_pupil(const pupil *learner, const arithmo_game *game);
bool work_through(pupil *learner, arithmo_exercise *exercise, const char *heading,
                  arithmo_error *error);

#endif
