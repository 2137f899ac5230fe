/* The Frobenius maps of the target field and of the twist. */
#include "fail.h"
#include "write.h"

/* A small power of xi lies in the cell's field, where long powers are much quicker. */
static element xi_power(const curve *c, number exponent) {
    const field *f = &c->g2.field;
    const number cells = num(f->degree / c->cell.degree);
    const number rest = mod(quotient(exponent, cells), sub(field_order(&c->cell), num(1)));
    return element_mul(f, element_pow(&c->cell, element_pow(f, c->xi, cells), rest),
                       element_pow(f, c->xi, mod(exponent, cells)));
}

element frobenius_factor(const curve *c, unsigned long n) {
    return xi_power(c, quotient(power(c->p, n), num(6)));
}

/* The p^n-th power of the target field takes a cell to the cell `to`, times `factor`, after
 * conjugating it if it is in Fp2 and n is odd. Cells are counted in the order of the powers of w.
 */
typedef struct {
    int to;
    element factor;
} cell_image;

static cell_image as_image(const curve *c, element a, int first_cell) {
    const int size = c->cell.degree;
    for (int i = 0; i < c->g2.field.degree; i += size) {
        const element factor = element_of_list(&c->cell, &a.c[i], size);
        if (!element_is_zero(factor)) {
            return (cell_image){first_cell + i / size, factor};
        }
    }
    fail("internal error: a power of xi is 0");
}

/* A cell's place in the twist's field is a power of xi, up to sign, and so is its image. */
static const cell_image *frobenius_images(const curve *c, unsigned long n) {
    const field *f = &c->g2.field;
    const int cells = f->degree / c->cell.degree;
    const element factor = frobenius_factor(c, n);
    const element xi_image = xi_power(c, power(c->p, n));
    cell_image *images = allocate(6 * (size_t)cells * sizeof *images);
    for (int e = 0; e < cells; e++) {
        const cell_image source = as_image(c, element_pow(f, c->xi, num(e)), 0);
        element image = element_div(f, element_pow(f, xi_image, num(e)), source.factor);
        for (int k = 0; k < 6; k++) {
            images[k * cells + source.to] = as_image(c, image, k * cells);
            image = element_mul(f, image, factor);
        }
    }
    return images;
}

/* Untwist, apply Frobenius, and twist again. If `times` is 4, the factor is in Fp2. */
static element psi_power_factor(const curve *c, unsigned long times, long n) {
    const field *f = &c->g2.field;
    const element factor = frobenius_factor(c, times);
    return element_pow(f, c->twist_is_m ? element_inv(f, factor) : factor, num(n));
}

element psi_factor(const curve *c, long n) {
    return psi_power_factor(c, 1, n);
}

static void write_degree_12(const curve *c) {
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
}

/* For the powers 1, 2, 4 and so on; see src/fpx/steps/frobenius.c. */
static void write_steps(const curve *c) {
    const int cells = c->g2.field.degree / c->cell.degree;
    const char *maps = "";
    for (long n = 1; n < c->family->embedding_degree / 2; n *= 2) {
        const cell_image *images = frobenius_images(c, (unsigned long)n);
        const char *list = "";
        for (int i = 0; i < 6 * cells; i++) {
            const char *factor = element_initialiser(c, &c->cell, images[i].factor);
            list = append(list, text("{%s, %d}", factor, images[i].to % cells));
        }
        maps = append(maps, text("{%s}", list));
    }
    define("FROBENIUS_MAPS", maps);
}

void write_tower(const curve *c) {
    const field *f = &c->g2.field;
    (c->family->embedding_degree == 12 ? write_degree_12 : write_steps)(c);
    define_int("FP4_XI_SIGN", c->fp4_xi_sign);
    define_int("FP8_XI_SIGN", c->fp8_xi_sign);
    if (f->degree > 2) {
        define("PSI4_X", element_initialiser(c, &c->cell, psi_power_factor(c, 4, 2)));
        define("PSI4_Y", element_initialiser(c, &c->cell, psi_power_factor(c, 4, 3)));
    }
    define("PSI_X", element_initialiser(c, f, psi_factor(c, 2)));
    define("PSI_Y", element_initialiser(c, f, psi_factor(c, 3)));
}
