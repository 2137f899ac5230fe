#include "eta/supersingular.h"

#include <stdlib.h>
#include <string.h>

#include "fail.h"

/* Twice the bytes of the largest field, which the `bilin` command takes, must fit a bilin_bn. */
enum { MIN_DEGREE = 11, MAX_FIELD_BITS = 1280, MIN_ORDER_BITS = 8 };

/* A decimal number, or `otherwise` if none comes next. */
static long accept_number(const char **text, long otherwise) {
    char *end = NULL;
    *text += strspn(*text, " \t");
    if (**text < '0' || **text > '9') {
        return otherwise;
    }
    const long value = strtol(*text, &end, 10);
    *text = end;
    return value;
}

/* Terms such as x^97, 2x^12, x and 1, joined by + or -, the highest first. */
static gf parse_polynomial(const char *text, int p) {
    gf f = {{0}};
    long previous = GF_MAX_DEGREE + 1;
    bool negative = false;
    do {
        const long coefficient = accept_number(&text, -1);
        const bool has_x = accept_symbol(&text, 'x');
        const long exponent = has_x && accept_symbol(&text, '^') ? accept_number(&text, -1) : has_x;
        if ((!has_x && coefficient < 0) || coefficient == 0 || coefficient >= p || exponent < 0 ||
            exponent >= previous) {
            break;
        }
        f.digit[exponent] = (uint8_t)(negative ? p - labs(coefficient) : labs(coefficient));
        previous = exponent;
        if (accept_symbol(&text, '\0')) {
            return f;
        }
        negative = accept_symbol(&text, '-');
    } while (negative || accept_symbol(&text, '+'));
    fail("polynomial: expected terms as in x^97 + x^12 - 1, with coefficients below %d and "
         "exponents that fall from at most %d",
         p, GF_MAX_DEGREE);
}

static void read_field(gf_field *f, definition *d, int p) {
    const char *polynomial = definition_text(d, "polynomial");
    if (polynomial == NULL) {
        fail("the definition has no polynomial");
    }
    f->p = p;
    f->modulus = parse_polynomial(polynomial, p);
    f->m = gf_degree(&f->modulus);
    if (f->m < MIN_DEGREE || f->m % 2 == 0 || f->m % p == 0) {
        fail("the degree is %d, but must be at least %d and prime to %d", f->m, MIN_DEGREE,
             p == 2 ? 2 : 6);
    }
    if (bit_length(power(num(p), (unsigned long)f->m)) > MAX_FIELD_BITS) {
        fail("the field has more than %d bits", MAX_FIELD_BITS);
    }
    if (f->modulus.digit[f->m] != 1 || !gf_is_field(f)) {
        fail("the polynomial is not monic and irreducible");
    }
}

/* Tables 6 and 7. Returns the sign in N = q + 1 +- p^((m + 1)/2). */
static int set_signs(supersingular *c) {
    const int m = c->field.m;
    if (c->field.p == 2) {
        c->alpha = m % 4 == 1;
        c->beta = m % 8 == 1 || m % 8 == 3 ? c->b : 1 - c->b;
        c->delta = m % 8 == 1 || m % 8 == 7 ? c->b : 1 - c->b;
        c->nu = c->delta == 1 ? -1 : 1;
        return c->nu;
    }
    c->mu = m % 12 == 1 || m % 12 == 11 ? 1 : -1;
    c->lambda = m % 12 == 7 || m % 12 == 11 ? 1 : -1;
    c->nu = m % 12 == 5 || m % 12 == 11 ? 1 : -1;
    return c->mu * c->b;
}

static gf negate_y(const gf_field *f, gf y) {
    return gf_add(f, gf_int(f, f->p == 2), -1, y);
}

static gf_point add_points(const gf_field *f, gf_point a, gf_point b) {
    if (a.is_identity || b.is_identity) {
        return a.is_identity ? b : a;
    }
    gf slope;
    if (!gf_equal(&a.x, &b.x)) {
        slope = gf_mul(f, gf_add(f, b.y, -1, a.y), gf_inv(f, gf_add(f, b.x, -1, a.x)));
    } else if (gf_equal(&a.y, &b.y)) {
        slope = f->p == 2 ? gf_add(f, gf_mul(f, a.x, a.x), 1, gf_int(f, 1)) : gf_inv(f, a.y);
    } else {
        return (gf_point){.is_identity = true};
    }
    const gf x = gf_add(f, gf_mul(f, slope, slope), -1, gf_add(f, a.x, 1, b.x));
    return (gf_point){x, negate_y(f, gf_add(f, gf_mul(f, slope, gf_add(f, x, -1, a.x)), 1, a.y)),
                      false};
}

