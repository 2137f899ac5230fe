/* Proves that the group law with a point in each lane computes exactly, as group.h does for one
 * point. The jobs themselves only call that law, and take products of reduced bundles. */
#ifndef BILIN_PROVER_AVX2_LANES_H
#define BILIN_PROVER_AVX2_LANES_H

#include "bounds.h"

#include "engine/avx2/bundle_traits.h"
#include "group/on_engine/lane_law.c"

#include "engine/avx2/lanes_offer.h"

static element a, b;

static void worst_inputs(void) {
    interval_reset();
    for (element *e = &a; e != NULL; e = e == &a ? &b : NULL) {
        any_reduced(&e->x, 1);
        any_reduced(&e->y, 1);
        any_reduced(&e->z, 1);
    }
}

static void check_outputs(const char *call) {
    require_within(&a.x, 1, 1);
    require_within(&a.y, 1, 1);
    require_within(&a.z, 1, 1);
    conclude(call, interval_fault());
}

void prove(void) {
    static point scalar[BUNDLE_WIDTH];
    PROVE(element_load(&a, scalar));
    PROVE(element_store(scalar, &a));
    PROVE(element_neg(&a, &a), element_negate_lanes(&a, 1));
    PROVE(element_lookup(&a, (element[]){a, b}, 2, 0));
    PROVE(element_endomorphism(&a, &a));
    PROVE(bundle_sqr(&a.x, &a.x), bundle_mul(&a.y, &a.y, &b.y));
    if (!GROUP_CONSTANT(FITS_AVX2_LANES)) {
        return;
    }
    PROVE(element_add(&a, &a, &b));
    PROVE(double_completely(&a, &a));
    PROVE(enter_jacobian(&a, &a));
    PROVE(double_jacobian(&a));
    PROVE(add_to_jacobian(&a, &b));
    PROVE(share_jacobian_z(&a.z, &b, 1), a.x = b.x, a.y = b.y);
    PROVE(leave_jacobian(&a));
}

/* An operand with one limb too long. */
void plant_faults(void) {
    worst_inputs();
    a.x.limb[0] = lanes_mul(a.x.limb[0], lanes_all(0x1p53 / QUAD_RADIX));
    double_jacobian(&a);
    expect_fault(interval_fault(), "a result that must be exact could be rounded");
}

#endif
