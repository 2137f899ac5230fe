/* Products in F_q^4 = F_q^2[t]/(t^2 + t + s), where F_q^2 = F_q[s]/(s^2 + s + 1). */
#include "eta/multiplier/field.h"

/* r = a b in F_q^2, given b[0] + b[1]. r overlaps neither. */
static void quadratic_mul(fq r[2], const fq a[2], const fq b[2], const fq *b_sum) {
    CACHE_ALIGNED fq low;
    field_add(&r[1], &a[0], &a[1]);
    field_mul(&low, &a[0], &b[0]);
    field_mul(&r[0], &a[1], &b[1]);
    field_mul(&r[1], &r[1], b_sum);
    field_add(&r[0], &r[0], &low);
    field_add(&r[1], &r[1], &low);
}

static void quadratic_add(fq r[2], const fq a[2], const fq b[2]) {
    field_add(&r[0], &a[0], &b[0]);
    field_add(&r[1], &a[1], &b[1]);
}

/* r = a + s b. r may be a but not b. */
static void quadratic_add_s(fq r[2], const fq a[2], const fq b[2]) {
    field_add(&r[0], &a[0], &b[1]);
    field_add(&r[1], &a[1], &b[0]);
    field_add(&r[1], &r[1], &b[1]);
}

void tower_mul(fqk *r, const fqk *a, const fqk *b) {
    fq a_sum[2], b_sum[2], low[2], high[2], middle[2], t;
    quadratic_add(a_sum, &a->c[0], &a->c[2]);
    quadratic_add(b_sum, &b->c[0], &b->c[2]);
    field_add(&t, &b->c[0], &b->c[1]);
    quadratic_mul(low, &a->c[0], &b->c[0], &t);
    field_add(&t, &b->c[2], &b->c[3]);
    quadratic_mul(high, &a->c[2], &b->c[2], &t);
    field_add(&t, &b_sum[0], &b_sum[1]);
    quadratic_mul(middle, a_sum, b_sum, &t);
    quadratic_add_s(&r->c[0], low, high);
    quadratic_add(&r->c[2], middle, low);
}

/* Beuchat et al. 2009, Algorithm 2, lines 16 to 20: f = f (g + t), in 7 products. */
static void mul_line(fqk *f, const fq p[2], const fq q[2]) {
    CACHE_ALIGNED fq u, v, g[2], fg[4];
    field_add_int(&u, &p[0], ETA_ALPHA);
    field_add_int(&v, &q[0], ETA_ALPHA);
    field_add(&g[1], &u, &q[0]);
    field_mul(&u, &u, &v);
    field_add(&v, &p[1], &q[1]);
    field_add_int(&v, &v, ETA_BETA);
    field_add(&g[0], &u, &v);

    /* (F0 + F1 t)(g + t) = (F0 g + s F1) + (F1 g + F0 + F1) t */
    field_add(&v, &g[0], &g[1]);
    quadratic_mul(&fg[0], &f->c[0], g, &v);
    quadratic_mul(&fg[2], &f->c[2], g, &v);
    quadratic_add(&fg[2], &fg[2], &f->c[0]);
    quadratic_add_s(&f->c[0], &fg[0], &f->c[2]);
    quadratic_add(&f->c[2], &f->c[2], &fg[2]);
}

void tower_mul_lines(fqk *f, const fq *p, const fq *q, size_t count) {
    for (size_t j = 0; j < count; j++) {
        mul_line(f, &p[2 * j], &q[2 * j]);
    }
}
