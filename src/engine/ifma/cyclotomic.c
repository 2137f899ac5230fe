/* The cyclotomic subgroup, as fractions. Below, ' changes the sign of w^3 in a part.
 *
 * Granger and Scott square A + B w + C w^2 to (3A^2 - 2A') + (3 w^3 C^2 + 2B') w + (3B^2 - 2C')
 * w^2. Over 3d, that is (A^2 - 2d A') + (w^3 C^2 + 2d B') w + (B^2 - 2d C') w^2 over 3d^2. The
 * linear terms would need a product anyway, so the denominator costs one reduction and saves a
 * tripling. */
#include "engine/tower.h"

#include "engine/ifma/product.h"

/* Computes the square from `first` on: PART_A, or PART_B for Karabina's. */
static LANES_INLINE void square_from(engine_target *r, const engine_target *a, size_t first) {
    rns_sum sums[FRACTION_SIZE];
    FOR_EACH_SLICE(s) {
        const slice d = slice_of(&a->c[DENOMINATOR], s);
        const slice e = slice_times(d, 2);
        if (first == PART_A) {
            put_part_square(&sums[PART_A], s, &a->c[PART_A], &a->c[PART_A], e, false);
        }
        put_part_square(&sums[PART_B], s, &a->c[PART_C], &a->c[PART_B], e, true);
        put_part_square(&sums[PART_C], s, &a->c[PART_B], &a->c[PART_C], e, false);
        wide_put(&sums[DENOMINATOR], s, slice_mul(d, d));
    }
    rns_reduce(&r->c[first], &sums[first], FRACTION_SIZE - first);
}

NEVER_INLINE void engine_sqr_cyclotomic(engine_target *r, const engine_target *a) {
    square_from(r, a, PART_A);
}

NEVER_INLINE void engine_sqr_compressed(engine_target *r, const engine_target *a, unsigned times) {
    LANES_LOOP for (unsigned i = 0; i < times; i++, a = r) {
        square_from(r, a, PART_B);
    }
}

/* If C = 0 then B = 0, and the element is A, whose field meets the subgroup only in 1. That comes
 * out as 0/0, and is put right. */
NEVER_INLINE void engine_decompress(engine_target *elements, size_t count) {
    static const rns_table third = RNS_THIRD;
    rns one[2];
    rns_one(&one[0]);
    rns_constant(&one[1], third);
    for (size_t i = 0; i < count; i++) {
        restore_part_a(&elements[i]);
    }
    fp d;
    rns_store_scaled(&d, &elements[0].c[DENOMINATOR], 1);
    const limb is_one = mask_from_bit(fp_is_zero(&d));
    for (size_t i = 0; i < count; i++) {
        rns_replace(&elements[i].c[PART_A], is_one, &one[0], 1);
        rns_replace(&elements[i].c[DENOMINATOR], is_one, &one[1], 1);
    }
}
