/* Beuchat et al. 2010, algorithms 28 to 30: the p^n-th power takes c w^k to c^(p^n) gamma w^k,
 * where gamma = xi^(k (p^n - 1)/6). */
#include "fpx/fp12.h"

static void frobenius_odd(fp12 *r, const fp12 *a, const fp2 gamma[5]) {
    for (int k = 0; k < 6; k++) {
        fp2_conj(FP12_AT(r, k), FP12_AT(a, k));
        if (k > 0) {
            fp2_mul(FP12_AT(r, k), FP12_AT(r, k), &gamma[k - 1]);
        }
    }
}

static void frobenius_squared(fp12 *r, const fp12 *a) {
    static const fp gamma[5] = {FROBENIUS_2};
    *FP12_AT(r, 0) = *FP12_AT(a, 0);
    for (int k = 1; k < 6; k++) {
        fp2_mul_fp(FP12_AT(r, k), FP12_AT(a, k), &gamma[k - 1]);
    }
}

void fp12_frobenius(fp12 *r, const fp12 *a, unsigned power) {
    static const fp2 gamma_1[5] = {FROBENIUS_1};
    static const fp2 gamma_3[5] = {FROBENIUS_3};
    unsigned left = power % 12;
    if (left >= 6) {
        fp12_conj(r, a);
        left -= 6;
    } else {
        *r = *a;
    }
    if (left >= 3) {
        frobenius_odd(r, r, gamma_3);
        left -= 3;
    }
    if (left == 2) {
        frobenius_squared(r, r);
    } else if (left == 1) {
        frobenius_odd(r, r, gamma_1);
    }
}
