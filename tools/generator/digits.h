/* Signed-digit forms of the public exponents. */
#ifndef BILIN_GENERATOR_DIGITS_H
#define BILIN_GENERATOR_DIGITS_H

#include "number.h"

typedef struct {
    int *digit; /* the lowest first; the last is not 0 */
    long length, weight;
} digits;

/* The non-adjacent form of any integer. */
digits non_adjacent_form(number n);

#endif
