/* What the files of one multiplier share. This folder is compiled once for each multiplier of
 * each curve, with ETA_MULTIPLIER as its name. */
#ifndef BILIN_ETA_MULTIPLIER_FIELD_H
#define BILIN_ETA_MULTIPLIER_FIELD_H

#include "eta/block.h"
#include "eta/multiplier.h"

#define MULTIPLIER_SYMBOL(name) JOIN(CURVE_SYMBOL(eta_), JOIN(ETA_MULTIPLIER, _##name))

/* These are the members of `multiplier`, which describes them. */
#define field_mul_each MULTIPLIER_SYMBOL(field_mul_each)
void field_mul_each(fq *r, const fq *a, size_t count, const fq *b);

static inline void field_mul(fq *r, const fq *a, const fq *b) {
    field_mul_each(r, a, 1, b);
}

#define field_frobenius MULTIPLIER_SYMBOL(field_frobenius)
void field_frobenius(fq *r, const fq *a);

#define field_root MULTIPLIER_SYMBOL(field_root)
void field_root(fq *r, const fq *a);

#define field_compose MULTIPLIER_SYMBOL(field_compose)
void field_compose(fq *r, const fq *a, const fq powers[ETA_COMPOSE_POWERS]);

#define tower_mul MULTIPLIER_SYMBOL(tower_mul)
void tower_mul(fqk *r, const fqk *a, const fqk *b);

#define tower_mul_lines MULTIPLIER_SYMBOL(tower_mul_lines)
void tower_mul_lines(fqk *f, const fq *p, const fq *q, size_t count);

#endif
