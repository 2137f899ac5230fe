/* The jobs of group/lanes.h. */
#include "group/on_engine/lane_element.h"

#include "arch/field.h"
#include "family/groups.h"
#include "fp/root.h"
#include "group/lanes.h"
#include "group/on_engine/comb.h"
#include "group/subgroup.h"

#if GROUP_IS_G1
/* Each product waits for the last of its bundle, so the bundles take turns. */
static void root_powers(fp *r, const fp *a, size_t count) {
    enum { MAX_BUNDLES = MAX_RATIOS / BUNDLE_WIDTH };
    static const power_window windows[] = {FIELD_ROOT_WINDOWS};
    const size_t bundles = MAX_BUNDLES > 1 ? (count + BUNDLE_WIDTH - 1) / BUNDLE_WIDTH : 1;
    bundle odd_powers[MAX_BUNDLES][FIELD_ROOT_ODD_POWERS];
    bundle power[MAX_BUNDLES];
    for (size_t k = 0; k < bundles; k++) {
        bundle_load(&odd_powers[k][0], &a[k * BUNDLE_WIDTH]);
        bundle_sqr(&power[k], &odd_powers[k][0]);
        for (size_t i = 1; i < FIELD_ROOT_ODD_POWERS; i++) {
            bundle_mul(&odd_powers[k][i], &odd_powers[k][i - 1], &power[k]);
        }
        power[k] = odd_powers[k][windows[0].digit / 2];
    }
    for (const power_window *w = windows + 1; w < windows + COUNT_OF(windows); w++) {
        for (unsigned i = 0; i < w->squarings; i++) {
            for (size_t k = 0; k < bundles; k++) {
                bundle_sqr(&power[k], &power[k]);
            }
        }
        for (size_t k = 0; w->digit != 0 && k < bundles; k++) {
            bundle_mul(&power[k], &power[k], &odd_powers[k][w->digit / 2]);
        }
    }
    for (size_t k = 0; k < bundles; k++) {
        bundle_store(&r[k * BUNDLE_WIDTH], &power[k]);
    }
}
#endif

#if PSI_IS_SEED_ON_GROUP
static void seed_multiples(point *r, const point *p) {
    element a;
    element_load(&a, p);
    element_mul_seed(&a, &a);
    element_store(r, &a);
}
#endif

typedef limb split_scalars[BUNDLE_WIDTH][GROUP_PARTS * PART_LIMBS];

enum { ALL_LANES = (1 << BUNDLE_WIDTH) - 1 };

typedef struct {
    split_scalars parts;
    element table[COMB_SIZE];
} combs;

static void combs_init(combs *c, const point *p, const fr *k) {
    element base;
    for (size_t lane = 0; lane < BUNDLE_WIDTH; lane++) {
        split_odd(c->parts[lane], &k[lane]);
    }
    element_load(&base, p);
    comb_fill(c->table, &base);
}

typedef void lookup_function(element *r, const element *table, size_t count, limb index);

static void combs_column(element *r, const combs *c, size_t column, lookup_function *look_up) {
    limb index = 0;
    unsigned plus = 0;
    for (unsigned lane = 0; lane < BUNDLE_WIDTH; lane++) {
        const limb signs = comb_signs(c->parts[lane], column);
        index |= entry_for(signs, TEETH) << (INDEX_BITS * lane);
        plus |= (unsigned)(signs >> (TEETH - 1)) << lane;
    }
    look_up(r, c->table, COMB_SIZE, index);
    element_negate_lanes(r, plus ^ ALL_LANES);
}

static void secret_multiples(point *r, const point *p, const fr *k) {
    combs c;
    element sum;
    element term;
    combs_init(&c, p, k);
    combs_column(&sum, &c, COLUMNS - 1, element_lookup);
    for (size_t column = COLUMNS - 1; column-- > 0;) {
        combs_column(&term, &c, column, element_lookup);
        element_double(&sum, &sum, STRIDE);
        element_add(&sum, &sum, &term);
    }
    element_store(r, &sum);
    bilin_wipe(&c, sizeof c);
    bilin_wipe(&term, sizeof term);
}

static void public_multiples(point *r, const point *p, const fr *k) {
    combs c;
    element sum;
    element term;
    bundle z;
    combs_init(&c, p, k);
    share_jacobian_z(&z, c.table, COMB_SIZE);
    bundle_one(&sum.z);
    combs_column(&sum, &c, COLUMNS - 1, lookup_without_z);
    for (size_t column = COLUMNS - 1; column-- > 0;) {
        combs_column(&term, &c, column, lookup_without_z);
        for (unsigned i = 0; i < STRIDE; i++) {
            double_jacobian(&sum);
        }
        add_to_jacobian(&sum, &term);
    }
    bundle_mul(&sum.z, &sum.z, &z);
    leave_jacobian(&sum);
    element_store(r, &sum);
}

