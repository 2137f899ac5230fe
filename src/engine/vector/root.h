/* Two square roots in Fp2 at once, on the curves where FP2_HAS_ROOT_POWER is set. */
#ifndef BILIN_ENGINE_VECTOR_ROOT_H
#define BILIN_ENGINE_VECTOR_ROOT_H

#include "curve.h"

/* fp2_sqrt_ratios for a count of 2, up to the signs of the roots. */
#define vector_sqrt_ratios CURVE_SYMBOL(vector_sqrt_ratios)
void vector_sqrt_ratios(fp2 r[2], bool is_square[2], const fp2 u[2], const fp2 v[2]);

#endif
