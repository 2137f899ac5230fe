#include "ep/group/cofactor.h"

#define IS_G1 (sizeof(coord) == sizeof(fp))

static void mul_seed(point *r, const point *p) {
    static const limb seed[SEED_LIMBS] = {SEED};
    point sum = *p;
    for (size_t bit = SEED_BITS - 1; bit-- > 0;) {
        point_double(&sum, &sum);
        if (limbs_window(seed, SEED_LIMBS, bit) & 1) {
            point_add(&sum, &sum, p);
        }
    }
    *r = sum;
    if (SEED_IS_NEGATIVE) {
        point_neg(r, r);
    }
}

static void psi(point *p) {
    static const fp2 x_factor = PSI_X;
    static const fp2 y_factor = PSI_Y;
    ep2 *q = (ep2 *)p;
    fp2_conj(&q->x, &q->x);
    fp2_conj(&q->y, &q->y);
    fp2_conj(&q->z, &q->z);
    fp2_mul(&q->x, &q->x, &x_factor);
    fp2_mul(&q->y, &q->y, &y_factor);
}

void point_clear_cofactor(point *r, const point *p) {
    point up, t = *p;
    if (IS_G1 && CURVE_IS_BN) {
        *r = *p;
        return;
    }
    mul_seed(&up, p);
    if (IS_G1) {
        point_sub(r, p, &up);
    } else if (CURVE_IS_BN) {
        psi(&t);
        point_add(&t, &t, &up);
        psi(&t);
        point_double(r, &up);
        point_add(r, r, &up);
        point_add(&t, &t, r);
        psi(&t);
        point_add(r, &t, &up);
    } else {
        point_sub(&up, &up, p);
        point_double(&t, p);
        psi(&t);
        point_add(&t, &t, &up);
        psi(&t);
        mul_seed(&up, &up);
        point_add(&t, &t, &up);
        point_sub(r, &t, p);
    }
}
