/* The complete formulas of Renes, Costello and Batina 2016 for a = 0. They fail only when the two
 * points differ by one of order 2, which cannot happen inside the group. */
#include "ep/group/names.h"

void point_neg(point *r, const point *p) {
    r->x = p->x;
    coord_neg(&r->y, &p->y);
    r->z = p->z;
}

/* r = a0 b1 + a1 b0, given v0 = a0 b0 and v1 = a1 b1. */
static void cross(coord *r, const coord *a0, const coord *a1, const coord *b0, const coord *b1,
                  const coord *v0, const coord *v1) {
    coord b;
    coord_add(r, a0, a1);
    coord_add(&b, b0, b1);
    coord_mul(r, r, &b);
    coord_sub(r, r, v0);
    coord_sub(r, r, v1);
}

/* Algorithm 7 */
void point_add(point *r, const point *p, const point *q) {
    coord xx, yy, zz, xy, yz, xz, sum, difference, t;
    coord_mul(&xx, &p->x, &q->x);
    coord_mul(&yy, &p->y, &q->y);
    coord_mul(&zz, &p->z, &q->z);
    cross(&xy, &p->x, &p->y, &q->x, &q->y, &xx, &yy);
    cross(&yz, &p->y, &p->z, &q->y, &q->z, &yy, &zz);
    cross(&xz, &p->x, &p->z, &q->x, &q->z, &xx, &zz);

    coord_mul_small(&xx, &xx, 3);
    coord_mul_3b(&zz, &zz);
    coord_mul_3b(&xz, &xz);
    coord_add(&sum, &yy, &zz);
    coord_sub(&difference, &yy, &zz);

    coord_mul(&r->x, &xy, &difference);
    coord_mul(&t, &yz, &xz);
    coord_sub(&r->x, &r->x, &t);
    coord_mul(&r->y, &sum, &difference);
    coord_mul(&t, &xx, &xz);
    coord_add(&r->y, &r->y, &t);
    coord_mul(&r->z, &yz, &sum);
    coord_mul(&t, &xx, &xy);
    coord_add(&r->z, &r->z, &t);
}

void point_sub(point *r, const point *p, const point *q) {
    point opposite;
    point_neg(&opposite, q);
    point_add(r, p, &opposite);
}

/* Algorithm 9. With E = 3bZ^2: X = 2XY(Y^2 - 3E), Y = (Y^2 - 3E)(Y^2 + E) + 8Y^2 E, Z = 8Y^3 Z. */
void point_double(point *r, const point *p) {
    coord yy, e, xy, yz, difference, sum;
    coord_sqr(&yy, &p->y);
    coord_sqr(&e, &p->z);
    coord_mul_3b(&e, &e);
    coord_mul(&xy, &p->x, &p->y);
    coord_mul(&yz, &p->y, &p->z);
    coord_mul_small(&difference, &e, 3);
    coord_sub(&difference, &yy, &difference);
    coord_add(&sum, &yy, &e);
    coord_mul_small(&yy, &yy, 8);

    coord_mul(&r->x, &xy, &difference);
    coord_add(&r->x, &r->x, &r->x);
    coord_mul(&r->y, &difference, &sum);
    coord_mul(&e, &yy, &e);
    coord_add(&r->y, &r->y, &e);
    coord_mul(&r->z, &yy, &yz);
}
