/* The steps of the Miller loop: those of engine/scalar/steps.c, in few rounds of reductions. */
#include "engine/tower.h"

#include <string.h>

#include "engine/ifma/doubling.h"

enum {
    POINT_X = AT_X * TWIST_DEGREE,
    POINT_Y = AT_Y * TWIST_DEGREE,
    POINT_Z = AT_Z * TWIST_DEGREE,
    POINT_SIZE = 3 * TWIST_DEGREE,
    PAIR = 2 * TWIST_DEGREE /* the size of two coordinates */
};

void engine_load_argument(engine_argument *r, const fp *x, const fp *y) {
    rns_load_scaled(&r->c[0], x, 1);
    rns_load_scaled(&r->c[1], y, 1);
    rns_unscale(r->c, 2);
}

/* Unscaled twice, the second time on behalf of the slope and the intercept. */
void engine_load_prepared_argument(engine_argument *r, const fp *x, const fp *y) {
    engine_load_argument(r, x, y);
    rns_unscale(r->c, 2);
}

void engine_load_affine(engine_affine *r, const twist_field *x, const twist_field *y) {
    coords_load_scaled(&r->c[POINT_X], x, 1);
    coords_load_scaled(&r->c[POINT_Y], y, 1);
    rns_unscale(r->c, PAIR);
}

void engine_start(engine_point *t, const engine_affine *q) {
    memcpy(t->c, q->c, sizeof q->c);
    rns_one(&t->c[POINT_Z]);
    for (size_t i = POINT_Z + 1; i < POINT_SIZE; i++) {
        rns_zero(&t->c[i]);
    }
}

#if CURVE_A == 0

/* The tangent is 2YZ y - 3X^2 x + G. */
NEVER_INLINE void engine_double_step(engine_line *l, engine_point *t, const engine_argument *p) {
    enum { XX = DOUBLING_PRODUCTS * TWIST_DEGREE, ROUND = XX + TWIST_DEGREE };
    rns_sum sums[ROUND];
    rns v[ROUND];
    FOR_EACH_SLICE(s) {
        put_doubling_products(SHAPE_OF_G2, sums, s, t->c);
        widex_put(&sums[XX], s, times_1(SHAPE_OF_G2, slicex_sqr(slicex_of(&t->c[POINT_X], s))));
    }
    rns_reduce(v, sums, ROUND);
    FOR_EACH_SLICE(s) {
        const slice x = slice_times(slice_of(&p->c[0], s), -3);
        const slice y = slice_times(slice_of(&p->c[1], s), 2);
        put_double(sums, s, v);
        widex_put(&sums[POINT_SIZE + LINE_X], s, slicex_scale(slicex_of(&v[XX], s), x));
        widex_put(&sums[POINT_SIZE + LINE_Y], s, slicex_scale(coord_of(v, AT_YZ, s), y));
    }
    memcpy(&l->c[LINE_CONSTANT], &v[AT_G * TWIST_DEGREE], TWIST_DEGREE * sizeof(rns));
    rns_reduce(v, sums, ROUND);
    memcpy(t->c, v, sizeof t->c);
    memcpy(l->c, &v[POINT_SIZE], PAIR * sizeof(rns));
}

#else

/* The tangent is 2YZ y - (3X^2 + Z^2) x + (Y^2 - 2XZ), and the sum T + T has all three. */
NEVER_INLINE void engine_double_step(engine_line *l, engine_point *t, const engine_argument *p) {
    rns_sum sums[ADDITION_PRODUCTS];
    rns v[ADDITION_PRODUCTS];
    FOR_EACH_SLICE(s) {
        put_doubling_products(SHAPE_OF_G2, sums, s, t->c);
    }
    rns_reduce(v, sums, ADDITION_PRODUCTS);
    FOR_EACH_SLICE(s) {
        const slice minus_x = slice_times(slice_of(&p->c[0], s), -1), y = slice_of(&p->c[1], s);
        put_double(sums, s, v);
        wide_put(&sums[POINT_SIZE + LINE_X], s, slice_mul(slice_of(&v[SUM_M], s), minus_x));
        wide_put(&sums[POINT_SIZE + LINE_Y], s, slice_mul(slice_of(&v[SUM_YZ], s), y));
    }
    l->c[LINE_CONSTANT] = v[SUM_U];
    rns_reduce(v, sums, POINT_SIZE + PAIR);
    memcpy(t->c, v, sizeof t->c);
    memcpy(l->c, &v[POINT_SIZE], PAIR * sizeof(rns));
}

#endif

enum { LAMBDA = 0, THETA = TWIST_DEGREE };

