/* The ways into src/pp/generic, which is compiled once per engine, and the choice between the
 * engines. Values cross in the scalar form. */
#ifndef BILIN_PP_DISPATCH_H
#define BILIN_PP_DISPATCH_H

#include "arch/cpu.h"
#include "pp/pairs.h"

#if defined(BILIN_VECTOR_ENGINE) && defined(CURVE_HAS_VECTOR) && CURVE_HAS_VECTOR
#ifdef BILIN_ALWAYS_VECTOR
#define USES_VECTOR_ENGINE cpu_rounds_to_nearest()
#else
#define USES_VECTOR_ENGINE (cpu_has(CPU_AVX2) && cpu_rounds_to_nearest())
#endif
#define ON_ENGINE(name)                                                                            \
    (USES_VECTOR_ENGINE ? CURVE_SYMBOL(vector_##name) : CURVE_SYMBOL(scalar_##name))
#else
#define USES_VECTOR_ENGINE false
#define ON_ENGINE(name) CURVE_SYMBOL(scalar_##name)
#endif

/* Define an entry as ENGINE_SYMBOL(name), and call it as ON_ENGINE(name). */
#define ENGINE_ENTRY(result, name, parameters)                                                     \
    result CURVE_SYMBOL(scalar_##name) parameters;                                                 \
    result CURVE_SYMBOL(vector_##name) parameters

typedef enum {
    FINAL_NONE,    /* leave the Miller value */
    FINAL_DEFAULT, /* as pp_map */
    FINAL_EXACT,   /* as pp_map_exact */
    /* For benchmarks: as FINAL_DEFAULT, but always or never with compressed squaring. */
    FINAL_COMPRESSED,
    FINAL_UNCOMPRESSED
} final_power;

/* r = the product of the list's pairings, in homogeneous coordinates. */
ENGINE_ENTRY(void, run_pairing, (fp12 * r, pair_list list, final_power power));

/* r = the Miller value of one pair. */
ENGINE_ENTRY(void, run_miller_loop, (fp12 * r, const pair *operands));

/* r = the final exponentiation of f. `inverse` is 1/f, or NULL if that is not known. */
ENGINE_ENTRY(void, run_final_exp,
             (fp12 * r, const fp12 *f, const fp12 *inverse, final_power power));

/* r = a^k, for a in the cyclotomic subgroup and a secret k. */
ENGINE_ENTRY(void, run_gt_pow, (fp12 * r, const fp12 *a, const limb k[FR_LIMBS]));

#endif