static gf_point mul_point(const gf_field *f, gf_point a, number k) {
    gf_point r = {.is_identity = true};
    for (long i = bit_length(k) - 1; i >= 0; i--) {
        r = add_points(f, r, r);
        if (mpz_tstbit(k, (mp_bitcnt_t)i)) {
            r = add_points(f, r, a);
        }
    }
    return r;
}

/* Solves y^2 + y = c by the half-trace, or y^2 = c by c^((q + 1)/4), where
 * (q + 1)/4 = 1 + 6 (1 + 9 + ... + 9^((m - 3)/2)). */
static bool solve_for_y(const gf_field *f, gf *y, gf c) {
    if (f->p == 2 && gf_trace(f, &c) != 0) {
        return false;
    }
    gf conjugate = f->p == 2 ? gf_frobenius(f, c, 2) : gf_frobenius(f, gf_mul(f, c, c), 1);
    *y = c;
    for (int i = 0; i < (f->m - 1) / 2; i++) {
        *y = f->p == 2 ? gf_add(f, *y, 1, conjugate) : gf_mul(f, *y, conjugate);
        conjugate = gf_frobenius(f, conjugate, 2);
    }
    const gf left = gf_add(f, gf_mul(f, *y, *y), f->p == 2, *y);
    return gf_equal(&left, &c);
}

/* The point with this x whose y is the smaller integer; false if there is none. */
static bool lift(const supersingular *c, gf_point *r, gf x) {
    const gf_field *f = &c->field;
    const gf cube = gf_mul(f, x, gf_mul(f, x, x));
    *r = (gf_point){.x = x};
    if (!solve_for_y(f, &r->y, gf_add(f, gf_add(f, cube, -1, x), 1, gf_int(f, c->b)))) {
        return false;
    }
    mpz_ptr y = new_number(), other = new_number();
    const gf negated = negate_y(f, r->y);
    gf_to_integer(y, f, &r->y);
    gf_to_integer(other, f, &negated);
    if (less(other, y)) {
        r->y = negated;
    }
    return true;
}

/* The rule of doc/eta.md, which must never change. It tries powers of x because the small
 * abscissas of a binary field can all miss the curve. */
static void find_generator(supersingular *c) {
    gf x = gf_int(&c->field, 1);
    gf_point point;
    for (c->generator_exponent = 1; c->generator_exponent <= 4L * c->field.m + 64;
         c->generator_exponent++) {
        x = gf_mul(&c->field, gf_x(), x);
        if (lift(c, &point, x)) {
            c->generator = mul_point(&c->field, point, c->cofactor);
            if (!c->generator.is_identity) {
                return;
            }
        }
    }
    fail("no power of x gives a generator; choose another polynomial");
}

const supersingular *supersingular_from_definition(definition *d, int p) {
    supersingular *c = allocate(sizeof *c);
    number b = NULL;
    read_field(&c->field, d, p);
    if (!definition_numbers(d, "b", &b, 1) || !(equal(b, num(1)) || equal(b, num(2 - p)))) {
        fail("b must be given, as 1 or %d", 2 - p);
    }
    c->b = sign(b);
    c->cofactor = num(1);
    definition_numbers(d, "cofactor", &c->cofactor, 1);
    c->security = definition_text(d, "security");
    c->source = definition_text(d, "source");
    definition_check_all_used(d);

    const unsigned long m = (unsigned long)c->field.m;
    const number middle = mul(num(set_signs(c)), power(num(p), (m + 1) / 2));
    c->points = add(add(power(num(p), m), num(1)), middle);
    if (sign(c->cofactor) <= 0 || sign(mod(c->points, c->cofactor)) != 0) {
        fail("the cofactor must divide the number of points, %Zd", c->points);
    }
    /* A prime factor of N above 3 has embedding degree 2p. */
    c->order = quotient(c->points, c->cofactor);
    if (!is_prime(c->order) || bit_length(c->order) < MIN_ORDER_BITS ||
        sign(mod(c->cofactor, c->order)) == 0) {
        fail("the number of points over the cofactor, %Zd, must be a prime of at least %d bits "
             "that does not divide the cofactor",
             c->order, MIN_ORDER_BITS);
    }
    find_generator(c);
    return c;
}
