/* The parts of the pairing that are written against src/engine/engine.h. */
#ifndef BILIN_PP_GENERIC_GENERIC_H
#define BILIN_PP_GENERIC_GENERIC_H

#include "engine/engine.h"
#include "pp/dispatch.h"

static inline void engine_one(engine_fp12 *r) {
    fp12 one;
    fp12_one(&one);
    engine_load(r, &one);
}

/* r = a / b, for b in the cyclotomic subgroup. */
static inline void cyclotomic_div(engine_fp12 *r, const engine_fp12 *a, const engine_fp12 *b) {
    engine_fp12 inverse;
    engine_conj(&inverse, b);
    engine_mul(r, a, &inverse);
}

/* f = the Miller value of the product of 1 to PAIR_BATCH pairs. */
#define miller_loop ENGINE_SYMBOL(projective_loop)
void miller_loop(engine_fp12 *f, const pair *batch, size_t count);

/* r = a^u in the cyclotomic subgroup, with or without compressed squarings. */
#define seed_power ENGINE_SYMBOL(seed_power)
void seed_power(engine_fp12 *r, const engine_fp12 *a, bool compress);

/* f = its final exponentiation. `inverse` is 1/f, or NULL. */
#define final_exp ENGINE_SYMBOL(final_exp)
void final_exp(engine_fp12 *f, const fp12 *inverse, final_power power);

#endif
