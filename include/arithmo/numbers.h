/* The arithmetic behind Rithmomachia, worked for people or as JSON. */
#ifndef ARITHMO_NUMBERS_H
#define ARITHMO_NUMBERS_H

#include "text.h"

ARITHMO_BEGIN

enum { ARITHMO_MAX_STEPS = 10000 };

typedef enum {
    ARITHMO_FORWARD,  /* (a, b, c) becomes (a, a + b, a + 2b + c) */
    ARITHMO_REVERSED, /* the same, once the first row has been turned round */
    ARITHMO_UNDONE,   /* the rule backwards, towards equality */
} arithmo_direction;

/* Numbers are from 1 to 2^63 - 1, and a result past that is ARITHMO_LIMIT. */
bool arithmo_boethius(const uint64_t start[3], int steps, arithmo_direction direction, bool json,
                      arithmo_text *out, arithmo_error *error);
/* The kind of the ratio of two numbers, by its old name, and why. */
bool arithmo_ratio(uint64_t a, uint64_t b, bool json, arithmo_text *out, arithmo_error *error);
/* Which proportions three or four numbers hold. */
bool arithmo_proportion(const uint64_t *numbers, size_t count, bool json, arithmo_text *out,
                        arithmo_error *error);
/* How both armies are derived. */
bool arithmo_pieces(bool json, arithmo_text *out, arithmo_error *error);
/* Every triumph among one player's own men, or among all the men if `player` is 0. */
bool arithmo_triumphs(int player, bool json, arithmo_text *out, arithmo_error *error);

ARITHMO_END

#endif
