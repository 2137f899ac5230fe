/* The Miller loop in affine and in Jacobian coordinates, on the scalar tower. */
#ifndef BILIN_PP_SCALAR_LOOPS_H
#define BILIN_PP_SCALAR_LOOPS_H

#include "pp/pairs.h"

/* Runs one batch, whose p are for unit lines exactly if the coordinates are affine. With
 * `separate`, f[i] is the Miller value of pair i; otherwise f[0] is that of their product. */
#define scalar_miller_loop CURVE_SYMBOL(scalar_miller_loop)
void scalar_miller_loop(gt *f, bool separate, const pair *batch, size_t count, bilin_coords coords);

#endif
