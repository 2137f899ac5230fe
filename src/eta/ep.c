/* The points. They are affine in the API, as the pairing wants them, and projective in between. */
#include "eta/group.h"

static void point_identity(element *r) {
    fq_zero(&r->point.x);
    fq_one(&r->point.y);
    fq_zero(&r->point.z);
}

/* -(x, y) = (x, -y - a3) */
static void point_neg(element *r, const element *a) {
    projective p = a->point;
    fq_neg(&p.y, &p.y);
    fq_add_multiple(&p.y, &p.y, -CURVE_A3, &p.z);
    r->point = p;
}

/* [2](x, y) = (x^4 + 1, x^4 + y^4), and [3](x, y) = (x^9 - b, -y^9). */
static void point_times_p(element *r, const element *a) {
    projective *p = &r->point;
    fq_frobenius(&p->x, &a->point.x, 2);
    fq_frobenius(&p->y, &a->point.y, 2);
    fq_frobenius(&p->z, &a->point.z, 2);
#if ETA_P == 2
    fq_add(&p->y, &p->y, &p->x);
    fq_add(&p->x, &p->x, &p->z);
#else
    fq_neg(&p->y, &p->y);
    fq_add_multiple(&p->x, &p->x, -ETA_B, &p->z);
#endif
}

/* The chord rule, with slope u/v: x3 = (u/v)^2 - x1 - x2. If a and b are the same point, and not
 * the identity, it returns false and leaves r alone. */
static bool add_distinct(element *r, const element *a, const element *b) {
    const projective *p = &a->point, *q = &b->point;
    projective *sum = &r->point;
    fq x1, y1, x2, z, u, v, v2, v3, x3;
    if (fq_is_zero(&p->z) || fq_is_zero(&q->z)) {
        *sum = fq_is_zero(&p->z) ? *q : *p;
        return true;
    }
    fq_mul(&x1, &p->x, &q->z);
    fq_mul(&y1, &p->y, &q->z);
    fq_mul(&x2, &q->x, &p->z);
    fq_mul(&u, &q->y, &p->z);
    fq_sub(&u, &u, &y1);
    fq_sub(&v, &x2, &x1);
    if (fq_is_zero(&v) && fq_is_zero(&u)) {
        return false;
    }
    fq_mul(&z, &p->z, &q->z);
    fq_sqr(&v2, &v);
    fq_mul(&v3, &v2, &v);

    /* x1, x2 and x3 over the denominator v^2 z. For opposite points v = 0, which gives z = 0. */
    fq_mul(&x1, &x1, &v2);
    fq_add(&x2, &x1, &v3);
    fq_sqr(&x3, &u);
    fq_mul(&x3, &x3, &z);
    fq_sub(&x3, &x3, &x1);
    fq_sub(&x3, &x3, &x2);

    fq_mul(&sum->x, &x3, &v);
    fq_sub(&x3, &x3, &x1);
    fq_mul(&x3, &x3, &u);
    fq_mul(&y1, &y1, &v3);
    fq_add(&sum->y, &x3, &y1);
    fq_mul(&sum->z, &z, &v3);
    point_neg(r, r);
    return true;
}

static void point_add(element *r, const element *a, const element *b) {
    if (add_distinct(r, a, b)) {
        return;
    }
#if ETA_P == 2
    point_times_p(r, a);
#else
    /* [2]a = [3]a - a, and those two differ because the curve's order is odd. */
    element triple, negated;
    point_times_p(&triple, a);
    point_neg(&negated, a);
    add_distinct(r, &triple, &negated);
#endif
}

static const group points = {point_identity, point_neg, point_add, point_times_p};

static void from_affine(element *r, const ep *a) {
    point_identity(r);
    if (a->is_finite) {
        r->point.x = a->x;
        r->point.y = a->y;
        fq_one(&r->point.z);
    }
}

static void to_affine(ep *r, const element *a) {
    fq inverse;
    fq_one(&inverse);
    if (!fq_equal(&a->point.z, &inverse)) {
        fq_inv(&inverse, &a->point.z);
    }
    fq_mul(&r->x, &a->point.x, &inverse);
    fq_mul(&r->y, &a->point.y, &inverse);
    r->is_finite = !fq_is_zero(&inverse);
}

void ep_identity(ep *r) {
    *r = (ep){.is_finite = false};
}

void ep_generator(ep *r) {
    static const ep generator = {.x = ETA_GENERATOR_X, .y = ETA_GENERATOR_Y, .is_finite = true};
    *r = generator;
}

void ep_order(bilin_bn *r) {
    static const uint8_t bytes[] = {ETA_ORDER};
    surely(bilin_bn_from_bytes(r, bytes, sizeof bytes));
}

bilin_status ep_from_coordinates(ep *r, const fq *x, const fq *y) {
    const ep point = {.x = *x, .y = *y, .is_finite = true};
    if (!ep_is_in_subgroup(&point)) {
        return ep_is_on_curve(&point) ? BILIN_ERROR_NOT_IN_SUBGROUP : BILIN_ERROR_NOT_ON_CURVE;
    }
    *r = point;
    return BILIN_OK;
}

void ep_to_coordinates(fq *x, fq *y, const ep *a) {
    *x = a->x;
    *y = a->y;
}

bool ep_is_identity(const ep *a) {
    return !a->is_finite;
}

bool ep_equal(const ep *a, const ep *b) {
    return a->is_finite == b->is_finite && fq_equal(&a->x, &b->x) && fq_equal(&a->y, &b->y);
}

void ep_neg(ep *r, const ep *a) {
    element p;
    from_affine(&p, a);
    point_neg(&p, &p);
    to_affine(r, &p);
}

void ep_add(ep *r, const ep *a, const ep *b) {
    element p, q;
    from_affine(&p, a);
    from_affine(&q, b);
    point_add(&p, &p, &q);
    to_affine(r, &p);
}

void ep_sub(ep *r, const ep *a, const ep *b) {
    ep negated;
    ep_neg(&negated, b);
    ep_add(r, a, &negated);
}

void ep_double(ep *r, const ep *a) {
    ep_add(r, a, a);
}

void ep_mul_characteristic(ep *r, const ep *a) {
    element p;
    from_affine(&p, a);
    point_times_p(&p, &p);
    to_affine(r, &p);
}

void ep_mul(ep *r, const ep *a, const bilin_bn *k) {
    element p;
    from_affine(&p, a);
    group_mul(&p, &p, k, &points);
    to_affine(r, &p);
}

void curve_right_side(fq *r, const fq *x) {
    fq t;
    fq_sqr(&t, x);
    fq_add_int(&t, &t, -1);
    fq_mul(&t, &t, x);
    fq_add_int(r, &t, ETA_B);
}

bool ep_is_on_curve(const ep *a) {
    fq left, right;
    fq_add_int(&left, &a->y, CURVE_A3);
    fq_mul(&left, &left, &a->y);
    curve_right_side(&right, &a->x);
    return !a->is_finite || fq_equal(&left, &right);
}

bool ep_is_in_subgroup(const ep *a) {
    if (!ep_is_on_curve(a)) {
        return false;
    }
    if (ETA_COFACTOR_IS_ONE) {
        return true;
    }
    bilin_bn order;
    element p;
    ep_order(&order);
    from_affine(&p, a);
    group_mul(&p, &p, &order, &points);
    return fq_is_zero(&p.point.z);
}
