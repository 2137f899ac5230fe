/* The contract of a tower engine: Fp12 and the steps of the Miller loop, in whatever
 * representation suits the engine. The code in src/pp/generic is compiled once against each.
 *
 * Outputs may overlap inputs. No branch or address depends on a value. */
#ifndef BILIN_ENGINE_ENGINE_H
#define BILIN_ENGINE_ENGINE_H

#include "curve.h"

/* The engine's own header defines ENGINE_SYMBOL(name), which adds the curve's and the engine's
 * prefix, and these types:
 *
 *   engine_fp12      an element of Fp12
 *   engine_point     the running point T on the twist, in homogeneous coordinates
 *   engine_affine    an affine point Q on the twist
 *   engine_argument  two elements of Fp: the point P at which lines are evaluated
 *   engine_line      a line's value at P, up to a factor in a proper subfield of Fp12 */
#include BILIN_ENGINE_HEADER

/* ---- Fp12 ---- */

#define engine_load ENGINE_SYMBOL(load)
void engine_load(engine_fp12 *r, const fp12 *a);

#define engine_store ENGINE_SYMBOL(store)
void engine_store(fp12 *r, const engine_fp12 *a);

/* r = table[index], reading all `count` entries. */
#define engine_select ENGINE_SYMBOL(select)
void engine_select(engine_fp12 *r, const engine_fp12 *table, size_t count, limb index);

#define engine_mul ENGINE_SYMBOL(mul)
void engine_mul(engine_fp12 *r, const engine_fp12 *a, const engine_fp12 *b);

#define engine_sqr ENGINE_SYMBOL(sqr)
void engine_sqr(engine_fp12 *r, const engine_fp12 *a);

/* r = a^(p^6), which is 1/a in the cyclotomic subgroup. */
#define engine_conj ENGINE_SYMBOL(conj)
void engine_conj(engine_fp12 *r, const engine_fp12 *a);

/* r = 1/a, or 0 if a = 0. */
#define engine_inv ENGINE_SYMBOL(inv)
void engine_inv(engine_fp12 *r, const engine_fp12 *a);

/* r = a^(p^power), for a power of 1, 2 or 3. */
#define engine_frobenius ENGINE_SYMBOL(frobenius)
void engine_frobenius(engine_fp12 *r, const engine_fp12 *a, unsigned power);

/* ---- The cyclotomic subgroup ---- */

#define engine_sqr_cyclotomic ENGINE_SYMBOL(sqr_cyclotomic)
void engine_sqr_cyclotomic(engine_fp12 *r, const engine_fp12 *a);

/* r = a^(2^times) for times >= 1, by Karabina's squaring: the coefficients of 1 and w^3 are
 * neither read nor computed. */
#define engine_sqr_compressed ENGINE_SYMBOL(sqr_compressed)
void engine_sqr_compressed(engine_fp12 *r, const engine_fp12 *a, unsigned times);

/* Restores those coefficients in 1 to CYCLOTOMIC_BATCH elements, with one inversion. They are
 * repeated squares of one element, so if any is 1, all are. */
#define engine_decompress ENGINE_SYMBOL(decompress)
void engine_decompress(engine_fp12 *elements, size_t count);

/* ---- Steps and lines ---- */

#define engine_load_argument ENGINE_SYMBOL(load_argument)
void engine_load_argument(engine_argument *r, const fp *x, const fp *y);

/* The same, for engine_mul_prepared alone. */
#define engine_load_prepared_argument ENGINE_SYMBOL(load_prepared_argument)
void engine_load_prepared_argument(engine_argument *r, const fp *x, const fp *y);

#define engine_load_affine ENGINE_SYMBOL(load_affine)
void engine_load_affine(engine_affine *r, const fp2 *x, const fp2 *y);

/* T = Q */
#define engine_start ENGINE_SYMBOL(start)
void engine_start(engine_point *t, const engine_affine *q);

/* l = the tangent at T; T = 2T. */
#define engine_double_step ENGINE_SYMBOL(double_step)
void engine_double_step(engine_line *l, engine_point *t, const engine_argument *p);

/* l = the chord through T and Q; T = T + Q. With `negate`, -Q takes the place of Q. */
#define engine_add_step ENGINE_SYMBOL(add_step)
void engine_add_step(engine_line *l, engine_point *t, const engine_affine *q, bool negate,
                     const engine_argument *p);

/* f = l */
#define engine_set_line ENGINE_SYMBOL(set_line)
void engine_set_line(engine_fp12 *f, const engine_line *l);

/* f = f l */
#define engine_mul_line ENGINE_SYMBOL(mul_line)
void engine_mul_line(engine_fp12 *f, const engine_line *l);

/* f = f l m */
#define engine_mul_lines ENGINE_SYMBOL(mul_lines)
void engine_mul_lines(engine_fp12 *f, const engine_line *l, const engine_line *m);

/* f = f l, for the line y = slope x + intercept on the twist, at the P whose (-x/y, -1/y) was
 * loaded as `p`. With F = slope p.x and G = intercept p.y, l is 1 + F w + G w^3 on a D twist and
 * w^3 + F w^2 + G on an M twist. */
#define engine_mul_prepared ENGINE_SYMBOL(mul_prepared)
void engine_mul_prepared(engine_fp12 *f, const fp2 *slope, const fp2 *intercept,
                         const engine_argument *p);

#endif