static void table_multiples(point *r, const point *table, const fr *k) {
    split_scalars parts;
    point entries[BUNDLE_WIDTH];
    element sum;
    element term;
    for (size_t lane = 0; lane < BUNDLE_WIDTH; lane++) {
        split_odd(parts[lane], &k[lane]);
    }
    element_identity(&sum);
    for (size_t j = GROUP_PARTS; j-- > 0;) {
        for (size_t row = 0; row < ROWS; row++) {
            unsigned plus = 0;
            for (unsigned lane = 0; lane < BUNDLE_WIDTH; lane++) {
                const limb signs = signs_of(parts[lane], j, row, TABLE_WINDOW);
                table_entry(&entries[lane], &table[row * ROW_SIZE], signs);
                plus |= (unsigned)(signs >> (TABLE_WINDOW - 1)) << lane;
            }
            element_load(&term, entries);
            element_negate_lanes(&term, plus ^ ALL_LANES);
            element_add(&sum, &sum, &term);
        }
        if (j > 0) {
            element_endomorphism(&sum, &sum);
        }
    }
    element_store(r, &sum);
    bilin_wipe(parts, sizeof parts);
    bilin_wipe(entries, sizeof entries);
    bilin_wipe(&term, sizeof term);
}

/* Lanes cannot skip different digits, so the windows are fixed. */
static void short_multiples(point *r, const point *p, const limb *k, unsigned bits) {
    enum { WINDOW = 4, LARGEST = 1 << (WINDOW - 1) };
    element table[LARGEST + 1];
    element sum;
    element term;
    element_identity(&table[0]);
    element_load(&table[1], p);
    for (size_t i = 2; i <= LARGEST; i++) {
        element_double(&table[i], &table[(i + 1) / 2], 1);
        if (i % 2 == 1) {
            element_sub(&table[i], &table[i], &table[1]);
        }
    }
    for (size_t window = bits / WINDOW + 1; window-- > 0;) {
        limb index = 0;
        unsigned minus = 0;
        for (unsigned lane = 0; lane < BUNDLE_WIDTH; lane++) {
            const int32_t digit = booth_digit(&k[lane * FR_LIMBS], FR_LIMBS, window, WINDOW);
            index |= (limb)(digit < 0 ? -digit : digit) << (INDEX_BITS * lane);
            minus |= (unsigned)(digit < 0) << lane;
        }
        element_lookup(&term, table, COUNT_OF(table), index);
        element_negate_lanes(&term, minus);
        if (window == bits / WINDOW) {
            sum = term;
        } else {
            element_double(&sum, &sum, WINDOW);
            element_add(&sum, &sum, &term);
        }
    }
    element_store(r, &sum);
}

static void column_sums(point *r, const affine_point *p, size_t rounds) {
    element sum;
    element term;
    element_identity(&sum);
    for (size_t round = 0; round < rounds; round++) {
        for (size_t lane = 0; lane < BUNDLE_WIDTH; lane++) {
            point_from_affine(&r[lane], p++);
        }
        element_load(&term, r);
        element_add(&sum, &sum, &term);
    }
    element_store(r, &sum);
}

/* With two lanes, only the Jacobian doublings of the maps beat one point that fills a vector. */
#define IF_WIDE(function) (BUNDLE_WIDTH > 2 ? (function) : NULL)

const lanes_offer OFFER(ENGINE, GROUP_LANES) = {
    .width = BUNDLE_WIDTH,
    .fewest = FEWEST_JOBS,
    .check_each = GROUP_CONSTANT(HAS_COFACTOR) ? SUBGROUP_CHECK : NULL,
    .clear_each = GROUP_CONSTANT(HAS_COFACTOR) ? cofactor_multiple : NULL,
#if GROUP_IS_G1
    .root_powers = root_powers,
#endif
#if PSI_IS_SEED_ON_GROUP
    .seed_multiples = seed_multiples,
#endif
    .secret_multiples = IF_WIDE(secret_multiples),
    .public_multiples = IF_WIDE(public_multiples),
    .table_multiples = IF_WIDE(table_multiples),
    .short_multiples = IF_WIDE(short_multiples),
    .column_sums = IF_WIDE(column_sums),
};
