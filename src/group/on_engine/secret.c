/* Multiples by secret scalars, by the methods of comb.h. */
#include "engine/element.h"
#include "group/multiples.h"
#include "group/on_engine/comb.h"

#if GROUP_HAS_POINTS
#include "group/zeros.h"
#endif

/* r = both[1] if the highest sign is plus, and otherwise its opposite. */
static void apply_sign(element *r, element both[2], limb signs, unsigned width) {
    element_neg(&both[0], &both[1]);
    element_lookup(r, both, 2, signs >> (width - 1));
}

/* ---- Any point ---- */

typedef struct {
    element table[COMB_SIZE];
    limb parts[GROUP_PARTS * PART_LIMBS];
} comb;

static NEVER_INLINE void comb_init(comb *c, const member *p, const fr *k) {
    element base;
    element_load(&base, p);
    comb_fill(c->table, &base);
    split_odd(c->parts, k);
}

static void comb_entry(element *r, const comb *c, size_t first_part, size_t column) {
    const limb signs = comb_signs(&c->parts[first_part * PART_LIMBS], column);
    element both[2];
    element_lookup(&both[1], c->table, COMB_SIZE, entry_for(signs, TEETH));
    apply_sign(r, both, signs, TEETH);
}

/* Horner's rule in psi^4 lets the table serve any number of parts, four at a time. */
static void comb_column(element *r, const comb *c, size_t column) {
    comb_entry(r, c, GROUP_PARTS - COMB_PARTS, column);
#if GROUP_PARTS > 4
    for (size_t done = GROUP_PARTS - COMB_PARTS; done > 0; done -= COMB_PARTS) {
        element entry;
        comb_entry(&entry, c, done - COMB_PARTS, column);
        element_endomorphism_4(r, r);
        element_add(r, r, &entry);
    }
#endif
}

/* r = the sum of count >= 1 multiples, which share their doublings. It wipes the combs. */
static void comb_sum(element *r, comb *combs, size_t count) {
    element term;
    comb_column(r, &combs[0], COLUMNS - 1);
    for (size_t column = COLUMNS; column-- > 0;) {
        for (size_t i = column == COLUMNS - 1; i < count; i++) {
            comb_column(&term, &combs[i], column);
            element_add(r, r, &term);
        }
        if (column > 0) {
            element_double(r, r, STRIDE);
        }
    }
    bilin_wipe(combs, count * sizeof *combs);
    bilin_wipe(&term, sizeof term);
}

void secret_multiple(member *r, const member *p, const fr *k) {
    comb c;
    element sum;
    comb_init(&c, p, k);
    comb_sum(&sum, &c, 1);
    element_store(r, &sum);
}

#if GROUP_HAS_POINTS

/* How many terms share their doublings. Short fields have the least stack, and vectors as wide as
 * any. A symmetric curve has one part, but the longest points. */
enum {
    BATCH_PARTS = FP_BITS <= 256 ? 20 : 24,
    COMB_BATCH = __STDC_HOSTED__ ? BATCH_PARTS / (CURVE_IS_SYMMETRIC ? 4 : GROUP_PARTS) : 1
};

void secret_sum(member *r, const member *p, const fr *k, size_t count) {
    element total;
    element_identity(&total);
    for (size_t done = 0; done < count;) {
        comb combs[COMB_BATCH];
        size_t n = 0;
        for (; n < COMB_BATCH && done < count; n++, done++) {
            point term;
            point_replace_zeros(&term, &p[done]);
            comb_init(&combs[n], &term, &k[done]);
        }
        element sum;
        comb_sum(&sum, combs, n);
        element_add(&total, &total, &sum);
    }
    element_store(r, &total);
}

#endif

/* ---- A fixed point ---- */

void fill_table(member *table, const member *p) {
    element base;
    element_load(&base, p);
    for (size_t row = 0; row < ROWS; row++) {
        element step;
        element multiple = base;
        element_double(&step, &base, 1);
        element_store(table++, &multiple);
        for (size_t i = 1; i < ROW_SIZE; i++) {
            element_add(&multiple, &multiple, &step);
            element_store(table++, &multiple);
        }
        element_add(&base, &base, &multiple);
    }
}

static void table_term(element *r, const member *row, limb signs) {
    member entry;
    element both[2];
    table_entry(&entry, row, signs);
    element_load(&both[1], &entry);
    apply_sign(r, both, signs, TABLE_WINDOW);
}

/* Horner's rule in lambda lets one table serve every part. */
void table_multiple(member *r, const member *table, const fr *k) {
    limb parts[GROUP_PARTS * PART_LIMBS];
    element sum;
    element term;
    split_odd(parts, k);
    element_identity(&sum);
    for (size_t j = GROUP_PARTS; j-- > 0;) {
        for (size_t row = 0; row < ROWS; row++) {
            table_term(&term, &table[row * ROW_SIZE], signs_of(parts, j, row, TABLE_WINDOW));
            element_add(&sum, &sum, &term);
        }
        if (j > 0) {
            element_endomorphism(&sum, &sum);
        }
    }
    element_store(r, &sum);
    bilin_wipe(parts, sizeof parts);
    bilin_wipe(&term, sizeof term);
}
