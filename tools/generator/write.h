/* The constants of a curve over a prime field, one topic a file. */
#ifndef BILIN_GENERATOR_WRITE_H
#define BILIN_GENERATOR_WRITE_H

#include "curve.h"
#include "family/family.h"

/* C initialisers, in Montgomery form: of an fp or fr, and of an element of f. */
const char *residue_initialiser(const target *t, number value, number modulus);
const char *element_initialiser(const curve *c, const field *f, element a);

/* w^(p^n) / w = xi^((p^n - 1)/6) */
element frobenius_factor(const curve *c, unsigned long n);

/* phi multiplies x by this, and psi the p-th powers of x and y by these, for n = 2 and 3. */
element phi_factor(const curve *c);
element psi_factor(const curve *c, long n);

/* field_fp.* and field_fr.*, for the limb kernels */
void write_fields(const curve *c);

/* generator_lines.*, the generator of G2 as pp_prepare leaves it */
void write_generator_lines(const curve *c);

/* Parts of constants.* */
void write_parameters(const curve *c);
void write_tower(const curve *c);
void write_groups(const curve *c);
void write_endomorphisms(const curve *c);
void write_miller_loop(const curve *c);
void write_seed_chains(const curve *c);
void write_fp2_roots(const curve *c);
void write_fft_roots(const curve *c);
void write_formats(const curve *c);
void write_maps(const curve *c);

/* ENGINE_LAYOUT.* for each layout that an engine proposes, and their lists in layouts.* */
void write_layouts(const curve *c);

/* Part of each field.*, with what write_maps shares: the root of unity of the highest even order,
 * and the square root of an element that must have one. */
void write_field_roots(const target *t, number modulus);
number root_of_unity(number modulus);
element known_root(const field *f, element square);

#endif
