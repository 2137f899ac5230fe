/* Steps on the twist that also give their line, as l.y y + l.x x + l.constant = 0.
 *
 * T is a multiple of Q, which has prime order, and is never the identity or +-Q where it matters,
 * so the formulas have no special cases. */
#ifndef BILIN_ENGINE_SCALAR_STEPS_H
#define BILIN_ENGINE_SCALAR_STEPS_H

#include "fpx/line.h"

typedef struct {
    fp2 x, y, z;
} twist_point;

/* T = Q, in either kind of coordinates. */
static inline void twist_start(twist_point *t, const ep2_affine *q) {
    t->x = q->x;
    t->y = q->y;
    fp2_one(&t->z);
}

/* T = 2T, and T = T + Q, for T = (X/Z, Y/Z). */
#define homogeneous_double CURVE_SYMBOL(homogeneous_double)
void homogeneous_double(fp12_line *l, twist_point *t);

#define homogeneous_add CURVE_SYMBOL(homogeneous_add)
void homogeneous_add(fp12_line *l, twist_point *t, const ep2_affine *q);

/* The same for T = (X/Z^2, Y/Z^3). */
#define jacobian_double CURVE_SYMBOL(jacobian_double)
void jacobian_double(fp12_line *l, twist_point *t);

#define jacobian_add CURVE_SYMBOL(jacobian_add)
void jacobian_add(fp12_line *l, twist_point *t, const ep2_affine *q);

/* l = its value at P. */
static inline void line_evaluate(fp12_line *l, const ep_affine *p) {
    fp2_mul_fp(&l->y, &l->y, &p->y);
    fp2_mul_fp(&l->x, &l->x, &p->x);
}

/* engine_mul_prepared, which the affine loop needs whatever the engine. */
static inline void fp12_mul_prepared(fp12 *f, const fp2 *slope, const fp2 *intercept,
                                     const ep_affine *p) {
    fp2 x;
    fp2 constant;
    fp2_mul_fp(&x, slope, &p->x);
    fp2_mul_fp(&constant, intercept, &p->y);
    fp12_mul_unit_line(f, &x, &constant);
}

#endif
