/* Affine additions by the chord, with Montgomery's trick: six products each.
 *
 * For G1 and G2, the element header also defines a `slot`, which holds an affine point, and a
 * `bundle`, which holds one coordinate of BUNDLE_WIDTH points and is half as large as their slots:
 *
 *   slots_load(r, points, count)      and slot_store(point, a)
 *   bundle_load(r, coords)            and bundle_store(coords, a)
 *   bundle_gather(x, y, slots)        and bundle_scatter(slots, x, y)
 *   bundle_run(r, a, b)               r = the x of slots b, less that of slots a
 *   bundle_negate(a, wanted)          negates the lanes that are wanted
 *   bundle_add, bundle_sub            whose results are fit only to go into the products below
 *   bundle_mul(r, a, b), bundle_mul_sub(r, a, b, c) and bundle_sqr_sub(r, a, c), less c */
#include "ep/generic/element.h"

#if GROUP_HAS_POINTS

#include "ep/batch.h"

/* The work space holds a bundle for every BUNDLE_WIDTH additions, rounded up. */
STATIC_ASSERT(BUNDLE_WIDTH <= 4 && 2 * sizeof(bundle) <= BUNDLE_WIDTH * sizeof(slot), work_fits);

typedef struct {
    slot *sum[BUNDLE_WIDTH];
    const slot *first[BUNDLE_WIDTH];
    const slot *second[BUNDLE_WIDTH];
    bool subtract[BUNDLE_WIDTH];
} operands;

/* Those of bundle i. The last addition is repeated to fill the last bundle. */
static ALWAYS_INLINE void find_operands(operands *r, slot *slots, const addition *additions,
                                        size_t count, size_t i) {
    UNROLL for (size_t lane = 0; lane < BUNDLE_WIDTH; lane++) {
        const size_t index = i * BUNDLE_WIDTH + lane;
        const addition *a = &additions[index < count ? index : count - 1];
        r->sum[lane] = &slots[a->sum];
        r->first[lane] = &slots[a->first];
        r->second[lane] = &slots[a->second];
        r->subtract[lane] = a->subtract;
    }
}

/* False if any lane is 0. */
static bool invert(bundle *r, const bundle *a) {
    coord values[BUNDLE_WIDTH];
    coord inverses[BUNDLE_WIDTH];
    bundle_store(values, a);
    for (size_t lane = 0; lane < BUNDLE_WIDTH; lane++) {
        if (coord_is_zero(&values[lane])) {
            return false;
        }
    }
    coord_inv_batch(inverses, values, BUNDLE_WIDTH);
    bundle_load(r, inverses);
    return true;
}

/* `inverse` is that of the product of the runs x2 - x1 up to these, and loses these. `before` is
 * the product without them, or NULL for the first. */
static ALWAYS_INLINE void add_bundle(const operands *o, bundle *inverse, const bundle *before) {
    bundle x1, y1, x2, y2, run, slope;
    bundle_gather(&x1, &y1, o->first);
    bundle_gather(&x2, &y2, o->second);
    bundle_negate(&y2, o->subtract);
    bundle_sub(&run, &x2, &x1);
    bundle_sub(&y2, &y2, &y1);
    bundle_add(&x2, &x2, &x1);

    bundle_mul(&slope, &y2, inverse);
    if (before != NULL) {
        bundle_mul(inverse, inverse, &run);
        bundle_mul(&slope, &slope, before);
    }
    bundle_sqr_sub(&x2, &slope, &x2);
    bundle_sub(&x1, &x1, &x2);
    bundle_mul_sub(&y2, &slope, &x1, &y1);
    bundle_scatter(o->sum, &x2, &y2);
}

static bool add(void *slots, const addition *additions, size_t count, void *work) {
    const size_t bundles = (count + BUNDLE_WIDTH - 1) / BUNDLE_WIDTH;
    bundle *prefixes = work;
    operands o;
    for (size_t i = 0; i < bundles; i++) {
        find_operands(&o, slots, additions, count, i);
        bundle_run(&prefixes[i], o.first, o.second);
        if (i > 0) {
            bundle_mul(&prefixes[i], &prefixes[i], &prefixes[i - 1]);
        }
    }
    bundle inverse;
    if (!invert(&inverse, &prefixes[bundles - 1])) {
        return false;
    }
    for (size_t i = bundles; i-- > 0;) {
        find_operands(&o, slots, additions, count, i);
        add_bundle(&o, &inverse, i > 0 ? &prefixes[i - 1] : NULL);
    }
    return true;
}

static void load(void *slots, size_t first, const affine_point *p, size_t count) {
    slots_load((slot *)slots + first, p, count);
}

static void store(affine_point *r, const void *slots, size_t index) {
    slot_store(r, (const slot *)slots + index);
}

const batch_adder *ELEMENT_SYMBOL(batch_adder)(void) {
    static const batch_adder adder = {sizeof(slot), load, store, add};
    return &adder;
}

#endif
