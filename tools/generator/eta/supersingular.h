/* A supersingular curve y^2 + a3 y = x^3 - x + b over GF(p^m), where a3 is 1 if p = 2 and 0 if
 * p = 3, with its subgroup and generator, all checked. */
#ifndef BILIN_GENERATOR_ETA_SUPERSINGULAR_H
#define BILIN_GENERATOR_ETA_SUPERSINGULAR_H

#include "definition.h"
#include "eta/gf.h"
#include "output.h"

typedef struct {
    gf x, y;
    bool is_identity;
} gf_point;

typedef struct {
    gf_field field;
    int b;
    int alpha, beta, delta; /* Beuchat et al. 2009, Table 6, if p = 2 */
    int mu, lambda;         /* Table 7, if p = 3 */
    int nu;                 /* either table */
    number points, cofactor, order;
    long generator_exponent;
    gf_point generator;
    const char *security, *source; /* prose from the definition */
} supersingular;

/* Fails with the reason if the definition gives no such curve. */
const supersingular *supersingular_from_definition(definition *d, int p);

/* Writes constants.* */
void write_supersingular(const target *t, const supersingular *c);

#endif
