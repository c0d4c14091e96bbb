/* Whole numbers for Wythoff's game: GMP's where the build has it, and otherwise 64 bits. A result
 * may be one of the operands. */
#ifndef GAMES_WYTHOFF_NATURAL_H
#define GAMES_WYTHOFF_NATURAL_H

#include "base/base.h"

#ifdef ARITHMO_GMP
#include <gmp.h>
typedef __mpz_struct natural;
#else
typedef uint64_t natural;
#endif

void natural_init(natural *n, uint64_t value);
void natural_free(natural *n);
void natural_set(natural *n, const natural *value);
void natural_set_small(natural *n, uint64_t value);
/* The value, or UINT64_MAX if it is that much or more. */
uint64_t natural_small(const natural *n);
int natural_compare(const natural *a, const natural *b);
void natural_add(natural *sum, const natural *a, const natural *b);
void natural_add_small(natural *sum, const natural *a, unsigned b);
/* |a - b| */
void natural_distance(natural *distance, const natural *a, const natural *b);
/* floor(k * phi), exactly: (k + floor(sqrt(5 k^2))) / 2. */
void natural_times_phi(natural *product, const natural *k);

/* Digits, or a power such as 10^30 or 1e30. Past the build's limit is ARITHMO_LIMIT. */
bool natural_read(natural *n, const char *text, arithmo_error *error);
void natural_write(const natural *n, arithmo_text *out);

#endif
