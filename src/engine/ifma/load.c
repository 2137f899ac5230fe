/* From the scalar form. */
#include "engine/ifma/slice.h"

enum { FP_DIGITS = (FP_BITS + DIGIT_BITS - 1) / DIGIT_BITS };

/* v is the integer in a's limbs. */
void rns_load_scaled(rns *r, const fp *a, size_t count) {
    static const rns_table worth[FP_DIGITS] = RNS_DIGITS;
    LANES_LOOP for (size_t i = 0; i < count; i++) {
        LANES_UNROLL for (size_t s = 0; s < SLICES; s++) {
            wide sum = {lanes_zero(), rns_primes(s)};
            LANES_UNROLL for (size_t j = 0; j < FP_DIGITS; j++) {
                sum = wide_mul_add(sum, lanes_digit(fp_digit(&a[i], j)), lanes_load(worth[j][s]));
            }
            r[i].slice[s] = rns_fold(rns_narrow(sum.low, sum.high, lanes_zero(), s), s);
        }
        note_bounded(&r[i]);
    }
}

void rns_unscale(rns *a, size_t count) {
    static const rns_table unscale = RNS_UNSCALE;
    rns factor;
    rns_sum sums[RNS_UNSCALE_BATCH];
    rns_constant(&factor, unscale);
    for (size_t i = 0; i < count; i++) {
        FOR_EACH_SLICE(s) {
            wide_put(&sums[i], s, slice_mul(slice_of(&a[i], s), slice_of(&factor, s)));
        }
    }
    rns_reduce(a, sums, count);
}
