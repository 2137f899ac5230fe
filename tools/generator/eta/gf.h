/* Plain arithmetic in GF(p)[x]/(f) for p = 2 or 3, one digit to a byte. */
#ifndef BILIN_GENERATOR_ETA_GF_H
#define BILIN_GENERATOR_ETA_GF_H

#include <gmp.h>
#include <stdbool.h>
#include <stdint.h>

enum { GF_MAX_DEGREE = 1279 };

/* A polynomial of degree at most GF_MAX_DEGREE, lowest digit first. */
typedef struct {
    uint8_t digit[GF_MAX_DEGREE + 1];
} gf;

typedef struct {
    int p, m;
    gf modulus; /* monic, of degree m */
} gf_field;

/* -1 for zero. */
int gf_degree(const gf *a);
bool gf_equal(const gf *a, const gf *b);
gf gf_int(const gf_field *field, int c);
gf gf_x(void);

/* a + c b */
gf gf_add(const gf_field *field, gf a, int c, gf b);
gf gf_mul(const gf_field *field, gf a, gf b);

/* a^(p^count) */
gf gf_frobenius(const gf_field *field, gf a, int count);

/* The inverse, or zero if a and the modulus have a common factor. */
gf gf_inv(const gf_field *field, gf a);

/* The sum of the conjugates of a. */
int gf_trace(const gf_field *field, const gf *a);

bool gf_is_field(const gf_field *field);

/* The value of a at x = p. */
void gf_to_integer(mpz_t r, const gf_field *field, const gf *a);

#endif
