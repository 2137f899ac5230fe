/* Portable C against assembly at this curve's size, as in Acar et al.'s table 1. */
#include "bench.h"

#include "arch/kernels.h"
#include "curve.h"

/* arm.cmake compiles the portable kernels under these names. */
#define IN_C(name) BENCH_SYMBOL(BENCH_CURVE, portable_kernel_##name)
#define IN_ASSEMBLY(name) kernel_##name

void IN_C(add)(limb *r, const limb *a, const limb *b);
void IN_C(sub)(limb *r, const limb *a, const limb *b);
void IN_C(mul)(limb *r, const limb *a, const limb *b);
void IN_C(sqr)(limb *r, const limb *a);
void IN_C(mul_wide)(limb *w, const limb *a, const limb *b);
void IN_C(reduce)(limb *r, const limb *w);

#define KERNEL_ROWS(prefix, KERNEL)                                                                \
    BENCH(prefix "_add", KERNEL(add)(a.limbs, a.limbs, b.limbs))                                   \
    BENCH(prefix "_sub", KERNEL(sub)(a.limbs, a.limbs, b.limbs))                                   \
    BENCH(prefix "_mul", KERNEL(mul)(a.limbs, a.limbs, b.limbs))                                   \
    BENCH(prefix "_sqr", KERNEL(sqr)(a.limbs, a.limbs))                                            \
    BENCH(prefix "_mul_wide", KERNEL(mul_wide)(wide, a.limbs, b.limbs))                            \
    BENCH(prefix "_reduce", KERNEL(reduce)(a.limbs, wide))

BENCH_SUITE(montgomery) {
    fp a;
    fp b;
    limb wide[FIELD_WIDE_LIMBS] = {0};
    bench_require(fp_random(&a, bench_random, NULL) == BILIN_OK &&
                  fp_random(&b, bench_random, NULL) == BILIN_OK);
    KERNEL_ROWS("c", IN_C)
    KERNEL_ROWS("assembly", IN_ASSEMBLY)
}
