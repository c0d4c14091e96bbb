/* Picks the modulus for the sieve's next stage. */
#ifndef SOLVE_MODULUS_H
#define SOLVE_MODULUS_H

#include "solve/losers.h"
#include "solve/subtraction.h"

bool choose_modulus(const losers *list, const subtraction_set *set, uint32_t *modulus,
                    arithmo_error *error);

#endif
