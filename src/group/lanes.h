/* Separate jobs on points, one in each lane, as an engine offers them. The scalar engine offers
 * none: its callers loop over single points. */
#ifndef BILIN_GROUP_LANES_H
#define BILIN_GROUP_LANES_H

#include "engine/dispatch.h"
#include "group/blocks.h"
#include "group/point.h"

/* Whether the group is the kernel of u - psi, on a curve over Fp2. */
#if defined(FAMILY_BLS) && GROUP_IS_G2 && COORD_DEGREE == 2 && G2_HAS_FAST_CHECK
#define PSI_IS_SEED_ON_GROUP 1
#else
#define PSI_IS_SEED_ON_GROUP 0
#endif

/* Every array has `width` entries, and r may be p. Points are as the complete formulas have them
 * (group/zeros.h). The two maps take Jacobian multiples, which also fail on the identity, and may
 * on other points of small order. */
typedef struct {
    size_t width;  /* it divides BLOCK */
    size_t fewest; /* jobs, below which single calls are sooner */

    /* As SUBGROUP_CHECK and cofactor_multiple of group/subgroup.h */
    void (*check_each)(point *r, const point *p);
    void (*clear_each)(point *r, const point *p);

    /* r = a^((t - 1)/2), as in fp/root.h, for the first `count` of MAX_RATIOS elements. Only G1's
     * offer has it. */
    void (*root_powers)(fp *r, const fp *a, size_t count);

    /* r = [u]p, where p has Z = 1 and may lie on a curve with any b. A result whose Z is 0 may be
     * wrong. The offer has it if PSI_IS_SEED_ON_GROUP. */
    void (*seed_multiples)(point *r, const point *p);

    /* The rest are NULL if the lanes are too few to beat single calls. */
    void (*secret_multiples)(point *r, const point *p, const fr *k);
    void (*table_multiples)(point *r, const point *table, const fr *k);

    /* For public scalars. A result whose Z is 0 may be wrong. */
    void (*public_multiples)(point *r, const point *p, const fr *k);

    /* For public integers of FR_LIMBS limbs that are below 2^bits, where bits < FR_BITS - 4. */
    void (*short_multiples)(point *r, const point *p, const limb *k, unsigned bits);

    /* r[i] = the sum of p[i + j width] for j < rounds. */
    void (*column_sums)(point *r, const affine_point *p, size_t rounds);
} lanes_offer;

/* NULL if no vector engine can serve, or if a block is too short for one. */
static inline const lanes_offer *vector_lanes(void) {
    if (BLOCK > 1) {
        RETURN_BEST_OFFER(lanes_offer, GROUP_LANES)
    }
    return NULL;
}

/* How many of `count` jobs the lanes should take next; 0 if single calls are sooner. */
static inline size_t lanes_share(const lanes_offer *offer, size_t count) {
    if (offer == NULL || count < offer->fewest) {
        return 0;
    }
    return lesser(count, offer->width);
}

#endif
