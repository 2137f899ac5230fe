/* The target field, as fractions. */
#include "engine/tower.h"

#include "engine/ifma/product.h"

NEVER_INLINE void engine_load(engine_target *r, const target_field *a) {
    static const rns_table scaled_third = RNS_SCALED_THIRD;
    for (int k = 0; k < 6; k++) {
        coords_load_scaled(&r->c[W_POWER(k)], TARGET_AT(a, k), 1);
    }
    rns_constant(&r->c[DENOMINATOR], scaled_third);
}

NEVER_INLINE void engine_store(target_field *r, const engine_target *a) {
    fp d;
    fp factor;
    rns_store_scaled(&d, &a->c[DENOMINATOR], 1);
    fp_add(&factor, &d, &d);
    fp_add(&factor, &factor, &d);
    fp_inv(&factor, &factor);
    for (int k = 0; k < 6; k++) {
        coords_store_scaled(TARGET_AT(r, k), &a->c[W_POWER(k)], 1);
        twist_mul_fp(TARGET_AT(r, k), TARGET_AT(r, k), &factor);
    }
}

NEVER_INLINE void engine_select(engine_target *r, const engine_target *table, size_t count,
                                limb index) {
    engine_target chosen = table[0];
    LANES_LOOP for (size_t entry = 1; entry < count; entry++) {
        rns_replace(chosen.c, mask_if_zero(index ^ (limb)entry), table[entry].c, FRACTION_SIZE);
    }
    *r = chosen;
}

NEVER_INLINE void engine_mul(engine_target *r, const engine_target *a, const engine_target *b) {
    rns_sum sums[FRACTION_SIZE];
    FOR_EACH_SLICE(s) {
        put_product(sums, s, a, b);
        const slice tripled = slice_times(slice_of(&a->c[DENOMINATOR], s), 3);
        wide_put(&sums[DENOMINATOR], s, slice_mul(tripled, slice_of(&b->c[DENOMINATOR], s)));
    }
    rns_reduce(r->c, sums, FRACTION_SIZE);
}

/* The denominator stays as it is, which is a factor in Fp. */
NEVER_INLINE void engine_sqr(engine_target *r, const engine_target *a) {
    rns_sum sums[DENOMINATOR];
    FOR_EACH_SLICE(s) {
        put_square(sums, s, a);
    }
    r->c[DENOMINATOR] = a->c[DENOMINATOR];
    rns_reduce(r->c, sums, DENOMINATOR);
}

NEVER_INLINE void engine_conj(engine_target *r, const engine_target *a) {
    if (r != a) {
        *r = *a;
    }
    for (int k = 1; k < 6; k += 2) {
        rns_neg(&r->c[W_POWER(k)], &r->c[W_POWER(k)], TWIST_DEGREE);
    }
}
