/* Subtract-a-square, invented by Richard A. Epstein. */
#include "games/games.h"
#include "games/heaps/heaps.h"

#include <math.h>

static uint64_t nth_square(uint64_t index) {
    return (index + 1) * (index + 1);
}

static uint64_t squares_up_to(uint64_t heap) {
    uint64_t root = (uint64_t)sqrt((double)heap) + 1; /* the double may be out by one either way */
    while (root * root > heap)
        root--;
    return root;
}

static void *open_square(const char *const *values, arithmo_error *error) {
    static const amount_sequence squares = {"a square", nth_square, squares_up_to};
    return heaps_open(&squares, taking_is_misere(values), error);
}

static void explain(const void *variant, arithmo_text *out) {
    const heap_variant *heaps = variant;
    arithmo_text_format(
        out,
        "Two players take turns to take a square number of counters (1, 4, 9, 16, ...)\n"
        "from a heap. With several heaps, a move takes from any one of them. Whoever\n"
        "takes the last counter %s. The game is Richard A. Epstein's.\n\n"
        "A number is losing if every move from it leads to a winning number, and winning\n"
        "if some move leads to a losing one. So leave your opponent a losing number;\n"
        "'arithmo losing square --to 100' lists them.\n\n"
        "The remoteness of a position is how many moves, by both players together, the\n"
        "game lasts when the winner hurries and the loser delays.\n\n"
        "The nim-value of a heap is the least number that is not the nim-value of a heap\n"
        "one move away. Under normal play several heaps are lost exactly when their\n"
        "nim-values add to 0 in binary without carrying.\n",
        heaps->set.misere ? "loses" : "wins");
}

const arithmo_game square_game = {
    .name = "square",
    .title = "Subtract-a-square",
    .summary = "Take a square number from the heap; the last move wins.",
    .sides = {"Player 1", "Player 2"},
    .start = "75",
    .how_to_move = "Type what you leave (71), or what you take (take 4, or -4). With several "
                   "heaps, type them all (3,0,5) or name one (take 4 from heap 2).",
    .rules = taking_rules,
    .open = open_square,
    .close = heaps_close,
    .explain = explain,
    .read = heaps_read,
    .copy = heaps_copy,
    .destroy = free,
    .write = heaps_write,
    .status = heaps_status,
    .draw = heaps_draw,
    .moves = heaps_moves,
    .play = heaps_play,
    .solve = heaps_solve,
    .lessons = square_lessons,
    .deal = heaps_deal,
    .describe = heaps_describe,
    .point = heaps_point,
    .table = heaps_table,
    .losing = heaps_losing,
};
