/* An army's table with blanks, as Ursula Whitcher's column sets it. */
#include "games/rithmo/paper/paper.h"

static const char *const row_names[ARMY_ROWS] = {"Circles I",    "Circles II", "Triangles I",
                                                 "Triangles II", "Squares I",  "Squares II"};

static int number_at(int side, int row, int column) {
    return army_number(army_root(side, column), row);
}

/* The harder the exercise, the fewer of the circles are given. Even's first column shows the way.
 */
static char mark_of(int side, int row, int column, int difficulty) {
    bool given = row < ARITHMO_DIFFICULTIES - difficulty || (row == 0 && column == 0) ||
                 (side == EVEN && column == 0 && difficulty < ARITHMO_DIFFICULTIES);
    return given ? GIVEN_CELL : BLANK_CELL;
}

static void add_ratios(int side, int row, int difficulty, sheet_item *item) {
    item_add_cell(item, HEADING_CELL, "Ratio");
    for (int column = 0; column < ARMY_COLUMNS; column++) {
        int larger = number_at(side, row, column), smaller = number_at(side, row - 1, column),
            common = smaller;
        while (larger % common || smaller % common)
            common--;
        item_add_cell(item, mark_of(side, row, column, difficulty), "%d:%d", larger / common,
                      smaller / common);
    }
}

static void work_out_column(int side, int column, arithmo_text *out) {
    int n[ARMY_ROWS];
    for (int row = 0; row < ARMY_ROWS; row++)
        n[row] = number_at(side, row, column);

    arithmo_text_format(out, "%d x %d = %d", n[0], n[0], n[1]);
    for (int row = 2; row < ARMY_ROWS; row += 2)
        arithmo_text_format(out, ";  %d + %d = %d;  %d x %d / %d = %d", n[row - 2], n[row - 1],
                            n[row], n[row], n[row], n[row - 1], n[row + 1]);
    text_add_char(out, '\n');
}

bool make_army_table(const item_order *order, sheet_item *item) {
    int side = order->index ? ODD : EVEN;
    arithmo_text_format(&item->question,
                        "Finish the table of %s's men. The first circles are %s numbers in turn, "
                        "and the second are their squares. "
                        "Each later row I adds up the two rows of men above it. Each later row II "
                        "goes on in the same ratio: it is to row I as that is to the men just "
                        "above. Give each ratio of II to I in its lowest terms.",
                        side_name(side), side == ODD ? "odd" : "even");

    item->columns = 1 + ARMY_COLUMNS;
    for (int row = 0; row < ARMY_ROWS; row++) {
        item_add_cell(item, HEADING_CELL, "%s", row_names[row]);
        for (int column = 0; column < ARMY_COLUMNS; column++)
            item_add_cell(item, mark_of(side, row, column, order->difficulty), "%d",
                          number_at(side, row, column));
        if (row % 2 && row > 1)
            add_ratios(side, row, order->difficulty, item);
    }

    for (int column = 0; column < ARMY_COLUMNS; column++)
        work_out_column(side, column, &item->working);
    arithmo_text_format(&item->answer, "The square %d is the pyramid.",
                        pyramid_number(side, (1U << layer_count(side)) - 1));
    return true;
}
