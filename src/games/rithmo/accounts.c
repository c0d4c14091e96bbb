/* A turn told with its men and its equations. */
#include "games/rithmo/rithmo.h"
#include "games/rithmo/victory.h"

const char *method_name(const capture *fall) {
    static const char *const names[] = {
        "",         "equality",   "addition", "subtraction", "multiplication",
        "division", "proportion", "siege"};
    return names[fall->method];
}

static name taker_name(const board *b, const capture *fall, int index) {
    return man_on(b, fall->takers[index], fall->from[index]);
}

static void tell_takers(const board *b, const capture *fall, arithmo_text *out) {
    for (int i = 0; i < fall->count; i++)
        arithmo_text_format(out, "%s%s",
                            i == 0                ? ""
                            : i + 1 < fall->count ? ", "
                                                  : " and ",
                            taker_name(b, fall, i).text);
}

static void tell_progression(const board *b, const capture *fall, int number, arithmo_text *out) {
    uint64_t terms[4] = {(uint64_t)number};
    for (int i = 0; i < fall->count; i++)
        terms[i + 1] = b->number[fall->takers[i]];
    sort_different(terms, fall->count + 1);
    tell_takers(b, fall, out);
    arithmo_text_format(out, ", in the %s proportion",
                        proportion_name(progression(terms[0], terms[1], terms[2])));
    for (int i = 0; i <= fall->count; i++)
        arithmo_text_format(out, " %" PRIu64 ",", terms[i]);
    arithmo_text_add(out, " take ");
}

void tell_capture(const board *b, const capture *fall, arithmo_text *out) {
    int side = b->pyramid[EVEN] == fall->victim;
    int number = fall->layer < 0 ? b->number[fall->victim] : layer_number(side, fall->layer);
    if (fall->method == BY_SIEGE) {
        tell_takers(b, fall, out);
        arithmo_text_add(out, " besiege and take ");
    } else if (fall->method == BY_PROPORTION) {
        tell_progression(b, fall, number, out);
    } else if (fall->method == BY_EQUALITY) {
        arithmo_text_format(out, "%s = %d takes ", taker_name(b, fall, 0).text, number);
    } else {
        int first = b->number[fall->takers[1]] > b->number[fall->takers[0]];
        arithmo_text_format(out, "%s %c %s = %d takes ", taker_name(b, fall, first).text,
                            method_sign((method)fall->method), taker_name(b, fall, !first).text,
                            number);
    }
    if (fall->layer >= 0)
        arithmo_text_format(out, "the layer %c%d of ", shape_letter(layer_shape(fall->layer)),
                            number);
    else if (is_pyramid(b, fall->victim))
        arithmo_text_add(out, "the whole pyramid ");
    arithmo_text_add(out, man_on(b, fall->victim, fall->square).text);
}

static void tell_triumph(const board *b, int square, arithmo_text *out) {
    figure triumph = triumph_at(b, !b->side, square);
    uint64_t numbers[4];
    unsigned members;
    arithmo_text_format(out, "\na %s triumph:", triumph_name(triumph.grade));
    for (int i = 0; i < triumph.count; i++) {
        numbers[i] = b->number[b->at[triumph.squares[i]]];
        arithmo_text_format(out, " %s,", MAN_AT(b, triumph.squares[i]));
    }
    sort_different(numbers, triumph.count);
    arithmo_text_add(out, " in ");
    text_add_proportions(out, proportions_held(numbers, triumph.count, &members));
    arithmo_text_add(out, " proportion");
}

void tell_turn(const board *before, move m, const undo *record, const board *after,
               arithmo_text *out) {
    int from = move_from(m), to = move_to(m);
    const char *deed = kind_of(m) == FLIGHT                  ? "flies to"
                       : after->at[from] == before->at[from] ? "stays, and strikes at"
                       : kind_of(m) == STANDING              ? "takes and marches to"
                                                             : "marches to";
    arithmo_text_format(out, "%s %s %s%s", MAN_AT(before, from), deed, SQUARE_NAME(to),
                        kind_of(m) == PROCLAIMED ? ", proclaimed" : "");
    for (int i = 0; i < record->count; i++) {
        text_add_char(out, '\n');
        tell_capture(before, &record->captures[i], out);
        if (record->captures[i].enters != OFF_BOARD)
            arithmo_text_format(out, ", which enters at %s",
                                SQUARE_NAME(record->captures[i].enters));
    }
    if (after->won_by && after->variant->conditions[after->won_by - 1].grade)
        tell_triumph(after, to, out);
}
