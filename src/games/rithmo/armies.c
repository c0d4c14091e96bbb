/* The two armies, from their formulas, and where they start. */
#include "games/rithmo/board.h"

int army_number(int n, int row) {
    const int numbers[ARMY_ROWS] = {
        n, n * n, n * (n + 1), (n + 1) * (n + 1), (n + 1) * (2 * n + 1), (2 * n + 1) * (2 * n + 1)};
    return numbers[row];
}

/* Odd's squares, by row and column of the army. Even's are the same, turned half a turn. */
static const char layout[ARMY_ROWS][ARMY_COLUMNS][4] = {
    {"c11", "d11", "e11", "f11"}, {"c12", "d12", "e12", "f12"}, {"b12", "d13", "e13", "g12"},
    {"a12", "c13", "f13", "h12"}, {"a13", "b13", "g13", "h13"}, {"a14", "b14", "g14", "h14"},
};

void board_set_up(board *b, const rithmo_variant *variant) {
    board_clear(b, variant);
    for (int man = 0; man < MAX_MEN; man++) {
        int side = man % 2, column = man / 2 % ARMY_COLUMNS, row = man / 2 / ARMY_COLUMNS;
        const char *name = layout[row][column];
        int square = square_at(name[0] - 'a', 9 + name[2] - '0' + (variant->back_layout ? 2 : 0));
        unsigned layers = (1U << layer_count(side)) - 1;
        b->number[man] = (uint16_t)army_number(army_root(side, column), row);
        b->shapes[man] = (uint8_t)(1 << row / 2);
        if (b->number[man] == pyramid_number(side, layers)) {
            b->pyramid[side] = (uint8_t)man;
            board_set_layers(b, side, layers);
        }
        board_put(b, man, side, side == ODD ? square : SQUARES - 1 - square);
    }
    b->hash = board_hash(b);
}

int numbers_of(const board *b, uint64_t men, uint64_t *numbers) {
    bool present[MAX_NUMBER + 1] = {false};
    while (men)
        present[b->number[pop_man(&men)]] = true;
    int count = 0;
    for (uint64_t number = 1; number <= MAX_NUMBER; number++)
        if (present[number])
            numbers[count++] = number;
    return count;
}
