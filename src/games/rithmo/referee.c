/* Reads a typed move. Whether it is legal is for moves.c; this says why one is not. */
#include "games/rithmo/rithmo.h"

static void tell_strides(const board *b, int man, arithmo_text *why) {
    static const char *const marches[] = {"1 square diagonally", "exactly 2 along a rank or file",
                                          "exactly 3 along a rank or file"};
    const char *joint = " marches";
    for (int shape = 0; shape < SHAPES; shape++) {
        if (!(b->shapes[man] >> shape & 1))
            continue;
        arithmo_text_format(why, "%s %s", joint, marches[shape]);
        if (shape != CIRCLE && b->variant->flights)
            arithmo_text_format(why, " or flies %d and 1", shape + 1);
        joint = ", or marches";
    }
    if (!b->variant->flights)
        arithmo_text_add(why, " (flights are off)");
}

static void tell_blocker(const board *b, int from, int to, arithmo_text *why) {
    int stride = MAX(abs(file_of(to) - file_of(from)), abs(rank_of(to) - rank_of(from)));
    int step = (to - from) / stride, at = from + step;
    while (b->at[at] == NOBODY)
        at += step;
    arithmo_text_format(why, "%s is blocked by %s", MAN_AT(b, from), MAN_AT(b, at));
}

static void tell_no_capture(const board *b, int from, int to, arithmo_text *why) {
    int man = b->at[from], victim = b->at[to];
    bitboard others = takers_of(b, b->side, to) & ~bit(from);
    arithmo_text_format(why, "%s cannot take %s: ", MAN_AT(b, from), MAN_AT(b, to));
    bool equal = b->number[man] == b->number[victim];
    for (int layer = 0; is_pyramid(b, victim) && layer < MAX_LAYERS; layer++)
        equal |=
            b->layers[!b->side] >> layer & 1 && layer_number(!b->side, layer) == b->number[man];
    if (equal) {
        arithmo_text_add(why, b->variant->layer_equality
                                  ? "equality never takes a whole pyramid, nor its last layer"
                                  : "equality takes nothing from a pyramid under these rules");
        return;
    }
    arithmo_text_format(why, "%d is not %d%s, and ", b->number[man], b->number[victim],
                        is_pyramid(b, victim) ? " or a layer" : "");
    if (!others)
        arithmo_text_add(why, "no second man reaches him to make a sum");
    else
        arithmo_text_format(why, "no sum, difference, product%s with ",
                            b->variant->proportions ? ", quotient or proportion" : " or quotient");
    while (others) {
        int square = pop_square(&others);
        arithmo_text_format(why, "%s%s", MAN_AT(b, square), others ? " or " : " makes it");
    }
}

static const char *why_not_proclaimed(const board *b, int from, int to, bool flight) {
    if (!b->variant->proclaiming)
        return "these rules have no proclaiming";
    if (b->pyramid[!b->side] != NOBODY)
        return "nothing is proclaimed while the enemy has his pyramid";
    if (flight || b->at[to] != NOBODY)
        return "only a march to an empty square is proclaimed";
    if (!(b->variant->enemy_camp[b->side] & bit(to)))
        return "a man is proclaimed only in the enemy's camp";
    if (is_pyramid(b, b->at[from]))
        return "a pyramid is never proclaimed";
    return is_placed(b, from) ? "that man is placed already" : "three men are placed already";
}

static void tell_why(const board *b, int from, int to, bool proclaimed, arithmo_text *why) {
    int man = b->at[from];
    if (man == NOBODY) {
        arithmo_text_format(why, "there is no man on %s", SQUARE_NAME(from));
        return;
    }
    bitboard marches = 0;
    for (int shape = 0; shape < SHAPES; shape++)
        marches |= b->shapes[man] >> shape & 1 ? b->variant->marches[shape][from] : 0;
    bool flight = (leaps_of(b, man, from) & bit(to)) != 0;
    if (side_of(b, man) != b->side) {
        arithmo_text_format(why, "%s is %s's, and %s is to move", MAN_AT(b, from),
                            side_name(!b->side), side_name(b->side));
    } else if (!flight && !(marches & bit(to))) {
        arithmo_text_format(why, "that is the wrong stride: %s", MAN_AT(b, from));
        tell_strides(b, man, why);
    } else if (!flight && !reach_of(b, man, from, bit(to))) {
        tell_blocker(b, from, to, why);
    } else if (b->men[b->side] & bit(to)) {
        arithmo_text_format(why, "your own %s stands there", MAN_AT(b, to));
    } else if (proclaimed) {
        arithmo_text_add(why, why_not_proclaimed(b, from, to, flight));
    } else if (flight) {
        arithmo_text_format(why, "a flight cannot take: it must end on an empty square, not on %s",
                            MAN_AT(b, to));
    } else if (is_placed(b, to) || is_placed(b, from)) {
        arithmo_text_format(why, "%s is placed, and a placed man neither takes nor is taken",
                            is_placed(b, to) ? MAN_AT(b, to) : MAN_AT(b, from));
    } else {
        tell_no_capture(b, from, to, why);
    }
}

bool read_move(const board *b, const char *typed, move *m, arithmo_error *error) {
    const char *rest = typed;
    int from = read_square(&rest);
    rest = skip_spaces(rest);
    if (*rest == '-' || to_lower(*rest) == 'x')
        rest = skip_spaces(rest + 1);
    int to = read_square(&rest);
    rest = skip_spaces(rest);
    bool proclaimed = skip_word(&rest, "p");
    if (from == OFF_BOARD || to == OFF_BOARD || *rest)
        return BAD_INPUT(error, "%s is not a move: type two squares from a1 to h16, as in d11c10",
                         QUOTE(typed));
    for (move_kind kind = MARCH; kind <= PROCLAIMED; kind++) {
        *m = move_of(from, to, kind);
        if ((kind == PROCLAIMED) == proclaimed && is_legal(b, *m))
            return true;
    }
    arithmo_text why = {0};
    tell_why(b, from, to, proclaimed, &why);
    arithmo_fail(error, ARITHMO_BAD_INPUT, "%s is illegal: %s", QUOTE(typed),
                 arithmo_text_string(&why));
    arithmo_text_free(&why);
    return false;
}
