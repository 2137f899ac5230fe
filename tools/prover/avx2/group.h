/* Proves that the group law and the batched additions compute exactly on the vector engine, for
 * this curve and every input, as prove_tower.c does for the tower. It follows the group's sources.
 */
#ifndef BILIN_PROVER_AVX2_GROUP_H
#define BILIN_PROVER_AVX2_GROUP_H

static element a, b;
static bundle running, before;
static slot slots[2 * BUNDLE_WIDTH];
static operands o;

static void worst_inputs(void) {
    interval_reset();
    any_reduced(a.q, COORD_DEGREE);
    any_reduced(b.q, COORD_DEGREE);
    any_reduced(&running, 1);
    any_reduced(&before, 1);
    for (size_t side = 0; side < 2; side++) {
        bundle xy[2];
        any_reduced(xy, 2);
        for (size_t lane = 0; lane < BUNDLE_WIDTH; lane++) {
            o.first[lane] = o.sum[lane] = &slots[(1 - side) * BUNDLE_WIDTH + lane];
            o.second[lane] = &slots[BUNDLE_WIDTH + lane];
            o.subtract[lane] = lane % 2;
        }
        bundle_scatter(o.sum, &xy[0], &xy[1]);
    }
}

static void check_outputs(const char *call) {
    bundle xy[2];
    bundle_gather(&xy[0], &xy[1], o.first);
    require_within(xy, 2, 1);
    require_within(a.q, COORD_DEGREE, 1);
    require_within(&running, 1, 1);
    conclude(call, interval_fault());
}

static void law_is_exact(void) {
    static point scalar;
    PROVE(element_identity(&a));
    PROVE(element_load(&a, &scalar));
    PROVE(element_store(&scalar, &a));
    PROVE(element_neg(&a, &a));
    PROVE(element_endomorphism(&a, &a));
    PROVE(element_double(&a, &a, 1));
    PROVE(element_add(&a, &a, &b));
    PROVE(element_lookup(&a, (element[]){a, b}, 2, 0));
}

/* One bundle through the adder itself. Its steps are proved below for batches of any length. */
static void add_one_bundle(void) {
    addition additions[BUNDLE_WIDTH];
    bundle work;
    for (uint32_t i = 0; i < BUNDLE_WIDTH; i++) {
        additions[i] = (addition){i, i, BUNDLE_WIDTH + i, i % 2};
    }
    OFFER(avx2, GROUP_BATCHES).add(slots, additions, BUNDLE_WIDTH, &work);
}

static void batches_are_exact(void) {
    static affine_point scalar[2];
    bundle run;
    PROVE(slots_load(slots, scalar, 2));
    PROVE(slot_store(scalar, slots));
    PROVE(bundle_load(&running, (coord *)scalar));

    /* The first product of a batch is a run itself. */
    coord stored[BUNDLE_WIDTH];
    PROVE(bundle_run(&run, o.first, o.second), bundle_store(stored, &run));
    PROVE(bundle_run(&run, o.first, o.second), bundle_add(&before, &before, &running),
          bundle_mul(&running, &run, &before));
    PROVE(any_reduced(&run, 1), bundle_sub(&before, &before, &run),
          add_bundle(&o, &running, &before));
    PROVE(add_bundle(&o, &running, NULL));
    PROVE(double_bundle(&o, &running, &before));
    PROVE(double_bundle(&o, &running, NULL));
    PROVE(add_one_bundle());
}

void prove(void) {
    law_is_exact();
    batches_are_exact();
}

/* An operand with one limb too long. */
void plant_faults(void) {
    worst_inputs();
    b.q->limb[0] = lanes_mul(b.q->limb[0], lanes_all(0x1p53 / QUAD_RADIX));
    element_add(&a, &a, &b);
    expect_fault(interval_fault(), "a result that must be exact could be rounded");
}

#endif
