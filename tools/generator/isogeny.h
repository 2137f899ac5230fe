/* The isogeny between two curves, found from their equations alone. */
#ifndef BILIN_GENERATOR_ISOGENY_H
#define BILIN_GENERATOR_ISOGENY_H

#include "algebra.h"

enum { ISOGENY_MAX_DEGREE = 31 };

typedef struct {
    long degree;
    element *c; /* the lowest first */
} poly;

/* (x, y) -> (n(x) / k(x)^2, y m(x) / k(x)^3) */
typedef struct {
    poly k, n, m;
} isogeny;

/* From y^2 = x^3 + a x + b to y^2 = x^3 + image_b: the isogeny of odd degree |scale| that
 * multiplies the differential dx/y by `scale`. Returns false if there is none. */
bool isogeny_find(const field *f, isogeny *r, element a, element b, element image_b, long scale);

#endif
