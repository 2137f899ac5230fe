/* What a family provides for its pairing, on any engine. Its Miller loop is a list of steps, which
 * tools/generator/write_miller_loop.c writes. */
#ifndef BILIN_FAMILY_PAIRING_H
#define BILIN_FAMILY_PAIRING_H

#include "engine/tower.h"

/* For f in the cyclotomic subgroup, of order n: f = f^(c n / r), for the family's constant c, which
 * is prime to r. `compress` goes to seed_power. */
PRIVATE NEVER_INLINE void hard_part(engine_target *f, bool compress);

/* The same with c = 1. */
PRIVATE NEVER_INLINE void hard_part_exact(engine_target *f);

/* ---- What it may use for that: seed_power.c ---- */

#if !CURVE_IS_SYMMETRIC
/* r = a^(u + addend) in the cyclotomic subgroup, for an addend of -1, 0 or 1, with or without
 * compressed squarings. */
PRIVATE void seed_power_plus(engine_target *r, const engine_target *a, int addend, bool compress);

static inline void seed_power(engine_target *r, const engine_target *a, bool compress) {
    seed_power_plus(r, a, 0, compress);
}
#endif

#endif
