/* Multiples, powers and subgroup checks in G1, G2 and GT, and sums of multiples. */
#include "bench.h"

#include <stdlib.h>

#include "curve.h"

/* Rows cycle through this many scalars, so that no branch can be learnt. */
enum { SCALARS = 64, FEW = 8 };

static fr k[SCALARS];

#define NEXT_SCALAR (&k[repeat % SCALARS])

#define POINT_ROWS(T)                                                                              \
    static void T##_rows(void) {                                                                   \
        static T##_table table;                                                                    \
        static T p[SCALARS];                                                                       \
        static T##_affine affine[SCALARS];                                                         \
        T r;                                                                                       \
        T##_generator(&r);                                                                         \
        for (size_t i = 0; i < SCALARS; i++) {                                                     \
            T##_double(&p[i], i > 0 ? &p[i - 1] : &r);                                             \
        }                                                                                          \
        T##_to_affine(affine, p);                                                                  \
        if (bench_wants(#T "_mul_table")) {                                                        \
            T##_table_init(&table, p);                                                             \
        }                                                                                          \
        BENCH(#T "_add", T##_add(&r, &r, p))                                                       \
        BENCH(#T "_add_affine", T##_add_affine(&r, &r, affine))                                    \
        BENCH(#T "_double", T##_double(&r, &r))                                                    \
        BENCH_EACH(#T "_to_affine_batch_64", SCALARS, T##_to_affine_batch(affine, p, SCALARS))     \
        BENCH(#T "_mul", T##_mul(&r, p, NEXT_SCALAR))                                              \
        BENCH(#T "_mul_vartime", T##_mul_vartime(&r, p, NEXT_SCALAR))                              \
        BENCH(#T "_mul_table", T##_mul_table(&r, &table, NEXT_SCALAR))                             \
        BENCH(#T "_table_init", T##_table_init(&table, p))                                         \
        BENCH(#T "_is_in_subgroup", bench_require(T##_is_in_subgroup(p)))                          \
        BENCH_EACH(#T "_msm_8", FEW, T##_msm(&r, p, k, FEW))                                       \
    }

POINT_ROWS(ep)
POINT_ROWS(ep2)

static void gt_rows(void) {
    static gt_table table;
    gt a;
    gt r;
    gt_generator(&a);
    if (bench_wants("gt_pow_table")) {
        gt_table_init(&table, &a);
    }
    BENCH("gt_pow", gt_pow(&r, &a, NEXT_SCALAR))
    BENCH("gt_pow_vartime", gt_pow_vartime(&r, &a, NEXT_SCALAR))
    BENCH("gt_pow_table", gt_pow_table(&r, &table, NEXT_SCALAR))
    BENCH("gt_table_init", gt_table_init(&table, &a))
    BENCH("gt_is_in_subgroup", bench_require(gt_is_in_subgroup(&a)))
}

/* The time for each term. Each point is the generator plus twice the last, so that no two sums in
 * a bucket meet by chance. A row is left out if there is no memory for it. */
#define MSM_ROW(T)                                                                                 \
    static void T##_msm_row(const char *name, size_t count, unsigned threads) {                    \
        if (!bench_wants(name) || (threads > 1 && !bilin_has_threads())) {                         \
            return;                                                                                \
        }                                                                                          \
        const size_t size = T##_msm_scratch_size(count, threads);                                  \
        T##_affine *points = malloc(count * sizeof *points);                                       \
        fr *scalars = malloc(count * sizeof *scalars);                                             \
        void *scratch = malloc(size + 1);                                                          \
        if (points != NULL && scalars != NULL && scratch != NULL) {                                \
            T g, r, batch[FEW];                                                                    \
            T##_generator(&g);                                                                     \
            T##_mul(&r, &g, k);                                                                    \
            for (size_t i = 0; i < count; i++) {                                                   \
                T##_double(&r, &r);                                                                \
                T##_add(&r, &r, &g);                                                               \
                batch[i % FEW] = r;                                                                \
                if (i % FEW == FEW - 1) {                                                          \
                    T##_to_affine_batch(&points[i + 1 - FEW], batch, FEW);                         \
                }                                                                                  \
                bench_require(fr_random(&scalars[i], bench_random, NULL) == BILIN_OK);             \
            }                                                                                      \
            BENCH_EACH(name, count,                                                                \
                       bench_require(T##_msm_vartime(&r, points, scalars, count, scratch, size,    \
                                                     threads) == BILIN_OK))                        \
        }                                                                                          \
        free(points);                                                                              \
        free(scalars);                                                                             \
        free(scratch);                                                                             \
    }

MSM_ROW(ep)
MSM_ROW(ep2)

BENCH_SUITE(groups) {
    for (size_t i = 0; i < SCALARS; i++) {
        bench_require(fr_random(&k[i], bench_random, NULL) == BILIN_OK);
    }
    ep_rows();
    ep2_rows();
    gt_rows();
    ep_msm_row("ep_msm_vartime_16", 16, 1);
    ep_msm_row("ep_msm_vartime_64", 64, 1);
    ep_msm_row("ep_msm_vartime_4096", 4096, 1);
    ep_msm_row("ep_msm_vartime_65536", 65536, 1);
    ep_msm_row("ep_msm_vartime_65536_two_threads", 65536, 2);
    if (bench_wants("1048576") && !bench_wants("ep_msm_vartime_")) { /* too slow unless named */
        ep_msm_row("ep_msm_vartime_1048576", 1048576, 1);
    }
    ep2_msm_row("ep2_msm_vartime_64", 64, 1);
    ep2_msm_row("ep2_msm_vartime_4096", 4096, 1);
}
