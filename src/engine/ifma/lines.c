/* Products with lines. A line may be off by a factor in Fp, so the denominator is left alone. */
#include "engine/tower.h"

#include "engine/ifma/product.h"

void engine_set_line(engine_target *f, const engine_line *l) {
    for (size_t i = 0; i < DENOMINATOR; i++) {
        rns_zero(&f->c[i]);
    }
    for (size_t i = 0; i < TWIST_DEGREE; i++) {
        f->c[W_POWER(POWER_OF_X) + i] = l->c[LINE_X + i];
        f->c[W_POWER(POWER_OF_Y) + i] = l->c[LINE_Y + i];
        f->c[W_POWER(POWER_OF_CONSTANT) + i] = l->c[LINE_CONSTANT + i];
    }
    rns_one(&f->c[DENOMINATOR]);
}

NEVER_INLINE void engine_mul_line(engine_target *f, const engine_line *l) {
    rns_sum sums[DENOMINATOR];
    FOR_EACH_SLICE(s) {
        put_line_product(sums, s, f, slicex_of(&l->c[LINE_X], s), slicex_of(&l->c[LINE_Y], s),
                         slicex_of(&l->c[LINE_CONSTANT], s));
    }
    rns_reduce(f->c, sums, DENOMINATOR);
}

void engine_mul_lines(engine_target *f, const engine_line *l, const engine_line *m) {
    engine_mul_line(f, l);
    engine_mul_line(f, m);
}

NEVER_INLINE void engine_mul_prepared(engine_target *f, const twist_field *slope,
                                      const twist_field *intercept, const engine_argument *p) {
    enum { X = 0, CONSTANT = TWIST_DEGREE };
    rns_sum sums[DENOMINATOR];
    rns terms[2 * TWIST_DEGREE];
    rns one;
    coords_load_scaled(&terms[X], slope, 1);
    coords_load_scaled(&terms[CONSTANT], intercept, 1);
    FOR_EACH_SLICE(s) {
        widex_put(&sums[X], s, slicex_scale(slicex_of(&terms[X], s), slice_of(&p->c[0], s)));
        widex_put(&sums[CONSTANT], s,
                  slicex_scale(slicex_of(&terms[CONSTANT], s), slice_of(&p->c[1], s)));
    }
    rns_reduce(terms, sums, COUNT_OF(terms));
    rns_one(&one);
    FOR_EACH_SLICE(s) {
        put_line_product(sums, s, f, slicex_of(&terms[X], s), slicex_real(slice_of(&one, s)),
                         slicex_of(&terms[CONSTANT], s));
    }
    rns_reduce(f->c, sums, DENOMINATOR);
}
