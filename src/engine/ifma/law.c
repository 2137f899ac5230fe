/* The group law of G1 or G2, by the formulas of engine/ifma/curve_shape.h. */
#include "engine/element.h"

#include "engine/ifma/doubling.h"

void element_load(element *r, const point *p) {
    coords_load_scaled(r->c, p, 3);
}

void element_store(point *r, const element *a) {
    coords_store_scaled(r, a->c, 3);
}

void element_identity(element *r) {
    for (size_t i = 0; i < ELEMENT_SIZE; i++) {
        rns_zero(&r->c[i]);
    }
    rns_one(&r->c[AT_Y * COORD_DEGREE]);
}

NEVER_INLINE void element_lookup(element *r, const element *table, size_t count, limb index) {
    element chosen = table[0];
    LANES_LOOP for (size_t entry = 1; entry < count; entry++) {
        rns_replace(chosen.c, mask_if_zero(index ^ (limb)entry), table[entry].c, ELEMENT_SIZE);
    }
    *r = chosen;
}

void element_neg(element *r, const element *a) {
    *r = *a;
    rns_neg(&r->c[AT_Y * COORD_DEGREE], &r->c[AT_Y * COORD_DEGREE], COORD_DEGREE);
}

NEVER_INLINE void element_double(element *r, const element *a, unsigned times) {
    rns_sum sums[DOUBLING_ROUND * COORD_DEGREE];
    rns products[DOUBLING_ROUND * COORD_DEGREE];
    LANES_LOOP for (unsigned i = 0; i < times; i++, a = r) {
        FOR_EACH_SLICE(s) {
            put_doubling_products(SHAPE, sums, s, a->c);
        }
        rns_reduce(products, sums, COUNT_OF(products));
        FOR_EACH_SLICE(s) {
            put_double(sums, s, products);
        }
        rns_reduce(r->c, sums, ELEMENT_SIZE);
    }
}

NEVER_INLINE void element_add(element *r, const element *a, const element *b) {
    rns_sum sums[ADDITION_PRODUCTS * COORD_DEGREE];
    rns products[ADDITION_PRODUCTS * COORD_DEGREE];
    FOR_EACH_SLICE(s) {
        put_addition_products(SHAPE, sums, s, a->c, b->c);
    }
    rns_reduce(products, sums, COUNT_OF(products));
    FOR_EACH_SLICE(s) {
        put_sum(sums, s, products);
    }
    rns_reduce(r->c, sums, ELEMENT_SIZE);
}

#if COORD_DEGREE > 2
/* A power of psi moves each cell of a coordinate, and multiplies it by a constant. */
static NEVER_INLINE void map_point(element *r, const element *a,
                                   const monomial_image images[3][TWIST_CELLS], bool conjugate) {
    rns_sum sums[ELEMENT_SIZE];
    for (size_t at = 0; at < 3; at++) {
        put_image(&sums[at * COORD_DEGREE], &a->c[at * COORD_DEGREE], 6, images[at], conjugate);
    }
    rns_reduce(r->c, sums, ELEMENT_SIZE);
}

void element_endomorphism(element *r, const element *a) {
    static const monomial_image images[3][TWIST_CELLS] = RNS_PSI;
    map_point(r, a, images, true);
}

void element_endomorphism_4(element *r, const element *a) {
    static const monomial_image images[3][TWIST_CELLS] = RNS_PSI4;
    map_point(r, a, images, false);
}
#else
/* phi and psi both conjugate the coordinates, and multiply X and Y by constants. */
NEVER_INLINE void element_endomorphism(element *r, const element *a) {
#if GROUP_IS_G1
    static const rns_table constants[] = RNS_PHI;
#else
    static const rns_table constants[] = RNS_PSI;
#endif
    rns factors[COUNT_OF(constants)];
    rns_sum sums[COUNT_OF(constants)];
    for (size_t i = 0; i < COUNT_OF(constants); i++) {
        rns_constant(&factors[i], constants[i]);
    }
    for (size_t at = 0; at < COUNT_OF(constants) / COORD_DEGREE; at++) {
        FOR_EACH_SLICE(s) {
            const slicex conjugate = slice2_conj(coord_of(a->c, at, s));
            coord_put(sums, at, s, slicex_mul(conjugate, coord_of(factors, at, s)));
        }
    }
    *r = *a;
    rns_neg(&r->c[ELEMENT_SIZE - 1], &r->c[ELEMENT_SIZE - 1], COORD_DEGREE - 1);
    rns_reduce(r->c, sums, COUNT_OF(constants));
}
#endif
