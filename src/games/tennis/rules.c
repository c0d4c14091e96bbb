/* Strokes, points, faults and the end of the match. */
#include "games/tennis/tennis.h"

enum { FAULT_POINTS = 2 };

int cycle_length(int pair) {
    int length = 1;
    for (int at = next_pair(pair); at != pair; at = next_pair(at))
        length++;
    return length;
}

void digits_after(int pair, int length, char *digits) {
    for (int i = 0; i < length; i++) {
        pair = next_pair(pair);
        digits[i] = (char)('0' + pair % 10);
    }
    digits[length] = '\0';
}

int forced_length(const tennis_state *state) {
    return !state->serving && state->pair % 10 <= LONGEST_STROKE ? state->pair % 10 : 0;
}

int digits_to_loop(const tennis_state *state) {
    int left = cycle_length(state->opening) + 2 - state->said;
    return MAX(left, 0);
}

bool tennis_moves(const void *opaque, arithmo_visit *visit, void *context) {
    const tennis_state *state = opaque;
    char move[LONGEST_STROKE + 1];
    for (int pair = 0; !state->opening && pair < 100; pair++) {
        snprintf(move, sizeof move, "%d", pair);
        if (is_opening(pair) && !visit(context, move))
            break;
    }
    int forced = forced_length(state);
    for (int length = 1; state->opening && length <= LONGEST_STROKE; length++) {
        digits_after(state->pair, length, move);
        if ((!forced || length == forced) && !visit(context, move))
            break;
    }
    return true;
}

static bool check_opening(const char *digits, const char *typed, arithmo_error *error) {
    if (strlen(digits) != 2)
        return BAD_INPUT(error, "the first serve has exactly two digits, and %s has not",
                         QUOTE(typed));
    return is_opening((digits[0] - '0') * 10 + digits[1] - '0') ||
           BAD_INPUT(error, "the opening %s cannot be played: 9 and 9 give 9 for ever",
                     QUOTE(typed));
}

/* Says what is wrong with a stroke, if anything is. */
static bool find_fault(const tennis_state *state, const char *digits, char *why, size_t size) {
    size_t length = strlen(digits);
    int forced = forced_length(state), pair = state->pair;
    if (forced && length != (size_t)forced)
        return snprintf(why, size,
                        "after a stroke that ends in %d the return has %d digit%s, not %zu", forced,
                        forced, plural(forced), length);
    if (length > LONGEST_STROKE)
        return snprintf(why, size, "a stroke has at most 4 digits, not %zu", length);
    for (size_t i = 0; i < length; i++, pair = next_pair(pair)) {
        int sum = pair / 10 + pair % 10, right = next_pair(pair) % 10;
        if (digits[i] - '0' == right)
            continue;
        if (sum == right)
            return snprintf(why, size, "%d + %d = %d, so the next digit is %d, not %c", pair / 10,
                            pair % 10, sum, right, digits[i]);
        return snprintf(why, size, "%d + %d = %d and 1 + %d = %d, so the next digit is %d, not %c",
                        pair / 10, pair % 10, sum, sum % 10, right, right, digits[i]);
    }
    return false;
}

static void charge_fault(tennis_state *state, const char *why, arithmo_turn *turn) {
    state->to_move = 3 - state->to_move;
    state->score[state->to_move - 1] += FAULT_POINTS;
    state->serving = true;
    state->over = digits_to_loop(state) == 0;
    if (turn) {
        turn->fault = true;
        arithmo_text_format(&turn->account, "a fault: %s\ntwo points to Player %d, and it is %d:%d",
                            why, state->to_move, state->score[0], state->score[1]);
    }
}

static void strike(tennis_state *state, const char *digits, arithmo_turn *turn) {
    bool is_return = !state->serving;
    for (const char *digit = digits; *digit; digit++, state->said++)
        state->pair = state->pair % 10 * 10 + *digit - '0';
    if (!state->opening)
        state->opening = state->pair;
    memcpy(state->strokes[1], state->strokes[0], sizeof state->strokes[0]);
    memcpy(state->strokes[0], digits, strlen(digits) + 1);

    /* Whoever loses the point serves, so the turn stays with him. */
    int other = 3 - state->to_move;
    state->serving = is_return && state->pair % 10 > LONGEST_STROKE;
    if (state->serving)
        state->score[other - 1]++;
    else
        state->to_move = other;
    state->over =
        digits_to_loop(state) == 0 && (state->variant->ends_on_return ? is_return : state->serving);
    if (turn && state->serving)
        arithmo_text_format(&turn->account, "ends in %d: a point to Player %d, and it is %d:%d",
                            state->pair % 10, other, state->score[0], state->score[1]);
    else if (turn)
        arithmo_text_add(&turn->account, is_return ? "a good return" : "a serve");
}

static bool play_digits(tennis_state *state, char *digits, const char *typed, arithmo_turn *turn,
                        arithmo_error *error) {
    for (char *zero = digits; (zero = strchr(zero, '0'));)
        *zero = '9';
    if (!state->opening && !check_opening(digits, typed, error))
        return false;
    char why[128];
    bool fault = state->opening && find_fault(state, digits, why, sizeof why);
    if (fault && state->variant->faults_retried)
        return BAD_INPUT(error, "%s is a fault: %s", QUOTE(typed), why);
    arithmo_text_format(&state->history, "%s%s", state->opening ? " " : "", digits);
    if (!arithmo_text_check(&state->history, error))
        return false;
    if (turn)
        arithmo_text_add(&turn->move, digits);
    if (fault)
        charge_fault(state, why, turn);
    else
        strike(state, digits, turn);
    return true;
}

bool tennis_play(void *state, const char *typed, arithmo_turn *turn, arithmo_error *error) {
    arithmo_text digits = {0};
    bool is_number = read_spoken(typed, &digits);
    bool ok = arithmo_text_check(&digits, error) &&
              (is_number || BAD_INPUT(error,
                                      "%s is not a number: type a stroke such as 235, or "
                                      "two hundred thirty-five",
                                      QUOTE(typed))) &&
              play_digits(state, digits.data, typed, turn, error);
    arithmo_text_free(&digits);
    return ok;
}
