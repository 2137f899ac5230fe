#ifndef BILIN_FP2_ROOT_H
#define BILIN_FP2_ROOT_H

#include "curve.h"

/* Returns whether u/v is a square, for v != 0. If it is, r^2 = u/v, and otherwise r^2 = xi u/v. */
#define fp2_sqrt_ratio CURVE_SYMBOL(fp2_sqrt_ratio)
bool fp2_sqrt_ratio(fp2 *r, const fp2 *u, const fp2 *v);

#endif
