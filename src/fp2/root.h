#ifndef BILIN_FP2_ROOT_H
#define BILIN_FP2_ROOT_H

#include "fp/root.h"

/* For each of at most MAX_ROOTS ratios, with v != 0: if u/v is a square, r^2 = u/v, and otherwise
 * r^2 = xi u/v. */
#define fp2_sqrt_ratios CURVE_SYMBOL(fp2_sqrt_ratios)
void fp2_sqrt_ratios(fp2 *r, bool *is_square, const fp2 *u, const fp2 *v, size_t count);

#endif
