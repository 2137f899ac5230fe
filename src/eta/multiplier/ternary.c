/* Products in F_q^6 = F_q^2[rho]/(rho^3 - rho - b), where F_q^2 = F_q[sigma]/(sigma^2 + 1). */
#include "eta/multiplier/field.h"

static void quadratic_add(fq r[2], const fq a[2], const fq b[2]) {
    field_add(&r[0], &a[0], &b[0]);
    field_add(&r[1], &a[1], &b[1]);
}

static void quadratic_sub(fq r[2], const fq a[2], const fq b[2]) {
    field_sub(&r[0], &a[0], &b[0]);
    field_sub(&r[1], &a[1], &b[1]);
}

/* plus = a + sigma b and minus = a - sigma b. The outputs overlap no input. */
static void quadratic_add_sigma(fq plus[2], fq minus[2], const fq a[2], const fq b[2]) {
    field_sub(&plus[0], &a[0], &b[1]);
    field_add(&plus[1], &a[1], &b[0]);
    field_add(&minus[0], &a[0], &b[1]);
    field_sub(&minus[1], &a[1], &b[0]);
}

static void quadratic_mul(fq r[2], const fq a[2], const fq b[2]) {
    fq a_sum, b_sum, low, high;
    field_add(&a_sum, &a[0], &a[1]);
    field_add(&b_sum, &b[0], &b[1]);
    field_mul(&low, &a[0], &b[0]);
    field_mul(&high, &a[1], &b[1]);
    field_mul(&r[1], &a_sum, &b_sum);
    field_sub(&r[0], &low, &high);
    field_add(&low, &low, &high);
    field_sub(&r[1], &r[1], &low);
}

/* The values of a at rho = 1, -1, sigma and -sigma. */
static void evaluate(fq values[4][2], const fqk *a) {
    fq even[2];
    quadratic_add(even, &a->c[0], &a->c[4]);
    quadratic_add(values[0], even, &a->c[2]);
    quadratic_sub(values[1], even, &a->c[2]);
    quadratic_sub(even, &a->c[0], &a->c[4]);
    quadratic_add_sigma(values[2], values[3], even, &a->c[2]);
}

/* Evaluation at five points and interpolation: 15 products. */
void tower_mul(fqk *r, const fqk *a, const fqk *b) {
    fq v[4][2], w[4][2], c1[2], c3[2], c4[2];
    evaluate(v, a);
    evaluate(w, b);
    quadratic_mul(c4, &a->c[4], &b->c[4]);
    for (int i = 0; i < 4; i++) {
        quadratic_mul(v[i], v[i], w[i]);
    }
    quadratic_add(w[0], v[0], v[1]);
    quadratic_sub(w[1], v[0], v[1]);
    quadratic_add(w[2], v[2], v[3]);
    quadratic_sub(w[3], v[2], v[3]);
    quadratic_add_sigma(c3, c1, w[1], w[3]);

    /* With c0 = w0 + w2 - c4 and c2 = w0 - w2, the product is
     * (c0 + b c3) + (c1 + c3 + b c4) rho + (c2 + c4) rho^2. */
    quadratic_sub(w[2], w[2], c4);
    quadratic_add(&r->c[0], w[0], w[2]);
    quadratic_sub(&r->c[4], w[0], w[2]);
    quadratic_add(c1, c1, c3);
    for (int i = 0; i < 2; i++) {
        field_add_signed(&r->c[i], &r->c[i], &c3[i], ETA_B);
        field_add_signed(&r->c[2 + i], &c1[i], &c4[i], ETA_B);
    }
}

/* Beuchat et al. 2009, Algorithm 5: the product of two lines, in 8 products with 5 tables. */
static void two_lines(fqk *w, const fq t[2], const fq u[2]) {
    enum { M1, A4, A3, W3 }; /* m1 multiplies the first three, and a3 the last two */
    fq a1, a2, m2, m3, factor[4], by_m1[3], by_a3[2];
    field_add(&a1, &t[0], &u[0]);
    field_add(&a2, &t[1], &u[1]);
    field_add(&factor[A3], &t[0], &t[1]);
    field_add(&factor[A4], &u[0], &u[1]);
    field_mul(&factor[M1], &t[0], &t[1]);
    field_mul(&m2, &u[0], &u[1]);
    field_mul(&m3, &a1, &a2);
    field_add(&factor[W3], &factor[M1], &m2);
    field_sub(&factor[W3], &factor[W3], &m3);
    field_mul_each(by_m1, &factor[M1], 3, &factor[M1]);
    field_mul_each(by_a3, &factor[A3], 2, &factor[A3]);

    field_sub(&w->c[0], &by_m1[M1], &m2);
    field_add_signed(&w->c[0], &w->c[0], &factor[A3], ETA_B);
    field_add(&w->c[1], &by_m1[A4], &by_a3[1]);
    field_add(&w->c[2], &by_m1[A3], &factor[A3]);
    field_add_int(&w->c[2], &w->c[2], ETA_B);
    w->c[3] = factor[W3];
    field_sub(&w->c[4], &by_a3[0], &factor[M1]);
    field_add_int(&w->c[4], &w->c[4], 1);
    field_neg(&w->c[5], &factor[A4]);
}

/* -t^2 + u sigma - t rho - rho^2 */
static void one_line(fqk *w, const fq *t, const fq *u) {
    *w = (fqk){0};
    field_neg(&w->c[2], t);
    field_mul(&w->c[0], &w->c[2], t);
    w->c[1] = *u;
    field_add_int(&w->c[4], &w->c[4], -1);
}

/* Algorithm 4, lines 13 to 16: 25 products for two lines. */
void tower_mul_lines(fqk *f, const fq *p, const fq *q, size_t count) {
    fq t[2], u[2];
    fqk lines;
    for (size_t j = 0; j < (count == 2 ? 2U : 1U); j++) {
        field_add(&t[j], &p[2 * j], &q[2 * j]);
        field_mul(&u[j], &p[2 * j + 1], &q[2 * j + 1]);
    }
    if (count == 2) {
        two_lines(&lines, t, u);
    } else {
        one_line(&lines, t, u);
    }
    tower_mul(f, f, &lines);
}
