/* A group's multiples, as an engine offers them. The notation is additive, in GT too, and values
 * cross in their public form. group/on_engine has the source that all engines share. */
#ifndef BILIN_GROUP_MULTIPLES_H
#define BILIN_GROUP_MULTIPLES_H

#include "engine/dispatch.h"
#include "group/subgroup.h"

/* r = [k]p */
typedef void multiple_function(member *r, const member *p, const fr *k);
PRIVATE multiple_function secret_multiple, public_multiple;

/* The same from a table of multiples of p. */
PRIVATE void fill_table(member *table, const member *p);
PRIVATE multiple_function table_multiple;

#if GROUP_HAS_POINTS
/* r = the sum of a few multiples. */
PRIVATE void secret_sum(point *r, const point *p, const fr *k, size_t count);
PRIVATE void public_sum(point *r, const affine_point *p, const fr *k, size_t count);
#endif

typedef struct {
    multiple_function *secret_multiple, *public_multiple, *table_multiple;
    map_function *fill_table, *check_by_endomorphism, *check_by_order;
#if GROUP_HAS_POINTS
    void (*secret_sum)(point *r, const point *p, const fr *k, size_t count);
    void (*public_sum)(point *r, const affine_point *p, const fr *k, size_t count);
    map_function *cofactor_multiple;
#endif
} multiples_offer;

extern const multiples_offer OFFER(scalar, GROUP_MULTIPLES);

/* NULL if no vector engine can serve. */
static inline const multiples_offer *vector_multiples(void) {
    RETURN_BEST_OFFER(multiples_offer, GROUP_MULTIPLES)
    return NULL;
}

#endif
