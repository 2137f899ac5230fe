/* What depends on the embedding degree. Each of these writes vector s of a numerator's sums:
 *
 *   put_product(sums, s, a, b)                     a b
 *   put_square(sums, s, a)                         a^2
 *   put_line_product(sums, s, f, x, y, constant)   f times the line with those terms
 *   put_part_square(sums, s, x, y, e, rotate)      x^2 - e y', or with `rotate` w^3 x^2 + e y'
 *
 * In the last, x and y are parts, e is in Fp, and ' changes the sign of w^3. */
#ifndef BILIN_ENGINE_IFMA_PRODUCT_H
#define BILIN_ENGINE_IFMA_PRODUCT_H

#include "engine/ifma/traits.h"

#if TWIST_DEGREE <= 2
#include "engine/ifma/fp12/product.h"
#else
#include "engine/ifma/high/product.h"
#endif

/* A = (B^2 - 3d C') / C, in the cyclotomic subgroup. The norm of C joins the denominator. */
PRIVATE void restore_part_a(engine_target *f);

#endif
