/* The flags of a strip of heaps, with AVX2. nim.c explains the layout. */
#ifndef SOLVE_NIM_VECTOR_H
#define SOLVE_NIM_VECTOR_H

#include "base/base.h"

enum { LANES = 8, GROUPS = 4, STRIP = LANES * GROUPS, PASS_VALUES = 64 };
/* Past this many values, setting flags one at a time is quicker. */
enum { MOST_VECTOR_VALUES = 12 * PASS_VALUES };

/* Sets the flags of the successors by these amounts, for the lowest values, until every heap has
 * one clear or `width` is reached. Returns how many values that is. `values` points at the strip's
 * first heap. Without AVX2 it does nothing, and returns 0. */
size_t flag_with_vectors(const uint16_t *values, const uint64_t *amounts, size_t count,
                         uint8_t *seen, size_t width);

#endif
