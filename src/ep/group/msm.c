/* Sums of many multiples, in variable time. */
#include "ep/group/names.h"

size_t point_msm_scratch_size(size_t count, unsigned threads) {
    (void)count, (void)threads;
    return 0;
}

bilin_status point_msm_vartime(point *r, const affine_point *p, const fr *k, size_t count,
                               void *scratch, size_t scratch_size, unsigned threads) {
    (void)scratch, (void)scratch_size, (void)threads;
    point_identity(r);
    for (size_t i = 0; i < count; i++) {
        point term;
        point_from_affine(&term, &p[i]);
        point_mul_vartime(&term, &term, &k[i]);
        point_add(r, r, &term);
    }
    return BILIN_OK;
}
