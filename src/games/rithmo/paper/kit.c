/* A set to print: the two halves of the board, and a page of men for each army. */
#include "games/rithmo/paper/paper.h"

enum { CELL = 23 * UNITS_PER_MM, CARD = 21 * UNITS_PER_MM, LEFT = 4, TOP = 110, HALF = RANKS / 2 };
enum { CARDS_ACROSS = 4, CARD_GAP = 2 * UNITS_PER_MM, FAINT = 0xaaa294 };

static void draw_heading(canvas *paper, const char *title, const char *first, const char *second) {
    draw_text(paper, (point){LEFT, 20}, ARITHMO_FROM_LEFT, 24, INK, "%s", title);
    draw_text(paper, (point){LEFT, 56}, ARITHMO_FROM_LEFT, 15, INK, "%s", first);
    draw_text(paper, (point){LEFT, 78}, ARITHMO_FROM_LEFT, 15, INK, "%s", second);
}

static void draw_square(const board *start, int square, point corner, canvas *paper) {
    bool dark = (file_of(square) + rank_of(square)) % 2 == 0;
    draw_box(paper, (box){corner.x, corner.y, CELL, CELL}, dark ? RULED : WHITE);
    draw_text(paper, (point){corner.x + 5, corner.y + CELL - 9}, ARITHMO_FROM_LEFT, 10, GREY, "%s",
              SQUARE_NAME(square));

    if (start->at[square] != NOBODY)
        draw_text(paper, (point){corner.x + CELL / 2.0, corner.y + CELL / 2.0}, ARITHMO_CENTRED, 20,
                  FAINT, "%s", man_name(start, start->at[square]).text);
}

static void draw_half(const rithmo_variant *variant, int side, canvas *paper) {
    draw_heading(paper, side == ODD ? "The board: Odd's half" : "The board: Even's half",
                 "Cut out the two halves, and join rank 8 to rank 9. Each square names the man",
                 "who starts on it: C is a circle, T a triangle, S a square and P the pyramid.");

    board start;
    board_set_up(&start, variant);
    int top_rank = side == ODD ? RANKS - 1 : HALF - 1;
    for (int row = 0; row < HALF; row++)
        for (int file = 0; file < FILES; file++)
            draw_square(&start, square_at(file, top_rank - row),
                        (point){LEFT + file * CELL, TOP + row * CELL}, paper);

    /* The front of the camp. */
    int camp = count_squares(variant->enemy_camp[side]) / FILES;
    double front = TOP + (side == ODD ? camp : HALF - camp) * CELL;
    if (variant->triumph)
        draw_line(paper, LEFT, front, LEFT + FILES * CELL, front, 4, INK);
}

/* The line under the number tells 6 from 9 across the table. */
static void draw_face(canvas *paper, point centre, int shape, int number, int side,
                      const char *note) {
    draw_man(paper, centre, CARD - 12, shape, number, side_colour(side), side_colour(!side));
    double under = centre.y + (shape == TRIANGLE ? 0.33 : 0.2) * CARD;
    draw_line(paper, centre.x - 9, under, centre.x + 9, under, 1.5, side_colour(!side));
    draw_text(paper, (point){centre.x - CARD / 2.0 + 3, centre.y - CARD / 2.0 + 6},
              ARITHMO_FROM_LEFT, 8, GREY, "%s", note);
}

/* A prisoner is turned over, so his back has the other side's colour. A pyramid never is. */
static void draw_card(canvas *paper, int place, int shape, int number, int side, const char *note) {
    int row = place / CARDS_ACROSS;
    double left = LEFT + place % CARDS_ACROSS * (2 * CARD + CARD_GAP),
           top = TOP + row * (CARD + CARD_GAP);
    draw_box(paper, (box){left, top, 2 * CARD, CARD}, WHITE);
    for (int dash = 2; dash < CARD; dash += 12)
        draw_line(paper, left + CARD, top + dash, left + CARD, top + MIN(dash + 6, CARD), 1, GREY);

    draw_face(paper, (point){left + 0.5 * CARD, top + 0.5 * CARD}, shape, number, side, note);
    draw_face(paper, (point){left + 1.5 * CARD, top + 0.5 * CARD}, shape, number,
              *note ? side : !side, note);
}

static void draw_army(const rithmo_variant *variant, int side, canvas *paper) {
    draw_heading(paper, side == ODD ? "Odd's men: black side up" : "Even's men: white side up",
                 "Cut round each card, fold it on the dashes and glue it. Turn a prisoner over.",
                 "Stack the layers, the largest at the bottom, to make the pyramid.");

    board whole;
    board_muster(&whole, variant);
    int place = 0;
    for (uint64_t men = whole.army[side] & ~man_bit(whole.pyramid[side]); men;) {
        int man = pop_man(&men);
        draw_card(paper, place++, __builtin_ctz(whole.shapes[man]), whole.number[man], side, "");
    }

    place += -place & (CARDS_ACROSS - 1);
    for (int layer = 0; layer < layer_count(side); layer++)
        draw_card(paper, place++, layer_shape(layer), layer_number(side, layer), side, "layer");
}

void draw_kit_page(const void *variant, int page, canvas *paper) {
    (page < 2 ? draw_half : draw_army)(variant, page % 2 ? EVEN : ODD, paper);
}
