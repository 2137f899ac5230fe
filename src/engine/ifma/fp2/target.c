/* Fp2 as the target field of a symmetric curve, with the lines of fpx/degree/2.h. */
#include "engine/tower.h"

#include "engine/ifma/slice2.h"

void engine_load(engine_target *r, const fp2 *a) {
    rns_load_scaled(r->c, a->c, 2);
    rns_unscale(r->c, 2);
}

void engine_store(fp2 *r, const engine_target *a) {
    static const fp unscale = RNS_UNSCALE_STORED;
    rns_store_scaled(r->c, a->c, 2);
    fp_mul(&r->c[0], &r->c[0], &unscale);
    fp_mul(&r->c[1], &r->c[1], &unscale);
}

NEVER_INLINE void engine_select(engine_target *r, const engine_target *table, size_t count,
                                limb index) {
    engine_target chosen = table[0];
    LANES_LOOP for (size_t entry = 1; entry < count; entry++) {
        rns_replace(chosen.c, mask_if_zero(index ^ (limb)entry), table[entry].c, 2);
    }
    *r = chosen;
}

NEVER_INLINE void engine_mul(engine_target *r, const engine_target *a, const engine_target *b) {
    rns_sum sums[2];
    FOR_EACH_SLICE(s) {
        wide2_put(sums, s, slice2_mul(slice2_of(a->c, s), slice2_of(b->c, s)));
    }
    rns_reduce(r->c, sums, 2);
}

NEVER_INLINE void engine_sqr(engine_target *r, const engine_target *a) {
    rns_sum sums[2];
    FOR_EACH_SLICE(s) {
        wide2_put(sums, s, slice2_sqr(slice2_of(a->c, s)));
    }
    rns_reduce(r->c, sums, 2);
}

/* The norm would save no reduction. */
void engine_sqr_cyclotomic(engine_target *r, const engine_target *a) {
    engine_sqr(r, a);
}

void engine_conj(engine_target *r, const engine_target *a) {
    r->c[0] = a->c[0];
    rns_neg(&r->c[1], &a->c[1], 1);
}

void engine_frobenius(engine_target *r, const engine_target *a, unsigned power) {
    *r = *a;
    if (power % 2 == 1) {
        engine_conj(r, r);
    }
}

void engine_inv(engine_target *r, const engine_target *a) {
    fp2 scalar;
    engine_store(&scalar, a);
    fp2_inv(&scalar, &scalar);
    engine_load(r, &scalar);
}

/* ---- Lines ---- */

NEVER_INLINE void engine_mul_line(engine_target *f, const engine_line *l) {
    rns_sum sums[2];
    FOR_EACH_SLICE(s) {
        const slice minus_x = slice_times(slice_of(&l->c[LINE_X], s), -1);
        const slice2 line = {slice_add(slice_of(&l->c[LINE_CONSTANT], s), minus_x),
                             slice_of(&l->c[LINE_Y], s)};
        wide2_put(sums, s, slice2_mul(slice2_of(f->c, s), line));
    }
    rns_reduce(f->c, sums, 2);
}

void engine_set_line(engine_target *f, const engine_line *l) {
    rns_one(&f->c[0]);
    rns_zero(&f->c[1]);
    engine_mul_line(f, l);
}

void engine_mul_lines(engine_target *f, const engine_line *l, const engine_line *m) {
    engine_mul_line(f, l);
    engine_mul_line(f, m);
}

/* The line is (G - F) + i. */
NEVER_INLINE void engine_mul_prepared(engine_target *f, const fp *slope, const fp *intercept,
                                      const engine_argument *p) {
    engine_target line;
    rns_sum sum;
    rns_load_scaled(&line.c[0], slope, 1);
    rns_load_scaled(&line.c[1], intercept, 1);
    FOR_EACH_SLICE(s) {
        const slice2 terms = slice2_of(line.c, s), argument = slice2_of(p->c, s);
        const wide g = slice_mul(terms.im, argument.im);
        wide_put(&sum, s, slice_mul_add(g, slice_times(terms.re, -1), argument.re));
    }
    rns_reduce(&line.c[0], &sum, 1);
    rns_one(&line.c[1]);
    engine_mul(f, f, &line);
}
