/* Steps, hoops, misses and barring. */
#include "games/croquet/croquet.h"

/* Why a step, which is negative for a step back, cannot be made; or NULL. */
static const char *forbids(const croquet_state *state, int step) {
    const ball *own = &state->balls[state->mover];
    if (step == 0 || abs(step) > LONGEST_STEP)
        return "a step is from 1 to 8";
    if (own->standing == MISSED)
        return own->number + step < hoop_of(own)
                   ? NULL
                   : "after a miss you step back to below what you missed";
    if (step < 0)
        return "you step back only after a miss";
    if (own->standing == IN_HOOP && step != own->entry)
        return "you leave a hoop by the step that you came in with";
    return step == state->bar || step == 9 - state->bar ? "your opponent's last step bars that one"
                                                        : NULL;
}

static int direction(const croquet_state *state) {
    return state->balls[state->mover].standing == MISSED ? -1 : 1;
}

static bool can_step(const croquet_state *state) {
    for (int size = 1; size <= LONGEST_STEP; size++)
        if (!forbids(state, size * direction(state)))
            return true;
    return false;
}

bool croquet_moves(const void *opaque, arithmo_visit *visit, void *context) {
    const croquet_state *state = opaque;
    if (!can_step(state))
        visit(context, "pass");
    for (int size = 1; size <= LONGEST_STEP; size++) {
        int number = state->balls[state->mover].number + size * direction(state);
        const char digits[] = {(char)('0' + number / 100), (char)('0' + number / 10 % 10),
                               (char)('0' + number % 10), '\0'};
        if (!forbids(state, size * direction(state)) &&
            !visit(context, digits + (number < 100) + (number < 10)))
            break;
    }
    return true;
}

static bool is_near_peg(int number) {
    return number > PEG - HOOP_GAP && number < PEG;
}

/* For a step from `from` that has just been made. */
static void set_bar(croquet_state *state, int from, int step) {
    ball *own = &state->balls[state->mover];
    const ball *other = &state->balls[!state->mover];
    bool holds = other->standing == IN_HOOP && (step == other->entry || step == 9 - other->entry);
    bool bars = step > 0 && own->standing != IN_HOOP &&
                (!is_near_peg(from) || is_near_peg(other->number)) && !(holds && own->hold == step);
    state->bar = (uint8_t)(bars ? MIN(step, 9 - step) : 0);
    own->hold = (uint8_t)(bars && holds ? step : 0);
}

/* Returns what came of it. */
static const char *make_step(croquet_state *state, int step) {
    ball *own = &state->balls[state->mover];
    int hoop = hoop_of(own), from = own->number, to = from + step;
    bool takes = step > 0 && hoop < PEG && (own->standing == IN_HOOP || to - hoop == hoop - from);
    *own = (ball){(uint8_t)to, FREE, 0, takes ? 0 : own->misses, own->hold};
    if (takes || to < hoop)
        return takes ? ", and takes the hoop" : "";
    if (to == PEG) {
        state->winner = state->mover + 1;
        return ", and hits the peg";
    }
    if (to == hoop) {
        own->standing = IN_HOOP;
        own->entry = (uint8_t)step;
        return ", into the hoop";
    }
    own->standing = MISSED;
    state->winner = ++own->misses == 2 ? 2 - state->mover : 0;
    return state->winner ? ", and misses for the second time" : ", and misses";
}

bool croquet_play(void *opaque, const char *typed, arithmo_turn *turn, arithmo_error *error) {
    croquet_state *state = opaque;
    char *end = NULL;
    bool passes = !is_digit(*typed) && same_word(typed, "pass");
    long number = is_digit(*typed) ? strtol(typed, &end, 10) : PASS;
    if (!passes && (!end || *skip_spaces(end)))
        return BAD_INPUT(error, "%s is not a move: name your new number, or pass", QUOTE(typed));
    int from = state->balls[state->mover].number,
        step = passes ? 0 : (int)MIN(number, 2 * PEG) - from;
    const char *why = !passes           ? forbids(state, step)
                      : can_step(state) ? "you pass only when you have no step"
                                        : NULL;
    if (why)
        return BAD_INPUT(error, "%s cannot be played from %d: %s", QUOTE(typed), from, why);
    const char *result = passes ? "" : make_step(state, step);
    set_bar(state, from, step);
    state->named[state->plies++] = (uint8_t)number;
    state->mover ^= 1;
    if (turn) {
        arithmo_text_format(&turn->move, passes ? "pass" : "%ld", number);
        arithmo_text_format(&turn->account, passes ? "no step is open" : "%d %c %d = %ld%s", from,
                            step < 0 ? '-' : '+', abs(step), number, result);
    }
    return true;
}
