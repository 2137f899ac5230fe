/* The simplified SWU map: RFC 9380, sections 6.6.2 and 6.6.3. It lands on a curve
 * y^2 = x^3 + A x + B, from which an isogeny leads to ours. Adding there saves one isogeny. */
#include "ep/group/map.h"

#if GROUP_CONSTANT(USES_SSWU)

static const coord A = GROUP_CONSTANT(SSWU_A);
static const coord B = GROUP_CONSTANT(SSWU_B);

/* r = a b + c d */
static void sum_of_products(coord *r, const coord *a, const coord *b, const coord *c,
                            const coord *d) {
    coord t;
    coord_mul(&t, c, d);
    coord_mul(r, a, b);
    coord_add(r, r, &t);
}

/* With t = Z u^2, x1 = -B (t^2 + t + 1) / A (t^2 + t) and x2 = t x1. Since g(x2) = t^3 g(x1), one
 * square root serves for both. */
static void map(point *r, const coord *u) {
    static const coord z = GROUP_CONSTANT(MAP_Z);
    /* sqrt(Z / the non-square by which coord_sqrt_ratio multiplies) */
    static const coord root_factor = GROUP_CONSTANT(SSWU_ROOT_FACTOR);
    coord t, n, d, gn, gd, y, other;
    coord_sqr(&t, u);
    coord_mul(&t, &t, &z);
    coord_sqr(&d, &t);
    coord_add(&d, &d, &t);
    coord_one(&n);
    coord_add(&n, &n, &d);
    coord_mul(&n, &n, &B);
    coord_neg(&d, &d);
    coord_select(&d, coord_is_zero(&d), &z, &d);
    coord_mul(&d, &d, &A);

    coord_sqr(&gd, &d);
    sum_of_products(&gn, &n, &n, &A, &gd);
    coord_mul(&gd, &gd, &d);
    sum_of_products(&gn, &gn, &n, &B, &gd);
    const bool first = coord_sqrt_ratio(&y, &gn, &gd);

    coord_mul(&other, &y, &root_factor);
    coord_mul(&other, &other, &t);
    coord_mul(&other, &other, u);
    coord_select(&y, first, &y, &other);
    coord_negate_if(&y, coord_sgn0(&y) != coord_sgn0(u));
    coord_mul(&other, &n, &t);
    coord_select(&r->x, first, &n, &other);
    coord_mul(&r->y, &y, &d);
    r->z = d;
}

/* r = r + q on the isogenous curve, by algorithm 1 of Renes, Costello and Batina 2016. It is
 * complete because the curve's order is odd, which the generator checks. */
static void add_isogenous(point *r, const point *q) {
    coord xx, yy, zz, xy, yz, xz, b3, m, s, t, sum, difference;
    coord_mul(&xx, &r->x, &q->x);
    coord_mul(&yy, &r->y, &q->y);
    coord_mul(&zz, &r->z, &q->z);
    sum_of_products(&xy, &r->x, &q->y, &r->y, &q->x);
    sum_of_products(&yz, &r->y, &q->z, &r->z, &q->y);
    sum_of_products(&xz, &r->x, &q->z, &r->z, &q->x);

    coord_mul_small(&b3, &B, 3);
    sum_of_products(&m, &A, &xz, &b3, &zz);
    coord_add(&sum, &yy, &m);
    coord_sub(&difference, &yy, &m);
    coord_mul(&zz, &zz, &A);
    coord_sub(&s, &xx, &zz);
    sum_of_products(&s, &A, &s, &b3, &xz);
    coord_mul_small(&t, &xx, 3);
    coord_add(&t, &t, &zz);

    sum_of_products(&r->y, &t, &s, &sum, &difference);
    sum_of_products(&r->z, &yz, &sum, &xy, &t);
    coord_neg(&s, &s);
    sum_of_products(&r->x, &xy, &difference, &yz, &s);
}

/* The isogeny is (x, y) -> (N(x) / K(x)^2, y M(x) / K(x)^3), the highest coefficients first. */
static const coord K[] = {GROUP_CONSTANT(ISOGENY_K)};
static const coord N[] = {GROUP_CONSTANT(ISOGENY_N)};
static const coord M[] = {GROUP_CONSTANT(ISOGENY_M)};

/* r = z^degree f(x/z), where z_powers[i] = z^(i + 1). */
static void evaluate(coord *r, const coord *f, size_t count, const coord *x,
                     const coord *z_powers) {
    *r = f[0];
    for (size_t i = 1; i < count; i++) {
        sum_of_products(r, r, x, &f[i], &z_powers[i - 1]);
    }
}

static void apply_isogeny(point *r) {
    coord z_powers[COUNT_OF(M) - 1] = {r->z};
    for (size_t i = 1; i < COUNT_OF(z_powers); i++) {
        coord_mul(&z_powers[i], &z_powers[i - 1], &r->z);
    }
    coord k, n, m;
    evaluate(&k, K, COUNT_OF(K), &r->x, z_powers);
    evaluate(&n, N, COUNT_OF(N), &r->x, z_powers);
    evaluate(&m, M, COUNT_OF(M), &r->x, z_powers);

    /* At the identity all three vanish, and y must not. */
    coord_mul(&m, &m, &r->y);
    coord_select(&r->y, coord_is_zero(&r->z), &r->y, &m);
    coord_mul(&r->x, &n, &k);
    coord_mul(&r->z, &r->z, &k);
    coord_sqr(&k, &k);
    coord_mul(&r->z, &r->z, &k);
}

void point_sum_of_maps(point *r, const coord *u, size_t count) {
    map(r, &u[0]);
    for (size_t i = 1; i < count; i++) {
        point next;
        map(&next, &u[i]);
        add_isogenous(r, &next);
    }
    apply_isogeny(r);
}

#endif
