/* The Frobenius maps of Fp12 and of the twist. */
#include "write.h"

element frobenius_factor(const curve *c, unsigned long n) {
    return element_pow(&c->g2.field, c->xi, quotient(power(c->p, n), num(6)));
}

/* Untwist, apply Frobenius, and twist again. */
element psi_factor(const curve *c, long n) {
    const field *f = &c->g2.field;
    const element factor = frobenius_factor(c, 1);
    return element_pow(f, c->twist_is_m ? element_inv(f, factor) : factor, num(n));
}

void write_tower(const curve *c) {
    const field *f = &c->g2.field;
    for (unsigned long n = 1; n <= 3; n++) {
        const element factor = frobenius_factor(c, n);
        const field *home = n == 2 ? &c->g1.field : f;
        const char *list = "";
        for (long k = 1; k <= 5; k++) {
            list = append(list, element_initialiser(c, home, element_pow(f, factor, num(k))));
        }
        define(text("FROBENIUS_%lu", n), list);
    }

    define("PSI_X", element_initialiser(c, f, psi_factor(c, 2)));
    define("PSI_Y", element_initialiser(c, f, psi_factor(c, 3)));
}
