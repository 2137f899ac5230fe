/* The complete formulas of Renes, Costello and Batina 2016, arranged as two rounds of products.
 *
 * With B = Y^2 and G = B - 3b Z^2, a double is (2 XY (3G - 2B) : 4B^2 - 3G^2 : 8B YZ).
 *
 * With xy = X1 Y2 + Y1 X2, and likewise yz and xz, a sum is
 * (xy u - yz n : u v + m n : yz v + m xy), where:
 *
 *   on y^2 = x^3 + b    u, v = Y1 Y2 -+ 3b Z1 Z2    m = 3 X1 X2            n = 3b xz
 *   on y^2 = x^3 + x    u, v = Y1 Y2 -+ xz          m = 3 X1 X2 + Z1 Z2    n = X1 X2 - Z1 Z2 */
#ifndef BILIN_ENGINE_IFMA_CURVE_SHAPE_H
#define BILIN_ENGINE_IFMA_CURVE_SHAPE_H

#include "engine/ifma/lanes.h"

/* The curve y^2 = x^3 + b, by 3b as a fraction of small constants. The denominator multiplies
 * every product of a first round that the numerator does not, which only scales the result. Above
 * Fp2, the twist's xi takes the place of i in those constants. */
typedef struct {
    small2 numerator, denominator;
} curve_shape;

#define SHAPE_OF_G1 ((curve_shape){{IFMA_CURVE_3B, 0}, {1, 0}})
#define SHAPE_OF_G2 ((curve_shape){{IFMA_TWIST_NUMERATOR}, {IFMA_TWIST_DENOMINATOR}})
#define SHAPE (GROUP_IS_G1 ? SHAPE_OF_G1 : SHAPE_OF_G2)

/* The order of a point's coordinates, and of a doubling's first round. */
enum { AT_X, AT_Y, AT_Z };
enum { AT_XY, AT_YZ, AT_B, AT_G, DOUBLING_PRODUCTS };

#endif
