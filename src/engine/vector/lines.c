/* Products with lines.
 *
 * A line's term in x stands at w on a D twist and at w^2 on an M twist. Its term in y and its
 * constant term stand at 1 and s on a D twist, and at s and 1 on an M twist. */
#include "engine/engine.h"
#include "engine/vector/fp4.h"

/* Positions of those terms: a power of w, and the first of two columns of an fp4_matrix. */
enum {
    X_POWER = TWIST_IS_M ? 2 : 1,
    Y_COLUMN = TWIST_IS_M ? 2 : 0,
    CONSTANT_COLUMN = 2 - Y_COLUMN
};

void engine_set_line(engine_fp12 *f, const engine_line *l) {
    const lanes zero = lanes_all(0);
    for (size_t j = 0; j < QUAD_LIMBS; j++) {
        const lanes yx = l->yx.limb[j];
        const lanes constant = l->constant.limb[j];
        f->c[0].limb[j] = TWIST_IS_M ? lanes_low_low(constant, yx) : lanes_low_low(yx, constant);
        f->c[X_POWER].limb[j] = lanes_high_low(yx, zero);
        f->c[3 - X_POWER].limb[j] = zero;
    }
    quad_normalise(&f->c[0]); /* the constant term is a difference */
}

/* f = f l. Without `has_y`, the term in y is 1. */
static ALWAYS_INLINE void mul_line(engine_fp12 *f, const quad *yx, const quad *constant,
                                   bool has_y) {
    fp4_matrix m[3];
    for (size_t k = 0; k < 3; k++) {
        for (size_t j = 0; j < QUAD_LIMBS; j++) {
            fp4_matrix_limb(&m[k], j, f->c[k].limb[j]);
        }
    }
    for (size_t k = 0; k < 3; k++) {
        const quad *by_y = &m[k].by[Y_COLUMN];
        const quad *by_constant = &m[k].by[CONSTANT_COLUMN];
        /* A product that passes w^3 gains a factor s. */
        const quad *by_x = k < X_POWER ? &m[k + 3 - X_POWER].by[2] : &m[k - X_POWER].by[0];
        const quad_scaled_term terms[6] = {{constant, 0, by_constant},
                                           {constant, 1, by_constant + 1},
                                           {yx, 2, by_x},
                                           {yx, 3, by_x + 1},
                                           {yx, 0, by_y},
                                           {yx, 1, by_y + 1}};
        quad_wide product;
        quad_sum_scaled(&product, terms, has_y ? 6 : 4);
        for (size_t j = 0; !has_y && j < QUAD_LIMBS; j++) {
            product.column[j] = lanes_add(product.column[j], by_y->limb[j]);
        }
        quad_reduce(&f->c[k], &product);
    }
}

void engine_mul_line(engine_fp12 *f, const engine_line *l) {
    mul_line(f, &l->yx, &l->constant, true);
}

/* Multiplying l by m first saves few products, and costs three reductions and a full product. */
void engine_mul_lines(engine_fp12 *f, const engine_line *l, const engine_line *m) {
    engine_mul_line(f, l);
    engine_mul_line(f, m);
}

void engine_mul_prepared(engine_fp12 *f, const fp2 *slope, const fp2 *intercept,
                         const engine_argument *p) {
    quad terms;
    quad_from_digits(&terms, &intercept->c[0], &intercept->c[1], &slope->c[0], &slope->c[1]);
    quad_mul(&terms, &terms, &p->yx);
    mul_line(f, &terms, &terms, false);
}
