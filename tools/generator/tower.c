/* Users store data under what is chosen here for a bare seed, so the order of these searches
 * (doc/curves.md) never changes. */
#include "tower.h"

#include "fail.h"
#include "family/family.h"

enum { MAX_BETA = 127, MAX_XI = 255 };

/* The vector engines of degree 12 are written for beta < 0 and xi >= 0. */
static bool takes_any_sign(const curve *c) {
    return c->family->embedding_degree != 12;
}

static void choose_beta(curve *c, definition *d) {
    if (!definition_numbers(d, "beta", &c->beta, 1)) {
        c->beta = num(-1);
        while (mpz_legendre(c->beta, c->p) != -1) {
            c->beta = sub(c->beta, num(1));
        }
    }
    const int most = takes_any_sign(c) ? MAX_BETA : -1;
    if (less(num(most), c->beta) || less(c->beta, num(-MAX_BETA))) {
        fail("beta is %Zd: it must be from -%d to %d", c->beta, MAX_BETA, most);
    }
    if (mpz_legendre(c->beta, c->p) != -1) {
        fail("beta = %Zd is a square modulo p, so it does not give Fp2", c->beta);
    }
}

/* The search runs through 0 + i, 1 + i and so on in Fp2, and through 0, 1 and so on in Fp. */
static void choose_xi(curve *c, definition *d) {
    const field *f = &c->cell;
    const int least = takes_any_sign(c) ? -MAX_XI : 0;
    number xi[2] = {num(0), num(f->degree - 1)};
    const bool pinned = definition_numbers(d, "xi", xi, (size_t)f->degree);
    for (;; xi[0] = add(xi[0], num(1))) {
        for (int i = 0; i < 2; i++) {
            if (less(xi[i], num(least)) || less(num(MAX_XI), xi[i])) {
                fail("the coefficients of xi must be from %d to %d", least, MAX_XI);
            }
        }
        c->cell_xi = element_of(f, xi[0], xi[1]);
        if (!element_is_power(f, c->cell_xi, 2) && !element_is_power(f, c->cell_xi, 3)) {
            return;
        }
        if (pinned) {
            fail("xi = %Zd + %Zd i is a square or a cube, so it does not give Fp%ld", xi[0], xi[1],
                 c->family->embedding_degree);
        }
    }
}

/* -1 is a square and a cube in Fp2. So a root of xi, with either sign, is neither, like xi. */
static long add_quadratic_step(curve *c, definition *d, const char *sign_key) {
    number xi_sign = num(1);
    if (definition_numbers(d, sign_key, &xi_sign, 1) && !equal(absolute(xi_sign), num(1))) {
        fail("%s must be 1 or -1", sign_key);
    }
    field *f = &c->g2.field;
    *f = field_extend(f, c->xi);
    c->xi = element_mul(f, field_root(f), element_of_int(f, sign(xi_sign)));
    return sign(xi_sign);
}

void choose_tower(curve *c, definition *d) {
    const long degree = c->family->twist_degree;
    c->cell = c->g1.field = prime_field(c->p);
    if (is_symmetric(c)) {
        /* The definition has no say: i^2 is -1, and xi serves square roots alone. */
        d = allocate(sizeof *d);
    }
    choose_beta(c, d);
    if (degree >= 2 || is_symmetric(c)) {
        c->cell = field_extend(&c->g1.field, element_of(&c->g1.field, c->beta, num(0)));
    }
    choose_xi(c, d);
    c->g2.field = c->cell;
    c->xi = c->cell_xi;
    c->fp4_xi_sign = degree >= 4 ? add_quadratic_step(c, d, "fp4_xi_sign") : 1;
    c->fp8_xi_sign = degree >= 8 ? add_quadratic_step(c, d, "fp8_xi_sign") : 1;
}
