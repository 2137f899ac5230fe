/* Integers as immutable values, so that formulas read as they are printed. The generator runs for
 * a moment, so nothing is freed before it exits. */
#ifndef BILIN_GENERATOR_NUMBER_H
#define BILIN_GENERATOR_NUMBER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

#include <gmp.h>

typedef mpz_srcptr number;

/* Zeroed memory that lasts until the program exits. */
void *allocate(size_t size);

/* A new zero, to be filled in once by any GMP function. */
mpz_ptr new_number(void);

number num(long value);
number add(number a, number b);
number sub(number a, number b);
number mul(number a, number b);
number neg(number a);
number absolute(number a);
number quotient(number a, number b); /* rounded down */
number mod(number a, number m);      /* in [0, m) */
number centred(number a, number m);  /* the residue of least magnitude */
number power(number a, unsigned long exponent);
number power_of_2(unsigned long exponent);
number power_mod(number a, number exponent, number m);
number inverse_mod(number a, number m);

/* The polynomial with `count` coefficients, the highest first, at x. */
number polynomial(number x, size_t count, const long *coefficients);
#define POLYNOMIAL(x, ...)                                                                         \
    polynomial(x, sizeof((long[]){__VA_ARGS__}) / sizeof(long), (long[]){__VA_ARGS__})

int sign(number a);
bool equal(number a, number b);
bool less(number a, number b);
bool is_prime(number a);
long bit_length(number a); /* of |a|; 0 for 0 */

#endif
