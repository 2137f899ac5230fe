/* The addition of engine/ifma/curve_shape.h. */
#ifndef BILIN_ENGINE_IFMA_ADDITION_H
#define BILIN_ENGINE_IFMA_ADDITION_H

#include "engine/ifma/curve_shape.h"
#include "engine/ifma/slicex.h"

enum { SUM_XY, SUM_YZ, SUM_U, SUM_V, SUM_M, SUM_N, ADDITION_PRODUCTS };

static LANES_INLINE slicex coord_of(const rns *a, size_t at, size_t s) {
    return slicex_of(&a[at * SLICEX_DEGREE], s);
}

static LANES_INLINE void coord_put(rns_sum *r, size_t at, size_t s, widex a) {
    widex_put(&r[at * SLICEX_DEGREE], s, a);
}

static LANES_INLINE widex times_1(curve_shape e, widex a) {
    return widex_times_small(a, e.denominator);
}

static LANES_INLINE widex times_3b(curve_shape e, widex a) {
    return widex_times_small(a, e.numerator);
}

/* a_i b_j + a_j b_i */
static LANES_INLINE widex cross_sum(const rns *a, const rns *b, size_t i, size_t j, size_t s) {
    return slicex_dot(coord_of(a, i, s), coord_of(b, j, s), coord_of(a, j, s), coord_of(b, i, s));
}

static LANES_INLINE widex like_product(const rns *a, const rns *b, size_t i, size_t s) {
    return slicex_mul(coord_of(a, i, s), coord_of(b, i, s));
}

static LANES_INLINE void put_addition_products(curve_shape e, rns_sum *r, size_t s, const rns *a,
                                               const rns *b) {
    coord_put(r, SUM_XY, s, times_1(e, cross_sum(a, b, AT_X, AT_Y, s)));
    coord_put(r, SUM_YZ, s, times_1(e, cross_sum(a, b, AT_Y, AT_Z, s)));
    const widex xz = cross_sum(a, b, AT_X, AT_Z, s);
    const widex yy = times_1(e, like_product(a, b, AT_Y, s));
    const widex zz = like_product(a, b, AT_Z, s);
    const widex offset = CURVE_A == 0 ? times_3b(e, zz) : xz;
    coord_put(r, SUM_U, s, widex_sub(yy, offset));
    coord_put(r, SUM_V, s, widex_add(yy, offset));
    const widex xx = times_1(e, like_product(a, b, AT_X, s));
    coord_put(r, SUM_M, s, widex_add_times(widex_times(xx, 3), zz, CURVE_A));
    coord_put(r, SUM_N, s, CURVE_A == 0 ? times_3b(e, xz) : widex_sub(xx, zz));
}

static LANES_INLINE void put_sum(rns_sum *r, size_t s, const rns *products) {
    slicex v[ADDITION_PRODUCTS];
    LANES_UNROLL for (size_t i = 0; i < ADDITION_PRODUCTS; i++) {
        v[i] = coord_of(products, i, s);
    }
    coord_put(r, AT_X, s, slicex_dot(v[SUM_XY], v[SUM_U], slicex_times(v[SUM_YZ], -1), v[SUM_N]));
    coord_put(r, AT_Y, s, slicex_dot(v[SUM_U], v[SUM_V], v[SUM_M], v[SUM_N]));
    coord_put(r, AT_Z, s, slicex_dot(v[SUM_YZ], v[SUM_V], v[SUM_M], v[SUM_XY]));
}

#endif
