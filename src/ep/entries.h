/* The ways into src/ep/generic, for the group whose as_group.h has been included. A `member` is an
 * ep, an ep2 or a gt, and the notation is additive. */
#ifndef BILIN_EP_ENTRIES_H
#define BILIN_EP_ENTRIES_H

#include "engine/dispatch.h"

/* Call an entry as RUN(name). */
#define RUN(name) ON_ENGINE(GROUP_ENTRY(name))

ENGINE_ENTRY(void, GROUP_ENTRY(mul), (member * r, const member *p, const fr *k));
ENGINE_ENTRY(void, GROUP_ENTRY(mul_vartime), (member * r, const member *p, const fr *k));
ENGINE_ENTRY(void, GROUP_ENTRY(table_init), (member * table, const member *p));
ENGINE_ENTRY(void, GROUP_ENTRY(mul_table), (member * r, const member *table, const fr *k));

/* For p on the curve or in the cyclotomic subgroup, r is the identity exactly if p has order
 * dividing the group's. The first is fast, and valid only if GROUP_CONSTANT(HAS_FAST_CHECK). */
ENGINE_ENTRY(void, GROUP_ENTRY(check_by_endomorphism), (member * r, const member *p));
ENGINE_ENTRY(void, GROUP_ENTRY(check_by_order), (member * r, const member *p));

static inline void run_check(member *r, const member *p) {
    (GROUP_CONSTANT(HAS_FAST_CHECK) ? RUN(check_by_endomorphism) : RUN(check_by_order))(r, p);
}

#if GROUP_HAS_POINTS
ENGINE_ENTRY(void, GROUP_ENTRY(msm), (member * r, const member *p, const fr *k, size_t count));
ENGINE_ENTRY(void, GROUP_ENTRY(msm_vartime),
             (member * r, const affine_point *p, const fr *k, size_t count));
ENGINE_ENTRY(void, GROUP_ENTRY(clear_cofactor), (member * r, const member *p));
#endif

#endif
