/* Textbook arithmetic in Fp and Fp2, and on curves y^2 = x^3 + b over either. */
#ifndef BILIN_GENERATOR_ALGEBRA_H
#define BILIN_GENERATOR_ALGEBRA_H

#include "number.h"

/* Fp2 = Fp[i]/(i^2 - beta) if the degree is 2, and its subfield Fp if it is 1. */
typedef struct {
    number p, beta;
    int degree;
} field;

typedef struct {
    number re, im; /* in [0, p) */
} element;

typedef struct {
    element x, y;
    bool is_identity;
} point;

number field_order(const field *f);

element element_of(const field *f, number re, number im);
element element_of_int(const field *f, long value);
element element_add(const field *f, element a, element b);
element element_sub(const field *f, element a, element b);
element element_neg(const field *f, element a);
element element_mul(const field *f, element a, element b);
element element_inv(const field *f, element a);
element element_div(const field *f, element a, element b);
element element_pow(const field *f, element a, number exponent); /* exponent >= 0 */
bool element_equal(element a, element b);
bool element_is_zero(element a);

/* Whether a is an n-th power, for an n that divides the order of the field's units. */
bool element_is_power(const field *f, element a, long n);

/* The smaller square root, comparing re first; false if there is none. */
bool element_sqrt(const field *f, element *root, element a);

point point_add(const field *f, point p, point q);
point point_mul(const field *f, point p, number k);
bool point_equal(point p, point q);
bool point_is_on_curve(const field *f, point p, element b);

/* The point with this x and the smaller y; false if there is none. */
bool point_lift(const field *f, point *p, element x, element b);

#endif
