/* Which of a sheet's numbers are its amounts. */
#ifndef GAMES_HEAPS_SETS_LAYOUT_H
#define GAMES_HEAPS_SETS_LAYOUT_H

#include "games/heaps/sets/sheet.h"

#define EVERY_COLUMN SIZE_MAX

typedef struct {
    const sheet_row *first, *end;
    size_t column; /* counted among a row's numbers; or EVERY_COLUMN */
} amount_place;

bool find_amounts(const sheet *page, amount_place *place, arithmo_error *error);

#endif
