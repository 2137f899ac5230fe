/* The fields, from Fr to Fp12. Each operation waits for the one before it. */
#include "bench.h"

#include "fpx/cyclotomic.h"
#include "fpx/line.h"

#define FIELD_ROWS(field, a, b)                                                                    \
    BENCH(#field "_add", field##_add(a, a, b))                                                     \
    BENCH(#field "_sub", field##_sub(a, a, b))                                                     \
    BENCH(#field "_mul", field##_mul(a, a, b))                                                     \
    BENCH(#field "_sqr", field##_sqr(a, a))                                                        \
    BENCH(#field "_inv", field##_inv(a, a))

static void randomize(fp12 *a) {
    for (int k = 0; k < 6; k++) {
        bench_require(fp_random(&FP12_AT(a, k)->c[0], bench_random, NULL) == BILIN_OK &&
                      fp_random(&FP12_AT(a, k)->c[1], bench_random, NULL) == BILIN_OK);
    }
}

static void fr_rows(void) {
    fr a;
    fr b;
    bench_require(fr_random(&a, bench_random, NULL) == BILIN_OK &&
                  fr_random(&b, bench_random, NULL) == BILIN_OK);
    FIELD_ROWS(fr, &a, &b)
}

static void fp_rows(fp *a, const fp *b) {
    limb wide[FIELD_WIDE_LIMBS] = {0};
    FIELD_ROWS(fp, a, b)
    BENCH("fp_mul_wide", kernel_mul_wide(wide, a->limbs, b->limbs))
    BENCH("fp_reduce", kernel_reduce(a->limbs, wide))
}

static void fp2_rows(fp2 *a, const fp2 *b) {
    fp2_wide wide;
    fp2_mul_wide(&wide, a, b);
    FIELD_ROWS(fp2, a, b)
    BENCH("fp2_mul_xi", fp2_mul_xi(a, a))
    BENCH("fp2_mul_wide", fp2_mul_wide(&wide, a, b))
    BENCH("fp2_sqr_wide", fp2_sqr_wide(&wide, a))
    BENCH("fp2_reduce", fp2_reduce(a, &wide))
}

static void fp6_rows(fp6 *a, const fp6 *b) {
    FIELD_ROWS(fp6, a, b)
}

static void fp12_rows(fp12 *a, const fp12 *b) {
    FIELD_ROWS(fp12, a, b)
}

static void special_fp12_rows(fp12 *a, const fp12 *b) {
    const fp12_line l = {b->c[0].c[0], b->c[0].c[1], b->c[0].c[2]};
    BENCH("fp12_frobenius", fp12_frobenius(a, a, 1))
    BENCH("fp12_mul_line", fp12_mul_line(a, &l))
    BENCH("fp12_mul_lines", fp12_mul_lines(a, &l, &l))
    BENCH("fp12_mul_unit_line", fp12_mul_unit_line(a, &l.x, &l.constant))
    BENCH("fp12_sqr_cyclotomic", fp12_sqr_cyclotomic(a, a))
    BENCH("fp12_sqr_compressed", fp12_sqr_compressed(a, a))
    BENCH("fp12_decompress", fp12_decompress(a, 1))
}

BENCH_SUITE(fields) {
    fp12 a;
    fp12 b;
    randomize(&a);
    randomize(&b);
    bench_set_engine(engine_name());

    fr_rows();
    fp_rows(&a.c[0].c[0].c[0], &b.c[0].c[0].c[0]);
    fp2_rows(&a.c[0].c[0], &b.c[0].c[0]);
    fp6_rows(&a.c[0], &b.c[0]);
    fp12_rows(&a, &b);
    special_fp12_rows(&a, &b);
}
