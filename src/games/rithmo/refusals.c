/* Why a move is illegal. Whether it is, is for listing.c. */
#include "games/rithmo/rithmo.h"

static void tell_strides(const board *b, int man, arithmo_text *why) {
    flight_rule flying = b->variant->flying;
    bool may_fly = flight_table[flying].pyramid_flies || !is_pyramid(b, man);
    const char *joint = " marches ";

    for (int shape = 0; shape < SHAPES; shape++) {
        if (!(b->shapes[man] >> shape & 1))
            continue;

        arithmo_text_add(why, joint);
        tell_march(b->variant, shape, why);
        if (may_fly && flight_table[flying].along[shape])
            arithmo_text_format(why, " or flies %d and 1", flight_table[flying].along[shape]);
        joint = ", or marches ";
    }

    if (flying == FLIGHTS_OFF)
        arithmo_text_add(why, " (flights are off)");
}

static void tell_blocker(const board *b, int from, int to, arithmo_text *why) {
    bitboard blockers = squares_between(b->variant, from, to) & occupied(b);
    int blocker = to > from ? first_square(blockers) : last_square(blockers);
    arithmo_text_format(why, "%s is blocked by %s", MAN_AT(b, from), MAN_AT(b, blocker));
}

static void tell_no_assault(const board *b, int from, int to, arithmo_text *why) {
    const rithmo_variant *variant = b->variant;
    int man = b->at[from], distance = assault_distance(variant, steps_apart(from, to));
    int number = b->number[man];

    if (!(variant->assault_lines[b->shapes[man]] >> direction_of(from, to) & 1))
        arithmo_text_add(why, "he assaults only the ways that he marches");
    else if (distance < 2)
        arithmo_text_format(why, "an assault needs a distance of 2 or more, not %d", distance);
    else
        arithmo_text_format(why, "%d * distance %d is %d", number, distance, number * distance);

    if (variant->assault == ASSAULT_ALSO_DIVIDES && distance >= 2 && number % distance == 0)
        arithmo_text_format(why, ", and %d / %d is %d", number, distance, number / distance);
}

/* Whether equality would take something from the victim, were he no pyramid. */
static bool equals_a_number_of(const board *b, int man, int victim) {
    target targets[MAX_NUMBERS];
    bool equal = false;
    for (int i = 0, count = targets_of(b, victim, targets); i < count; i++)
        equal |= targets[i].number == b->number[man];
    return equal;
}

static void tell_no_capture(const board *b, int from, int to, arithmo_text *why) {
    int man = b->at[from], victim = b->at[to];
    if (equals_a_number_of(b, man, victim)) {
        arithmo_text_add(why, b->variant->layer_equality
                                  ? "equality never takes a whole pyramid, nor its last layer"
                                  : "equality takes nothing from a pyramid under these rules");
        return;
    }

    arithmo_text_format(why, "%d is not %d%s%s, and ", b->number[man], b->number[victim],
                        is_pyramid(b, victim) ? " or a layer" : "",
                        allows(b->variant, BY_POWER) ? " or its power or root" : "");
    bitboard others = takers_of(b, b->side, to) & ~bit(from);
    if (!others) {
        arithmo_text_add(why, "no second man reaches him to make a sum");
        return;
    }

    arithmo_text_add(why, "no ");
    if (!tell_pair_results(b->variant, BY_PROPORTION, why)) {
        arithmo_text_add(why, "pair takes under these rules");
        return;
    }

    arithmo_text_add(why, " with ");
    while (others) {
        int square = pop_square(&others);
        arithmo_text_format(why, "%s%s", MAN_AT(b, square), others ? " or " : " makes it");
    }
}

static void tell_no_standing_capture(const board *b, int from, int to, arithmo_text *why) {
    if (b->variant->standing == STANDING_IS_FREE) {
        arithmo_text_format(why,
                            "%s stands there, and under these rules no move is spent on a capture: "
                            "whoever can be taken falls after any move",
                            MAN_AT(b, to));
    } else if (is_placed(b, to) || is_placed(b, from)) {
        arithmo_text_format(why, "%s is placed, and a placed man neither takes nor is taken",
                            is_placed(b, to) ? MAN_AT(b, to) : MAN_AT(b, from));
    } else {
        arithmo_text_format(why, "%s cannot take %s: ", MAN_AT(b, from), MAN_AT(b, to));
        (reach_of(b, b->at[from], from, bit(to)) ? tell_no_capture : tell_no_assault)(b, from, to,
                                                                                      why);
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

void tell_why_illegal(const board *b, int from, int to, bool proclaimed, arithmo_text *why) {
    int man = b->at[from];
    if (man == NOBODY) {
        arithmo_text_format(why, "there is no man on %s", SQUARE_NAME(from));
        return;
    }

    bool flight = (leaps_of(b, man, from) & bit(to)) != 0;
    bool march = (marches_of(b, man, from) & bit(to)) != 0;
    bool assault =
        b->variant->assault && b->men[!b->side] & bit(to) && direction_of(from, to) < DIRECTIONS;

    if (side_of(b, man) != b->side) {
        arithmo_text_format(why, "%s is %s's, and %s is to move", MAN_AT(b, from),
                            side_name(!b->side), side_name(b->side));
    } else if (!flight && !march && !assault) {
        arithmo_text_format(why, "that is the wrong stride: %s", MAN_AT(b, from));
        tell_strides(b, man, why);
    } else if (!flight && squares_between(b->variant, from, to) & occupied(b)) {
        tell_blocker(b, from, to, why);
    } else if (b->men[b->side] & bit(to)) {
        arithmo_text_format(why, "your own %s stands there", MAN_AT(b, to));
    } else if (proclaimed) {
        arithmo_text_add(why, why_not_proclaimed(b, from, to, flight));
    } else if (flight) {
        arithmo_text_format(why, "a flight cannot take: it must end on an empty square, not on %s",
                            MAN_AT(b, to));
    } else {
        tell_no_standing_capture(b, from, to, why);
    }
}
