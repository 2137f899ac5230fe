#include "engine/scalar/steps.h"

/* r = a b - c d, with one reduction. */
static void product_difference(fp2 *r, const fp2 *a, const fp2 *b, const fp2 *c, const fp2 *d) {
    fp2_wide first;
    fp2_wide second;
    fp2_mul_wide(&first, a, b);
    fp2_mul_wide(&second, c, d);
    fp2_wide_sub(&first, &first, &second);
    fp2_reduce(r, &first);
}

/* r = 2ab = (a + b)^2 - a^2 - b^2, given both squares. */
static void double_product(fp2 *r, const fp2 *a, const fp2 *b, const fp2 *aa, const fp2 *bb) {
    fp2_add(r, a, b);
    fp2_sqr(r, r);
    fp2_sub(r, r, aa);
    fp2_sub(r, r, bb);
}

/* Aranha et al. 2013, equations 10 and 11, scaled by 4 to avoid halving. With B = Y^2,
 * E = 3b'Z^2 and H = 2YZ: X = 2XY(B - 3E), Y = (B + 3E)^2 - 12E^2, Z = 4BH. */
void homogeneous_double(fp12_line *l, twist_point *t) {
    fp2 xx, b, zz, e, h, xy2, e3, s;
    fp2_sqr(&xx, &t->x);
    fp2_sqr(&b, &t->y);
    fp2_sqr(&zz, &t->z);
    fp2_mul_3b(&e, &zz);
    double_product(&h, &t->y, &t->z, &b, &zz);
    double_product(&xy2, &t->x, &t->y, &xx, &b);

    fp2_neg(&l->y, &h);
    fp2_mul_small(&l->x, &xx, 3);
    fp2_sub(&l->constant, &e, &b);

    fp2_mul_small(&e3, &e, 3);
    fp2_sub(&s, &b, &e3);
    fp2_mul(&t->x, &xy2, &s);

    fp2_wide y;
    fp2_wide ee;
    fp2_add(&s, &b, &e3);
    fp2_sqr_wide(&y, &s);
    fp2_sqr_wide(&ee, &e);
    fp2_wide_mul_small(&ee, &ee, 12);
    fp2_wide_sub(&y, &y, &ee);
    fp2_reduce(&t->y, &y);

    fp2_mul_small(&s, &b, 4);
    fp2_mul(&t->z, &s, &h);
}

/* Aranha et al. 2013, equations 12 and 13, with the sign of the line's first term corrected. */
void homogeneous_add(fp12_line *l, twist_point *t, const ep2_affine *q) {
    fp2 theta, lambda, e, g, h;
    fp2_mul(&theta, &q->y, &t->z);
    fp2_sub(&theta, &t->y, &theta);
    fp2_mul(&lambda, &q->x, &t->z);
    fp2_sub(&lambda, &t->x, &lambda);

    l->y = lambda;
    fp2_neg(&l->x, &theta);
    product_difference(&l->constant, &theta, &q->x, &lambda, &q->y);

    /* E = lambda^3, G = X lambda^2, H = E + Z theta^2 - 2G */
    fp2_sqr(&g, &lambda);
    fp2_mul(&e, &g, &lambda);
    fp2_mul(&g, &g, &t->x);
    fp2_sqr(&h, &theta);
    fp2_mul(&h, &h, &t->z);
    fp2_add(&h, &h, &e);
    fp2_sub(&h, &h, &g);
    fp2_sub(&h, &h, &g);

    fp2_mul(&t->x, &lambda, &h);
    fp2_sub(&g, &g, &h);
    product_difference(&t->y, &theta, &g, &t->y, &e);
    fp2_mul(&t->z, &t->z, &e);
}

/* Aranha et al. 2011, formula 7, scaled to avoid halving. With M = 3X^2 and S = 4XY^2:
 * X = M^2 - 2S, Y = M(S - X) - 8Y^4, Z = 2YZ. */
void jacobian_double(fp12_line *l, twist_point *t) {
    fp2 m, yy2, s, zz;
    fp2_sqr(&m, &t->x);
    fp2_mul_small(&m, &m, 3);
    fp2_sqr(&yy2, &t->y);
    fp2_add(&yy2, &yy2, &yy2);
    fp2_mul(&s, &t->x, &yy2);
    fp2_add(&s, &s, &s);
    fp2_sqr(&zz, &t->z);
    fp2_mul(&t->z, &t->y, &t->z);
    fp2_add(&t->z, &t->z, &t->z);

    fp2_mul(&l->y, &t->z, &zz);
    fp2_mul(&l->x, &m, &zz);
    fp2_neg(&l->x, &l->x);
    fp2_mul(&l->constant, &m, &t->x);
    fp2_sub(&l->constant, &l->constant, &yy2);

    fp2_sqr(&t->x, &m);
    fp2_sub(&t->x, &t->x, &s);
    fp2_sub(&t->x, &t->x, &s);

    fp2_wide y;
    fp2_wide y4;
    fp2_sub(&s, &s, &t->x);
    fp2_mul_wide(&y, &m, &s);
    fp2_sqr_wide(&y4, &yy2);
    fp2_wide_sub_sum(&y, &y4, &y4);
    fp2_reduce(&t->y, &y);
}

/* Aranha et al. 2011, formula 8. With theta = y Z^3 - Y, lambda = x Z^2 - X, E = lambda^3 and
 * G = X lambda^2: X = theta^2 - E - 2G, Y = theta(G - X) - YE, Z = Z lambda. */
void jacobian_add(fp12_line *l, twist_point *t, const ep2_affine *q) {
    fp2 theta, lambda, e, g;
    fp2_sqr(&lambda, &t->z);
    fp2_mul(&theta, &lambda, &t->z);
    fp2_mul(&theta, &theta, &q->y);
    fp2_sub(&theta, &theta, &t->y);
    fp2_mul(&lambda, &lambda, &q->x);
    fp2_sub(&lambda, &lambda, &t->x);
    fp2_mul(&t->z, &t->z, &lambda);

    l->y = t->z;
    fp2_neg(&l->x, &theta);
    product_difference(&l->constant, &theta, &q->x, &t->z, &q->y);

    fp2_sqr(&g, &lambda);
    fp2_mul(&e, &g, &lambda);
    fp2_mul(&g, &g, &t->x);
    fp2_sqr(&t->x, &theta);
    fp2_sub(&t->x, &t->x, &e);
    fp2_sub(&t->x, &t->x, &g);
    fp2_sub(&t->x, &t->x, &g);
    fp2_sub(&g, &g, &t->x);
    product_difference(&t->y, &theta, &g, &t->y, &e);
}
