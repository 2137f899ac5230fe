/* One vector of each coefficient of a coordinate, and of a sum of their products. A coordinate is
 * in the field of the instance's group, or else in the twist's. slice2.h says what each name does.
 */
#ifndef BILIN_ENGINE_IFMA_SLICEX_H
#define BILIN_ENGINE_IFMA_SLICEX_H

#include "engine/ifma/slice2.h"

#ifdef COORD_DEGREE
#define SLICEX_DEGREE COORD_DEGREE
#else
#define SLICEX_DEGREE TWIST_DEGREE
#endif

#if SLICEX_DEGREE > 2
#include "engine/ifma/high/slicex.h"
#else
typedef slice2 slicex;
typedef wide2 widex;

#define slicex_real slice2_real
#define slicex_add slice2_add
#define slicex_times slice2_times
#define slicex_mul slice2_mul
#define slicex_sqr slice2_sqr
#define slicex_dot slice2_dot
#define slicex_scale slice2_scale
#define slicex_scale_add slice2_scale_add
#define widex_add wide2_add
#define widex_sub wide2_sub
#define widex_add_times wide2_add_times
#define widex_times wide2_times
#define widex_times_small wide2_times_small

static LANES_INLINE slicex slicex_of(const rns *a, size_t s) {
    return SLICEX_DEGREE == 2 ? slice2_of(a, s) : slice2_real(slice_of(a, s));
}

static LANES_INLINE void widex_put(rns_sum *r, size_t s, widex a) {
    if (SLICEX_DEGREE == 2) {
        wide2_put(r, s, a);
    } else {
        wide_put(r, s, a.re);
    }
}

/* rns_load_scaled and rns_store_scaled, for `count` whole coordinates. */
static inline void coords_load_scaled(rns *r, const void *a, size_t count) {
    rns_load_scaled(r, a, count * SLICEX_DEGREE);
}

static inline void coords_store_scaled(void *r, const rns *a, size_t count) {
    rns_store_scaled(r, a, count * SLICEX_DEGREE);
}
#endif

#endif
