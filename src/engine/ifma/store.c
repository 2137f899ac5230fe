/* To the scalar form. */
#include "arch/kernels.h"
#include "arch/limbs.h"
#include "engine/ifma/rns.h"

/* The Chinese remainder theorem in base N, with its coefficients and -N taken modulo p. */
static void store_one(fp *r, const rns *a) {
    static const limb coefficients[RNS_PRIMES + 1][FP_LIMBS] = RNS_CRT_MOD_P;
    uint64_t words[(BASE_SLICES + 1) * LANE_COUNT];
    for (size_t k = 0; k < BASE_SLICES; k++) {
        lanes_store(&words[k * LANE_COUNT], a->slice[BASE_N + k]);
    }
    lanes_store(&words[RNS_PRIMES], rns_overflow(a));

    limb sum[FIELD_WIDE_LIMBS] = {0};
    for (size_t k = 0; k < WORD_LIMBS; k++) {
        double_limb top = sum[FP_LIMBS + k];
        for (size_t j = 0; j <= RNS_PRIMES; j++) {
            const limb part = (limb)(words[j] >> k * LIMB_BITS);
            top += limbs_add_mul_limb(&sum[k], coefficients[j], part, FP_LIMBS);
        }
        sum[FP_LIMBS + k] = (limb)top;
        sum[FP_LIMBS + k + 1] = (limb)(top >> LIMB_BITS);
    }
    kernel_reduce(r->limbs, sum);
}

void rns_store_scaled(fp *r, const rns *a, size_t count) {
    for (size_t i = 0; i < count; i++) {
        store_one(&r[i], &a[i]);
    }
}
