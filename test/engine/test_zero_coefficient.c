/* Decompression has a second formula for a cyclotomic element whose coefficient of w is zero.
 * Chance never finds one, so they are built here. The names are those of fpx/cyclotomic.c. */
#include "arch/cpu.h"
#include "engine/engine.h"
#include "fpx/fp12.h"
#include "prime/support/sample.h"

enum { G0 = 0, G1 = 3, G2 = 1, G3 = 4, G4 = 2, G5 = 5 };

static fp2 times(fp2 a, fp2 b) {
    fp2_mul(&a, &a, &b);
    return a;
}

static fp2 over(fp2 a, fp2 b) {
    fp2_inv(&b, &b);
    return times(a, b);
}

static fp2 plus(fp2 a, fp2 b) {
    fp2_add(&a, &a, &b);
    return a;
}

static fp2 small(int c0, int c1) {
    fp2 r;
    fp_from_int(&r.c[0], c0);
    fp_from_int(&r.c[1], c1);
    return r;
}

/* With g2 = 0 and t = g5/g4, the relations of Granger and Scott come down to 1 + 3 xi t^2 = xi k^3
 * for some k. Then with m = xi t^2 + 3: g4 = 2k/m, g3 = g4^2 m/2 and g1 = 4t/m. */
static fp12 with_zero_g2(void) {
    const fp2 xi = small(FP2_XI0, FP2_XI1);
    fp2 k;
    fp2 t;
    do {
        assert_int_equal(fp_random(&k.c[0], seeded_random, NULL), BILIN_OK);
        assert_int_equal(fp_random(&k.c[1], seeded_random, NULL), BILIN_OK);
        t = over(plus(times(xi, times(k, times(k, k))), small(-1, 0)), times(small(3, 0), xi));
    } while (fp2_sqrt(&t, &t) != BILIN_OK);
    const fp2 m = plus(times(xi, times(t, t)), small(3, 0));
    const fp2 g4 = over(plus(k, k), m);
    const fp2 g3 = times(g4, k);
    const fp2 g1 = over(times(small(4, 0), t), m);
    const fp2 sum = plus(times(plus(g1, g1), g1), times(small(-3, 0), times(g3, g4)));

    fp12 r;
    *FP12_AT(&r, G0) = plus(times(xi, sum), small(1, 0));
    *FP12_AT(&r, G1) = g1;
    *FP12_AT(&r, G2) = small(0, 0);
    *FP12_AT(&r, G3) = g3;
    *FP12_AT(&r, G4) = g4;
    *FP12_AT(&r, G5) = times(t, g4);
    return r;
}

/* a^(p^4 - p^2 + 1) = 1 */
static void assert_cyclotomic(const fp12 *a) {
    fp12 left;
    fp12 right;
    fp12_frobenius(&left, a, 4);
    fp12_mul(&left, &left, a);
    fp12_frobenius(&right, a, 2);
    assert_true(fp12_equal(&left, &right) && !fp12_is_zero(a));
}

static void assert_holds(const engine_fp12 *a, const fp12 *expected) {
    fp12 value;
    engine_store(&value, a);
    assert_true(fp12_equal(&value, expected));
}

/* The rare element stands at each place in a batch, among ordinary ones. */
static void decompression_restores_it(void **state) {
    (void)state;
    for (size_t round = 0; round < 4 * CYCLOTOMIC_BATCH; round++) {
        fp12 whole[CYCLOTOMIC_BATCH];
        engine_fp12 batch[CYCLOTOMIC_BATCH];
        for (size_t i = 0; i < CYCLOTOMIC_BATCH; i++) {
            sample_cyclotomic(&whole[i]);
            if (i == round % CYCLOTOMIC_BATCH) {
                whole[i] = with_zero_g2();
            }
            assert_cyclotomic(&whole[i]);
            fp12 compressed = whole[i];
            sample_awkward(FP12_AT(&compressed, G0));
            sample_awkward(FP12_AT(&compressed, G1));
            engine_load(&batch[i], &compressed);
        }
        engine_decompress(batch, CYCLOTOMIC_BATCH);
        for (size_t i = 0; i < CYCLOTOMIC_BATCH; i++) {
            assert_holds(&batch[i], &whole[i]);
        }
    }
}

static void its_square_is_the_plain_one(void **state) {
    (void)state;
    for (int round = rounds(8); round > 0; round--) {
        fp12 a = with_zero_g2();
        engine_fp12 element;
        engine_fp12 square;
        engine_load(&element, &a);
        fp12_mul(&a, &a, &a);
        engine_sqr_cyclotomic(&square, &element);
        assert_holds(&square, &a);
        engine_sqr_compressed(&square, &element, 1);
        engine_decompress(&square, 1);
        assert_holds(&square, &a);
    }
}

int main(void) {
#if defined(BILIN_LANES_HEADER) && defined(BILIN_RUNTIME_DISPATCH)
    if (!cpu_has(CPU_AVX2)) {
        return 77;
    }
#endif
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(decompression_restores_it),
        cmocka_unit_test(its_square_is_the_plain_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
