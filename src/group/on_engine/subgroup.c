/* An addition can fail only outside the subgroup, and then leaves (0 : 0 : 0), which the caller
 * must refuse. */
#include "group/subgroup.h"

#include "family/groups.h"

void check_by_order(member *r, const member *p) {
    static const limb order[FR_LIMBS] = {FR_MODULUS};
    element a;
    element_load(&a, p);
    element_mul_public(&a, &a, order, FR_BITS);
    element_store(r, &a);
}

void check_by_endomorphism(member *r, const member *p) {
    element a;
    element_load(&a, p);
    apply_subgroup_relation(&a);
    element_store(r, &a);
}

#if GROUP_HAS_POINTS

void cofactor_multiple(member *r, const member *p) {
    element a;
    element_load(&a, p);
    clear_cofactor(&a);
    element_store(r, &a);
}

#endif
