/* Nim-values of single heaps under normal play. */
#ifndef SOLVE_NIM_H
#define SOLVE_NIM_H

#include "solve/subtraction.h"

/* The values of the heaps below `known`. Starts as {0}. */
typedef struct {
    uint16_t *values;
    size_t known;
    uint16_t largest;
} nim_table;

/* Room for the heaps up to `to`, which is no less than those known. */
bool nim_reserve(nim_table *table, size_t to, arithmo_error *error);
/* A value that passes 16 bits is ARITHMO_LIMIT. */
bool nim_extend(nim_table *table, const subtraction_set *set, size_t to, const arithmo_job *job,
                arithmo_error *error);

#endif
