/* Each field multiplier that this processor has: Beuchat et al. 2009, Table 2, and its pairing. */
#include "bench.h"

#include "eta/multiplier.h"

#include <string.h>

#define ROW_NAMES(name)                                                                            \
    { name, "fq_frobenius_" name, "fq_root_" name, "fq_mul_" name, "fq_inv_" name, "pp_map_" name }

static const struct {
    const char *multiplier, *frobenius, *root, *mul, *inv, *pairing;
} names[] = {ROW_NAMES("portable"), ROW_NAMES("sse2"), ROW_NAMES("avx2"), ROW_NAMES("pclmul"),
             ROW_NAMES("vpclmul")};

static void time_multiplier(const multiplier *ops) {
    size_t i = 0;
    ep p;
    gt e;
    fq *a = e.value.c; /* four dense elements, so that neighbouring repeats are independent */
    while (strcmp(names[i].multiplier, ops->name) != 0) {
        i++;
    }
    ep_generator(&p);
    pp_map(&e, &p, &p);
    BENCH(names[i].frobenius, ops->frobenius(&a[repeat % 4], &a[repeat % 4]))
    BENCH(names[i].root, ops->root(&a[repeat % 4], &a[repeat % 4]))
    BENCH(names[i].mul, fq_mul(&a[repeat % 4], &a[repeat % 4], &a[(repeat + 1) % 4]))
    BENCH(names[i].inv, fq_inv(a, a))
    BENCH(names[i].pairing, pp_map(&e, &p, &p))
}

BENCH_SUITE(multipliers) {
    for (size_t rank = 0; select_multiplier(rank); rank++) {
        time_multiplier(best_multiplier());
    }
}
