/* The table of a game of two numbers: a grid in text, and otherwise a row for each pair. */
#ifndef GAMES_PAIR_TABLE_H
#define GAMES_PAIR_TABLE_H

#include "games/taking.h"

typedef struct {
    /* `nim` need be set only if it is among the values, and `value` only if another is. */
    bool (*look_up)(void *context, unsigned values, uint64_t x, uint64_t y, arithmo_value *value,
                    int64_t *nim, arithmo_error *error);
    void *context;
    const char *axes; /* as in "Heap 1 runs across, heap 2 up." */
    uint64_t from, to;
    unsigned values;
    arithmo_rows *rows;
} pair_table;

/* Fills in what a range leaves open. */
arithmo_range pair_table_range(const arithmo_range *asked);
bool pair_table_write(const pair_table *grid, arithmo_format format, arithmo_error *error);

#endif
