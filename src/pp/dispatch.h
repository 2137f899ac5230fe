/* The ways into src/pp/generic, which is compiled once per engine. Values cross in the scalar
 * form. */
#ifndef BILIN_PP_DISPATCH_H
#define BILIN_PP_DISPATCH_H

#include "engine/dispatch.h"
#include "pp/pairs.h"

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

#endif
