/* The scalar engine forwards to the tower. */
#include "engine/engine.h"

#include "fpx/cyclotomic.h"

void engine_load(engine_fp12 *r, const fp12 *a) {
    *r = *a;
}

void engine_store(fp12 *r, const engine_fp12 *a) {
    *r = *a;
}

void engine_select(engine_fp12 *r, const engine_fp12 *table, size_t count, limb index) {
    fp12 chosen;
    limbs_lookup(LIMBS_OF(&chosen), CONST_LIMBS_OF(table), count, index, LIMB_COUNT(chosen));
    *r = chosen;
}

void engine_mul(engine_fp12 *r, const engine_fp12 *a, const engine_fp12 *b) {
    fp12_mul(r, a, b);
}

void engine_sqr(engine_fp12 *r, const engine_fp12 *a) {
    fp12_sqr(r, a);
}

void engine_conj(engine_fp12 *r, const engine_fp12 *a) {
    fp12_conj(r, a);
}

void engine_inv(engine_fp12 *r, const engine_fp12 *a) {
    fp12_inv(r, a);
}

void engine_frobenius(engine_fp12 *r, const engine_fp12 *a, unsigned power) {
    fp12_frobenius(r, a, power);
}

void engine_sqr_cyclotomic(engine_fp12 *r, const engine_fp12 *a) {
    fp12_sqr_cyclotomic(r, a);
}

void engine_sqr_compressed(engine_fp12 *r, const engine_fp12 *a, unsigned times) {
    for (unsigned i = 0; i < times; i++) {
        fp12_sqr_compressed(r, i == 0 ? a : r);
    }
}

void engine_decompress(engine_fp12 *elements, size_t count) {
    fp12_decompress(elements, count);
}

void engine_load_argument(engine_argument *r, const fp *x, const fp *y) {
    *r = (engine_argument){*x, *y};
}

void engine_load_prepared_argument(engine_argument *r, const fp *x, const fp *y) {
    engine_load_argument(r, x, y);
}

void engine_load_affine(engine_affine *r, const fp2 *x, const fp2 *y) {
    *r = (engine_affine){*x, *y};
}

void engine_start(engine_point *t, const engine_affine *q) {
    twist_start(t, q);
}

void engine_double_step(engine_line *l, engine_point *t, const engine_argument *p) {
    homogeneous_double(l, t);
    line_evaluate(l, p);
}

void engine_add_step(engine_line *l, engine_point *t, const engine_affine *q, bool negate,
                     const engine_argument *p) {
    engine_affine addend = *q;
    if (negate) {
        fp2_neg(&addend.y, &addend.y);
    }
    homogeneous_add(l, t, &addend);
    line_evaluate(l, p);
}

void engine_set_line(engine_fp12 *f, const engine_line *l) {
    fp12_set_line(f, l);
}

void engine_mul_line(engine_fp12 *f, const engine_line *l) {
    fp12_mul_line(f, l);
}

void engine_mul_lines(engine_fp12 *f, const engine_line *l, const engine_line *m) {
    fp12_mul_lines(f, l, m);
}

void engine_mul_prepared(engine_fp12 *f, const fp2 *slope, const fp2 *intercept,
                         const engine_argument *p) {
    fp12_mul_prepared(f, slope, intercept, p);
}
