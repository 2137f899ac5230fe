#include "algebra.h"

number field_order(const field *f) {
    return power(f->p, f->degree);
}

element element_of(const field *f, number re, number im) {
    return (element){mod(re, f->p), mod(im, f->p)};
}

element element_of_int(const field *f, long value) {
    return element_of(f, num(value), num(0));
}

element element_add(const field *f, element a, element b) {
    return element_of(f, add(a.re, b.re), add(a.im, b.im));
}

element element_sub(const field *f, element a, element b) {
    return element_of(f, sub(a.re, b.re), sub(a.im, b.im));
}

element element_neg(const field *f, element a) {
    return element_of(f, neg(a.re), neg(a.im));
}

element element_mul(const field *f, element a, element b) {
    return element_of(f, add(mul(a.re, b.re), mul(f->beta, mul(a.im, b.im))),
                      add(mul(a.re, b.im), mul(a.im, b.re)));
}

element element_inv(const field *f, element a) {
    const number scale = inverse_mod(sub(mul(a.re, a.re), mul(f->beta, mul(a.im, a.im))), f->p);
    return element_of(f, mul(a.re, scale), neg(mul(a.im, scale)));
}

element element_div(const field *f, element a, element b) {
    return element_mul(f, a, element_inv(f, b));
}

element element_pow(const field *f, element a, number exponent) {
    if (sign(a.im) == 0) {
        return (element){power_mod(a.re, exponent, f->p), a.im};
    }
    element r = element_of_int(f, 1);
    for (long i = bit_length(exponent) - 1; i >= 0; i--) {
        r = element_mul(f, r, r);
        if (mpz_tstbit(exponent, i)) {
            r = element_mul(f, r, a);
        }
    }
    return r;
}

bool element_equal(element a, element b) {
    return equal(a.re, b.re) && equal(a.im, b.im);
}

bool element_is_zero(element a) {
    return sign(a.re) == 0 && sign(a.im) == 0;
}

bool element_is_power(const field *f, element a, long n) {
    const number exponent = quotient(field_order(f), num(n));
    return element_is_zero(a) || element_equal(element_pow(f, a, exponent), element_of_int(f, 1));
}

static element non_square(const field *f) {
    for (long k = 0;; k++) {
        const element candidate = element_of(f, num(k), num(f->degree - 1));
        if (!element_is_power(f, candidate, 2)) {
            return candidate;
        }
    }
}

/* Tonelli and Shanks */
bool element_sqrt(const field *f, element *root, element a) {
    if (!element_is_power(f, a, 2)) {
        return false;
    }
    const number units = sub(field_order(f), num(1));
    const long two_adicity = (long)mpz_scan1(units, 0);
    const number odd = quotient(units, power_of_2(two_adicity));

    element r = element_pow(f, a, quotient(add(odd, num(1)), num(2)));
    element error = element_pow(f, a, odd);
    element fix = element_pow(f, non_square(f), odd);
    for (long k = two_adicity - 2; k >= 0; k--) {
        if (!element_equal(element_pow(f, error, power_of_2(k)), element_of_int(f, 1))) {
            r = element_mul(f, r, fix);
            error = element_mul(f, error, element_mul(f, fix, fix));
        }
        fix = element_mul(f, fix, fix);
    }
    const element other = element_neg(f, r);
    *root = (equal(r.re, other.re) ? less(r.im, other.im) : less(r.re, other.re)) ? r : other;
    return true;
}

point point_add(const field *f, point p, point q) {
    if (p.is_identity || q.is_identity) {
        return p.is_identity ? q : p;
    }
    element rise = element_sub(f, q.y, p.y);
    element run = element_sub(f, q.x, p.x);
    if (element_is_zero(run)) {
        rise = element_mul(f, element_of_int(f, 3), element_mul(f, p.x, p.x));
        run = element_add(f, p.y, q.y);
    }
    if (element_is_zero(run)) {
        return (point){p.x, p.y, true};
    }
    const element slope = element_div(f, rise, run);
    const element x = element_sub(f, element_mul(f, slope, slope), element_add(f, p.x, q.x));
    return (point){x, element_sub(f, element_mul(f, slope, element_sub(f, p.x, x)), p.y), false};
}

point point_mul(const field *f, point p, number k) {
    if (sign(k) < 0) {
        p.y = element_neg(f, p.y);
        k = neg(k);
    }
    point r = {p.x, p.y, true};
    for (long i = bit_length(k) - 1; i >= 0; i--) {
        r = point_add(f, r, r);
        if (mpz_tstbit(k, i)) {
            r = point_add(f, r, p);
        }
    }
    return r;
}

bool point_equal(point p, point q) {
    if (p.is_identity || q.is_identity) {
        return p.is_identity == q.is_identity;
    }
    return element_equal(p.x, q.x) && element_equal(p.y, q.y);
}

static element cubic(const field *f, element x, element b) {
    return element_add(f, element_mul(f, x, element_mul(f, x, x)), b);
}

bool point_is_on_curve(const field *f, point p, element b) {
    return p.is_identity || element_equal(element_mul(f, p.y, p.y), cubic(f, p.x, b));
}

bool point_lift(const field *f, point *p, element x, element b) {
    p->x = x;
    p->is_identity = false;
    return element_sqrt(f, &p->y, cubic(f, x, b));
}
