/* The extension to a base's last vector, where that holds only 2 or 4 primes. Its lanes repeat
 * them, so each copy can take other rows of the sum, and the copies are added up at the end. */
#ifndef BILIN_ENGINE_IFMA_TAIL_H
#define BILIN_ENGINE_IFMA_TAIL_H

#include "engine/ifma/slice.h"

/* TAIL is the index of that vector in its base, or BASE_SLICES if there is none. */
enum {
    HAS_TAIL = RNS_TAIL_COPIES > 1,
    TAIL = BASE_SLICES - HAS_TAIL,
    TAIL_PRIMES = LANE_COUNT / RNS_TAIL_COPIES
};

typedef uint64_t base_table[BASE_SLICES][LANE_COUNT];

/* Lane first + c of a, throughout copy c. */
static LANES_INLINE lanes tail_spread(lanes a, size_t first) {
    const lane_order copies =
        TAIL_PRIMES == 2 ? LANE_ORDER(0, 0, 1, 1, 2, 2, 3, 3) : LANE_ORDER(0, 0, 0, 0, 1, 1, 1, 1);
    return lanes_pick(a, a, copies + (lane_order)first * LANE_ORDER(1, 1, 1, 1, 1, 1, 1, 1));
}

static LANES_INLINE lanes tail_total(lanes a) {
    if (TAIL_PRIMES == 2) {
        a = lanes_add(a, lanes_pick(a, a, LANE_ORDER(2, 3, 0, 1, 6, 7, 4, 5)));
    }
    return lanes_add(a, lanes_pick(a, a, LANE_ORDER(4, 5, 6, 7, 0, 1, 2, 3)));
}

/* sum + the first `count` lanes of a base, each times its row. `last` stands for the base's last
 * vector. In the tail of row j, copy c belongs to row j + c. */
static LANES_INLINE wide tail_dot(wide sum, const lanes *base, lanes last, const base_table *rows,
                                  size_t count) {
    wide parts = wide_zero();
    LANES_UNROLL for (size_t j = 0; j < count; j += RNS_TAIL_COPIES) {
        const lanes source = j / LANE_COUNT < TAIL ? base[j / LANE_COUNT] : last;
        parts = wide_mul_add(parts, tail_spread(source, j % LANE_COUNT),
                             lanes_load(rows[j][BASE_SLICES - 1]));
    }
    return wide_add_times(sum, (wide){tail_total(parts.low), tail_total(parts.high)}, 1);
}

#endif
