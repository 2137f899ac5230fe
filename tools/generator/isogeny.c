/* Elkies's method, as in Bostan, Morain, Salvy and Schost 2008, "Fast algorithms for computing
 * isogenies between elliptic curves". Nothing is trusted: the result must satisfy the image's
 * equation identically. */
#include "isogeny.h"

#include <stdlib.h>

static element times(const field *f, element a, long k) {
    return element_mul(f, a, element_of_int(f, k));
}

static element over(const field *f, element a, long k) {
    return element_div(f, a, element_of_int(f, k));
}

/* r += a b */
static void accumulate(const field *f, element *r, element a, element b) {
    *r = element_add(f, *r, element_mul(f, a, b));
}

static poly poly_zero(const field *f, long degree) {
    const poly r = {degree, allocate((size_t)(degree + 1) * sizeof(element))};
    for (long i = 0; i <= degree; i++) {
        r.c[i] = element_of_int(f, 0);
    }
    return r;
}

static poly poly_mul(const field *f, poly a, poly b) {
    const poly r = poly_zero(f, a.degree + b.degree);
    for (long i = 0; i <= a.degree; i++) {
        for (long j = 0; j <= b.degree; j++) {
            accumulate(f, &r.c[i + j], a.c[i], b.c[j]);
        }
    }
    return r;
}

static poly poly_cube(const field *f, poly a) {
    return poly_mul(f, a, poly_mul(f, a, a));
}

/* a += k b, where b has no higher degree. */
static void poly_accumulate(const field *f, poly a, element k, poly b) {
    for (long i = 0; i <= b.degree; i++) {
        accumulate(f, &a.c[i], k, b.c[i]);
    }
}

static poly derivative(const field *f, poly a) {
    const poly r = poly_zero(f, a.degree - 1);
    for (long i = 1; i <= a.degree; i++) {
        r.c[i - 1] = times(f, a.c[i], i);
    }
    return r;
}

/* The isogeny that keeps dx/y takes x to x + h[1]/x + h[2]/x^2 + ..., and the two curves'
 * differential equations fix each coefficient in turn. */
static const element *series(const field *f, element a, element b, element image_b, long count) {
    element *h = poly_zero(f, count).c;
    h[1] = over(f, a, 5);
    h[2] = over(f, element_sub(f, b, image_b), 7);
    for (long k = 3; k <= count; k++) {
        for (long i = 1; i <= k - 2; i++) {
            accumulate(f, &h[k], h[i], h[k - 1 - i]);
        }
        h[k] = over(f, times(f, h[k], 3), k - 2);
        accumulate(f, &h[k], times(f, a, 3 - 2 * k), h[k - 2]);
        accumulate(f, &h[k], times(f, b, 6 - 2 * k), h[k - 3]);
        h[k] = over(f, h[k], 2 * k + 3);
    }
    return h;
}

/* The monic d whose product with the series has no terms from 1/x to 1/x^degree, by Gauss-Jordan
 * elimination. */
static bool find_denominator(const field *f, poly d, const element *h) {
    const long n = d.degree;
    poly rows[ISOGENY_MAX_DEGREE];
    for (long j = 0; j < n; j++) {
        rows[j] = poly_zero(f, n);
        for (long i = 0; i <= n; i++) {
            rows[j].c[i] = h[i + j + 1];
        }
    }
    for (long i = 0; i < n; i++) {
        for (long j = i + 1; j < n && element_is_zero(rows[i].c[i]); j++) {
            poly_accumulate(f, rows[i], element_of_int(f, 1), rows[j]);
        }
        if (element_is_zero(rows[i].c[i])) {
            return false;
        }
        const element factor = element_inv(f, element_neg(f, rows[i].c[i]));
        for (long j = 0; j < n; j++) {
            if (j != i) {
                poly_accumulate(f, rows[j], element_mul(f, factor, rows[j].c[i]), rows[i]);
            }
        }
    }
    for (long i = 0; i < n; i++) {
        d.c[i] = element_neg(f, element_div(f, rows[i].c[n], rows[i].c[i]));
    }
    d.c[n] = element_of_int(f, 1);
    return true;
}

/* The monic square root, if d has one, from the top coefficient down. */
static poly poly_sqrt(const field *f, poly d) {
    const poly k = poly_zero(f, d.degree / 2);
    k.c[k.degree] = element_of_int(f, 1);
    for (long i = k.degree - 1; i >= 0; i--) {
        const element so_far = poly_mul(f, k, k).c[k.degree + i];
        k.c[i] = over(f, element_sub(f, d.c[k.degree + i], so_far), 2);
    }
    return k;
}

/* Whether n^3 + image_b k^6 = (x^3 + a x + b) m^2. */
static bool lands_on_image(const field *f, const isogeny *r, element a, element b,
                           element image_b) {
    const poly cubic = {3, (element[]){b, a, element_of_int(f, 0), element_of_int(f, 1)}};
    const poly right = poly_mul(f, cubic, poly_mul(f, r->m, r->m));
    const poly left = poly_cube(f, r->n);
    poly_accumulate(f, left, image_b, poly_cube(f, poly_mul(f, r->k, r->k)));
    bool same = true;
    for (long i = 0; i <= left.degree; i++) {
        same = same && element_equal(left.c[i], right.c[i]);
    }
    return same;
}

bool isogeny_find(const field *f, isogeny *r, element a, element b, element image_b, long scale) {
    const long degree = labs(scale);
    const long cube = scale * scale * scale;
    const element *h = series(f, a, b, times(f, times(f, image_b, cube), cube), 2 * (degree - 1));
    const poly d = poly_zero(f, degree - 1);
    if (!find_denominator(f, d, h)) {
        return false;
    }
    r->k = poly_sqrt(f, d);

    /* n is d times the series, over scale^2; and y is multiplied by (n/k^2)' / scale. */
    r->n = poly_zero(f, degree);
    for (long i = 0; i <= degree; i++) {
        r->n.c[i] = i > 0 ? d.c[i - 1] : r->n.c[i];
        for (long j = i + 1; j < degree; j++) {
            accumulate(f, &r->n.c[i], d.c[j], h[j - i]);
        }
        r->n.c[i] = over(f, r->n.c[i], scale * scale);
    }
    const element unit = over(f, element_of_int(f, 1), scale);
    r->m = poly_zero(f, 3 * r->k.degree);
    poly_accumulate(f, r->m, unit, poly_mul(f, derivative(f, r->n), r->k));
    poly_accumulate(f, r->m, times(f, unit, -2), poly_mul(f, r->n, derivative(f, r->k)));
    return lands_on_image(f, r, a, b, image_b);
}
