/* The doubling of engine/ifma/curve_shape.h, which the Miller loop shares with G1 and G2. */
#ifndef BILIN_ENGINE_IFMA_DOUBLING_H
#define BILIN_ENGINE_IFMA_DOUBLING_H

#include "engine/ifma/addition.h"

#if CURVE_A == 0

enum { DOUBLING_ROUND = DOUBLING_PRODUCTS };

static LANES_INLINE void put_doubling_products(curve_shape e, rns_sum *r, size_t s, const rns *a) {
    const slicex x = coord_of(a, AT_X, s);
    const slicex y = coord_of(a, AT_Y, s);
    const slicex z = coord_of(a, AT_Z, s);
    const widex b = times_1(e, slicex_sqr(y));
    coord_put(r, AT_XY, s, times_1(e, slicex_mul(x, y)));
    coord_put(r, AT_YZ, s, times_1(e, slicex_mul(y, z)));
    coord_put(r, AT_B, s, b);
    coord_put(r, AT_G, s, widex_sub(b, times_3b(e, slicex_sqr(z))));
}

static LANES_INLINE void put_double(rns_sum *r, size_t s, const rns *products) {
    const slicex xy2 = slicex_times(coord_of(products, AT_XY, s), 2);
    const slicex yz2 = slicex_times(coord_of(products, AT_YZ, s), 2);
    const slicex b2 = slicex_times(coord_of(products, AT_B, s), 2);
    const slicex g = coord_of(products, AT_G, s);
    coord_put(r, AT_X, s, slicex_mul(xy2, slicex_add(slicex_times(g, 3), slicex_times(b2, -1))));
    coord_put(r, AT_Y, s, widex_add_times(slicex_sqr(b2), slicex_sqr(g), -3));
    coord_put(r, AT_Z, s, widex_times(slicex_mul(b2, yz2), 2));
}

#else

/* Where a is 1, the double is a sum like any other. */
enum { DOUBLING_ROUND = ADDITION_PRODUCTS };

#define put_doubling_products(e, r, s, a) put_addition_products(e, r, s, a, a)
#define put_double put_sum

#endif

#endif
