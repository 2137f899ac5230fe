#include "eta/gf.h"

#include <string.h>

enum { WIDE_DIGITS = 3 * GF_MAX_DEGREE };

int gf_degree(const gf *a) {
    int degree = GF_MAX_DEGREE;
    while (degree >= 0 && a->digit[degree] == 0) {
        degree--;
    }
    return degree;
}

bool gf_equal(const gf *a, const gf *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

static uint8_t residue(const gf_field *field, int c) {
    return (uint8_t)(field->p == 2 ? c & 1 : (c % 3 + 3) % 3);
}

gf gf_int(const gf_field *field, int c) {
    return (gf){{residue(field, c)}};
}

gf gf_x(void) {
    return (gf){{0, 1}};
}

/* a += c x^shift b, without reduction. The degree must stay at most m. */
static void add_shifted(const gf_field *field, gf *a, int c, int shift, const gf *b) {
    for (int i = shift; i <= field->m; i++) {
        a->digit[i] = residue(field, a->digit[i] + c * b->digit[i - shift]);
    }
}

gf gf_add(const gf_field *field, gf a, int c, gf b) {
    add_shifted(field, &a, c, 0, &b);
    return a;
}

/* Reduces `length` integer coefficients, which it overwrites. */
static gf reduce(const gf_field *field, int *wide, int length) {
    int exponents[GF_MAX_DEGREE], count = 0;
    gf r = {{0}};
    for (int e = 0; e < field->m; e++) {
        if (field->modulus.digit[e] != 0) {
            exponents[count++] = e;
        }
    }
    for (int i = length - 1; i >= field->m; i--) {
        const int top = residue(field, wide[i]);
        for (int t = 0; t < count; t++) {
            wide[i - field->m + exponents[t]] -= top * field->modulus.digit[exponents[t]];
        }
    }
    for (int i = 0; i < field->m; i++) {
        r.digit[i] = residue(field, wide[i]);
    }
    return r;
}

gf gf_mul(const gf_field *field, gf a, gf b) {
    int wide[WIDE_DIGITS] = {0};
    for (int i = 0; i < field->m; i++) {
        const int digit = a.digit[i];
        for (int j = 0; digit != 0 && j < field->m; j++) {
            wide[i + j] += digit * b.digit[j];
        }
    }
    return reduce(field, wide, 2 * field->m);
}

gf gf_frobenius(const gf_field *field, gf a, int count) {
    for (; count > 0; count--) {
        int wide[WIDE_DIGITS] = {0};
        for (int i = 0, spread = 0; i < field->m; i++, spread += field->p) {
            wide[spread] = a.digit[i];
        }
        a = reduce(field, wide, field->p * field->m);
    }
    return a;
}

/* Euclid, one leading digit at a time, with rest[i] = cofactor[i] a. A digit is its own inverse. */
gf gf_inv(const gf_field *field, gf a) {
    gf rest[2] = {a, field->modulus}, cofactor[2] = {{{1}}, {{0}}};
    for (;;) {
        const int degree[2] = {gf_degree(&rest[0]), gf_degree(&rest[1])};
        const int high = degree[1] > degree[0], low = !high;
        if (degree[low] <= 0) {
            return gf_add(field, gf_int(field, 0), rest[low].digit[0], cofactor[low]);
        }
        const int c = -rest[high].digit[degree[high]] * rest[low].digit[degree[low]];
        add_shifted(field, &rest[high], c, degree[high] - degree[low], &rest[low]);
        add_shifted(field, &cofactor[high], c, degree[high] - degree[low], &cofactor[low]);
    }
}

/* Euler: the trace is the coefficient of x^(m - 1) in a f'. */
int gf_trace(const gf_field *field, const gf *a) {
    gf derivative = {{0}};
    for (int i = 1; i <= field->m; i++) {
        derivative.digit[i - 1] = residue(field, i * field->modulus.digit[i]);
    }
    return gf_mul(field, derivative, *a).digit[field->m - 1];
}

/* Rabin's test: x^(p^m) = x, and x^(p^d) - x is a unit for each proper divisor d of m. */
bool gf_is_field(const gf_field *field) {
    const gf x = gf_x();
    gf power = x;
    for (int d = 1; d < field->m; d++) {
        power = gf_frobenius(field, power, 1);
        if (field->m % d == 0) {
            const gf inverse = gf_inv(field, gf_add(field, power, -1, x));
            if (gf_degree(&inverse) < 0) {
                return false;
            }
        }
    }
    power = gf_frobenius(field, power, 1);
    return gf_equal(&power, &x);
}

void gf_to_integer(mpz_t r, const gf_field *field, const gf *a) {
    mpz_set_ui(r, 0);
    for (int i = gf_degree(a); i >= 0; i--) {
        mpz_mul_ui(r, r, (unsigned long)field->p);
        mpz_add_ui(r, r, a->digit[i]);
    }
}
