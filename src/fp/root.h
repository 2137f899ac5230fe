/* Square roots that also give something useful when there is none, for maps to the curve. Below, g
 * is the generator's root of unity of the highest even order, which is no square. It is -1 if
 * p = 3 mod 4. */
#ifndef BILIN_FP_ROOT_H
#define BILIN_FP_ROOT_H

#include "curve.h"

/* A step of a power whose exponent is public: squarings, and then a product with an odd power of
 * the base unless the digit is 0. */
typedef struct {
    uint16_t squarings;
    uint8_t digit;
} window;

/* Returns whether a is a square. If it is, r^2 a = 1 or a = 0, and otherwise r^2 a = g. */
#define fp_inverse_root CURVE_SYMBOL(fp_inverse_root)
bool fp_inverse_root(fp *r, const fp *a);

#define fr_inverse_root CURVE_SYMBOL(fr_inverse_root)
bool fr_inverse_root(fr *r, const fr *a);

/* Returns whether u/v is a square, for v != 0. If it is, r^2 = u/v, and otherwise r^2 = g u/v. */
static inline bool fp_sqrt_ratio(fp *r, const fp *u, const fp *v) {
    fp t;
    fp_mul(&t, u, v);
    const bool is_square = fp_inverse_root(&t, &t);
    fp_mul(r, &t, u);
    return is_square;
}

#endif
