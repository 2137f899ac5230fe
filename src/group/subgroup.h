/* Telling the subgroup of order r from the rest, and getting into it. In lanes, r and p are arrays
 * with an entry for each. */
#ifndef BILIN_GROUP_SUBGROUP_H
#define BILIN_GROUP_SUBGROUP_H

#include "group/traits.h"

/* For p on the curve or in the cyclotomic subgroup, r is the identity exactly if p is in the group.
 * The first is fast, but is not valid on every curve. */
typedef void map_function(member *r, const member *p);
PRIVATE map_function check_by_endomorphism, check_by_order;

#if GROUP_CONSTANT(HAS_FAST_CHECK)
#define SUBGROUP_CHECK check_by_endomorphism
#else
#define SUBGROUP_CHECK check_by_order
#endif

#if GROUP_HAS_POINTS
PRIVATE map_function cofactor_multiple;
#endif

#endif
