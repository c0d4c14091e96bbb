/* The board in 17 lines of 80 columns, with each side's tally beside its half. */
#include "base/style.h"
#include "games/rithmo/rithmo.h"

enum { CELL = 7, PANEL_LINES = 7, PANEL_WIDTH = 20 };

typedef char panel[RANKS][PANEL_WIDTH + 1];

static void describe_goal(const board *b, int side, const condition *goal, char *line) {
    const tally *taken = &b->taken[side], *needs = &goal->needs;
    size_t size = PANEL_WIDTH + 1;
    int placed = count_squares(b->placed & b->men[side]);
    if (goal->grade && b->pyramid[!side] != NOBODY)
        snprintf(line, size, "%s: not yet", goal->name);
    else if (goal->grade)
        snprintf(line, size, placed ? "%s: %d placed" : "%s: open", goal->name, placed);
    else if (!needs->sum || (!needs->men && !needs->digits))
        snprintf(line, size, "%s %d of %d", goal->name, needs->sum ? taken->sum : taken->men,
                 needs->sum + needs->men);
    else
        snprintf(line, size, "%s %d/%d %d/%d", goal->name, MIN(taken->sum, needs->sum), needs->sum,
                 needs->men ? taken->men : taken->digits, needs->men + needs->digits);
}

static void describe_side(const board *b, int side, char (*lines)[PANEL_WIDTH + 1]) {
    size_t size = PANEL_WIDTH + 1;
    const tally *taken = &b->taken[side];
    snprintf(lines[0], size, side == ODD ? "[%s]" : "%s", side_name(side));
    snprintf(lines[1], size, "took %d %s", taken->men, taken->men == 1 ? "man" : "men");
    snprintf(lines[2], size, "sum %d, %d digit%s", taken->sum, taken->digits,
             plural(taken->digits));
    snprintf(lines[3], size, b->layers[side] ? "P:" : "no pyramid");
    for (unsigned left = b->layers[side]; left; left &= left - 1) {
        size_t used = strlen(lines[3]);
        snprintf(lines[3] + used, size - used, " %d", layer_number(side, __builtin_ctz(left)));
    }
    for (int i = 0; i < b->variant->condition_count && 4 + i < PANEL_LINES; i++)
        describe_goal(b, side, &b->variant->conditions[i], lines[4 + i]);
}

static void draw_man(const rithmo_state *state, int square, bitboard threatened,
                     const arithmo_view *view, arithmo_text *out) {
    static const char *const glyphs[2][SHAPES + 1] = {{"●", "▲", "■", "◆"}, {"○", "△", "□", "◇"}};
    const board *b = &state->game.board;
    int man = b->at[square], side = side_of(b, man);
    int shape = is_pyramid(b, man) ? SHAPES : __builtin_ctz(b->shapes[man]);
    bool moved = state->last && move_to(state->last) == square;
    name label = man_name(b, man);
    char letter[] = {label.text[0], '\0'};
    int width = (int)strlen(label.text) + 2, before = width < 6;
    text_repeat(out, " ", (size_t)before);
    text_styled(out, view, player_style(side + 1), side == ODD ? "[%s%s]" : " %s%s",
                view->unicode ? glyphs[side][shape] : letter, label.text + 1);
    text_styled(out, view, STYLE_MARK, "%c",
                is_placed(b, square)       ? 'p'
                : threatened & bit(square) ? '!'
                : moved                    ? '*'
                                           : ' ');
    text_repeat(out, " ", (size_t)(CELL - before - width - (side == ODD)));
}

static void draw_empty(const rithmo_state *state, int square, const arithmo_view *view,
                       arithmo_text *out) {
    bool fell = false;
    for (int i = 0; i < state->capture_count; i++)
        fell |= state->captures[i].square == square;
    if (fell)
        text_styled(out, view, STYLE_MARK, "   x   ");
    else if (state->last && move_from(state->last) == square)
        text_styled(out, view, STYLE_MARK, "   *   ");
    else
        text_styled(out, view, STYLE_FAINT, "   %s   ", view->unicode ? "·" : ".");
}

void rithmo_draw(const void *opaque, const arithmo_view *view, arithmo_text *out) {
    const rithmo_state *state = opaque;
    const board *b = &state->game.board;
    bitboard threatened = view->aid ? threatened_by(&state->game, !b->side) : 0;
    panel lines = {{0}};
    describe_side(b, ODD, lines);
    describe_side(b, EVEN, lines + RANKS - PANEL_LINES);
    if (state->last)
        snprintf(lines[PANEL_LINES], sizeof *lines, "* last: %s", move_name(state->last).text);
    for (int rank = RANKS - 1; rank >= 0; rank--) {
        text_styled(out, view, STYLE_FAINT, "%2d ", rank + 1);
        for (int square = rank * FILES; square < (rank + 1) * FILES; square++)
            if (b->at[square] == NOBODY)
                draw_empty(state, square, view, out);
            else
                draw_man(state, square, threatened, view, out);
        int line = RANKS - 1 - rank;
        bool title = line == 0 || line == RANKS - PANEL_LINES;
        text_styled(out, view, title ? player_style(line ? 2 : 1) : STYLE_PLAIN, " %s",
                    lines[line]);
        while (!out->failed && out->data[out->length - 1] == ' ')
            out->data[--out->length] = '\0';
        text_add_char(out, '\n');
    }
    for (int file = 0; file < FILES; file++)
        text_styled(out, view, STYLE_FAINT, "%*c", CELL, 'a' + file);
    text_add_char(out, '\n');
}
