/* Multiples in a group where multiplying by p and negating cost almost nothing: the points, and GT
 * written additively. */
#ifndef BILIN_ETA_GROUP_H
#define BILIN_ETA_GROUP_H

#include "eta/eta.h"

/* (x/z, y/z), or the identity if z is 0. */
typedef struct {
    fq x, y, z;
} projective;

typedef union {
    projective point;
    fqk unit;
} element;

typedef struct {
    void (*identity)(element *r);
    void (*neg)(element *r, const element *a);
    void (*add)(element *r, const element *a, const element *b);
    void (*times_p)(element *r, const element *a);
} group;

/* r = [k] a. k is not reduced, so a may have any order. */
#define group_mul CURVE_SYMBOL(group_mul)
void group_mul(element *r, const element *a, const bilin_bn *k, const group *g);

#endif
