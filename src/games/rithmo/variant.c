/* A variant's tables by square, from the rules in geometry.h. */
#include "games/rithmo/variant.h"

/* Every square of a star's lines, and not only their ends. */
static bitboard squares_of_star(int from, star lines) {
    bitboard squares = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        for (int steps = 1; lines.directions >> direction & 1 && steps <= lines.stride; steps++) {
            int square = square_along(from, direction, steps);
            squares |= square == OFF_BOARD ? 0 : bit(square);
        }
    return squares;
}

static void fill_marches(rithmo_variant *variant, int shape, int from) {
    star march = march_table[variant->marching][shape];
    way *open = variant->ways[shape][from].marches;
    for (int i = 0; i < DIRECTIONS; i++)
        open[i] = (way){(uint8_t)from, {OFF_BOARD, OFF_BOARD}};

    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int to = square_along(from, direction, march.stride);
        if (!(march.directions >> direction & 1) || to == OFF_BOARD)
            continue;

        variant->marches[shape][from] |= bit(to);
        open->to = (uint8_t)to;
        for (int steps = 1; steps < MIN(march.stride, SHAPES); steps++)
            open->over[steps - 1] = (uint8_t)square_along(from, direction, steps);
        open++;
    }
}

static void fill_flights(rithmo_variant *variant, int shape, int from) {
    int along = flight_table[variant->flying].along[shape];
    uint8_t *open = variant->ways[shape][from].leaps;
    memset(open, from, sizeof variant->ways[shape][from].leaps);

    for (int ranks = -along; along && ranks <= along; ranks++)
        for (int files = -along; files <= along; files++) {
            int to = square_at(file_of(from) + files, rank_of(from) + ranks);
            if (abs(files * ranks) == along && to != OFF_BOARD) {
                variant->leaps[shape][from] |= bit(to);
                *open++ = (uint8_t)to;
            }
        }
}

static void fill_square(rithmo_variant *variant, int from) {
    for (int direction = 0; direction < DIRECTIONS; direction++)
        variant->rays[from][direction] =
            squares_of_star(from, (star){(uint8_t)(1 << direction), RANKS});

    for (int shape = 0; shape < SHAPES; shape++) {
        fill_marches(variant, shape, from);
        fill_flights(variant, shape, from);

        variant->near[from] |= squares_of_star(from, march_table[variant->marching][shape]);
        for (int ring = 0; ring < RINGS; ring++)
            variant->near[from] |=
                squares_of_star(from, siege_star(variant->siege, variant->marching, ring, shape));
    }
}

/* Where two shapes march the same way, a man who stops the shorter march stops the longer. */
static void add_siege_lines(rithmo_variant *variant, int shapes, int shape) {
    for (int ring = 0; ring < RINGS; ring++) {
        star lines = siege_star(variant->siege, variant->marching, ring, shape);
        uint8_t *strides = variant->siege_strides[shapes][ring];
        for (int direction = 0; direction < DIRECTIONS; direction++)
            if (lines.directions >> direction & 1 &&
                (!strides[direction] || lines.stride < strides[direction]))
                strides[direction] = lines.stride;
    }
}

static void fill_shape_set(rithmo_variant *variant, int shapes) {
    bool first = true;
    for (int i = 0; i < SHAPES; i++) {
        int shape = siege_precedence[i];
        if (!(shapes >> shape & 1))
            continue;

        if (first || siege_table[variant->siege].of_marches)
            add_siege_lines(variant, shapes, shape);
        first = false;

        if (variant->assault)
            variant->assault_lines[shapes] |=
                variant->own_lines ? march_table[variant->marching][shape].directions : EVERY_WAY;
    }
}

void variant_fill_tables(rithmo_variant *variant) {
    for (int square = 0; square < SQUARES; square++)
        fill_square(variant, square);
    for (int shapes = 1; shapes < SHAPE_SETS; shapes++)
        fill_shape_set(variant, shapes);
}