/* lambda = X - xQ Z and theta = Y - yQ Z */
static void find_differences(rns r[PAIR], const engine_point *t, const engine_affine *q) {
    rns_sum sums[PAIR];
    rns one;
    rns_one(&one);
    FOR_EACH_SLICE(s) {
        const slicex minus_z = slicex_times(slicex_of(&t->c[POINT_Z], s), -1);
        LANES_UNROLL for (size_t i = POINT_X; i <= POINT_Y; i += TWIST_DEGREE) {
            const widex product = slicex_mul(slicex_of(&q->c[i], s), minus_z);
            widex_put(&sums[i], s,
                      slicex_scale_add(product, slicex_of(&t->c[i], s), slice_of(&one, s)));
        }
    }
    rns_reduce(r, sums, PAIR);
}

/* With E = lambda^3, G = X lambda^2 and H = E + Z theta^2 - 2G, the sum is
 * (lambda H : theta (G - H) - E Y : E Z). */
static void finish_addition(engine_point *t, const rns differences[PAIR], const rns squares[PAIR]) {
    enum { E = 0, H = E + TWIST_DEGREE, G_MINUS_H = H + TWIST_DEGREE, ROUND = POINT_SIZE };
    rns_sum sums[ROUND];
    rns v[ROUND];
    FOR_EACH_SLICE(s) {
        const slicex lambda_squared = slicex_of(&squares[LAMBDA], s);
        const widex e = slicex_mul(slicex_of(&differences[LAMBDA], s), lambda_squared);
        const widex g = slicex_mul(slicex_of(&t->c[POINT_X], s), lambda_squared);
        const widex z = slicex_mul(slicex_of(&t->c[POINT_Z], s), slicex_of(&squares[THETA], s));
        const widex h = widex_add_times(widex_add(e, z), g, -2);
        widex_put(&sums[E], s, e);
        widex_put(&sums[H], s, h);
        widex_put(&sums[G_MINUS_H], s, widex_sub(g, h));
    }
    rns_reduce(v, sums, ROUND);
    FOR_EACH_SLICE(s) {
        const slicex lambda = slicex_of(&differences[LAMBDA], s);
        const slicex theta = slicex_of(&differences[THETA], s);
        const slicex e = slicex_of(&v[E], s);
        const slicex minus_y = slicex_times(slicex_of(&t->c[POINT_Y], s), -1);
        widex_put(&sums[POINT_X], s, slicex_mul(lambda, slicex_of(&v[H], s)));
        widex_put(&sums[POINT_Y], s, slicex_dot(theta, slicex_of(&v[G_MINUS_H], s), e, minus_y));
        widex_put(&sums[POINT_Z], s, slicex_mul(e, slicex_of(&t->c[POINT_Z], s)));
    }
    rns_reduce(t->c, sums, POINT_SIZE);
}

/* The chord is lambda y - theta x + (theta xQ - lambda yQ). */
NEVER_INLINE void engine_add_step(engine_line *l, engine_point *t, const engine_affine *q,
                                  bool negate, const engine_argument *p) {
    enum { LINE = PAIR, ROUND = LINE + 3 * TWIST_DEGREE };
    engine_affine addend = *q;
    if (negate) {
        rns_neg(&addend.c[POINT_Y], &addend.c[POINT_Y], TWIST_DEGREE);
    }
    rns differences[PAIR];
    find_differences(differences, t, &addend);

    rns_sum sums[ROUND];
    rns v[ROUND];
    FOR_EACH_SLICE(s) {
        const slicex lambda = slicex_of(&differences[LAMBDA], s);
        const slicex theta = slicex_of(&differences[THETA], s);
        const slicex xq = slicex_of(&addend.c[POINT_X], s), yq = slicex_of(&addend.c[POINT_Y], s);
        const slice minus_x = slice_times(slice_of(&p->c[0], s), -1);
        widex_put(&sums[LAMBDA], s, slicex_sqr(lambda));
        widex_put(&sums[THETA], s, slicex_sqr(theta));
        widex_put(&sums[LINE + LINE_X], s, slicex_scale(theta, minus_x));
        widex_put(&sums[LINE + LINE_Y], s, slicex_scale(lambda, slice_of(&p->c[1], s)));
        widex_put(&sums[LINE + LINE_CONSTANT], s,
                  slicex_dot(theta, xq, lambda, slicex_times(yq, -1)));
    }
    rns_reduce(v, sums, ROUND);
    memcpy(l->c, &v[LINE], sizeof l->c);
    finish_addition(t, differences, v);
}
