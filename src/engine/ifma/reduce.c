/* Montgomery's reduction in residues: r = (t + q p) / M, where q = -t/p (mod M).
 *
 * Base M gives q's coordinates. They are extended to base N without regard to the multiple of M
 * that this adds (Bajard and Imbert 2004), which moves r by a few p. Base N can divide by M, and r
 * is then extended back exactly. */
#include "engine/ifma/tail.h"

/* What a lane of one base is worth in each lane of the other. The last row of to_m is -N. */
static const base_table to_n[RNS_PRIMES] = RNS_TO_N;
static const base_table to_m[RNS_PRIMES + 1] = RNS_TO_M;

/* Where a base is one vector, the rows of both stay in registers. */
typedef struct {
    lanes to_n[LANE_COUNT], to_m[LANE_COUNT + 1];
} held_rows;

#define ROW(held, table, i, k) (BASE_SLICES == 1 ? (held)->table[i] : lanes_load((table)[i][k]))
#define FOR_EACH_BEFORE_TAIL(k) LANES_UNROLL for (size_t k = 0; k < TAIL; k++)

/* A large negative multiple of each prime, so that what is to be folded is positive. In base N it
 * also centres r on 0, and holds the constant term of Winograd's identity. */
static const rns_table reduction_offsets = RNS_OFFSETS;

static LANES_INLINE lanes narrow_and_fold(wide a, size_t s) {
    return rns_fold(rns_narrow(a.low, a.high, lanes_load(reduction_offsets[s]), s), s);
}

/* The lanes' factors make this q's coordinates with no further product (Kawamura et al. 2018). */
static LANES_INLINE void find_quotient(rns_sum *t) {
    LANES_UNROLL for (size_t s = BASE_M; s < BASE_N; s++) {
        t->low[s] = narrow_and_fold((wide){t->low[s], t->high[s]}, s);
    }
}

/* Winograd 1968: q0 c0 + q1 c1 = (q0 + c1)(q1 + c0) - c0 c1 - q0 q1. The last term is the same in
 * every lane, so it is left to the scalar multiplier. */
static LANES_INLINE void extend_to_n(rns *r, const rns_sum *t, const held_rows *held) {
    const lanes *q = &t->low[BASE_M];
    wide pairs, sums[BASE_SLICES];
    lanes_pair_products(&pairs.low, &pairs.high, q, RNS_PRIMES);
    FOR_EACH_BEFORE_TAIL(k) {
        sums[k] = (wide){t->low[BASE_N + k], t->high[BASE_N + k]};
    }
    LANES_UNROLL for (size_t i = 0; i < RNS_PRIMES; i += 2) {
        const lanes q0 = lanes_broadcast(q, i), q1 = lanes_broadcast(q, i + 1);
        FOR_EACH_BEFORE_TAIL(k) {
            sums[k] = wide_mul_add(sums[k], lanes_add(q0, ROW(held, to_n, i + 1, k)),
                                   lanes_add(q1, ROW(held, to_n, i, k)));
        }
    }
    FOR_EACH_BEFORE_TAIL(k) {
        r->slice[BASE_N + k] = narrow_and_fold(wide_add_times(sums[k], pairs, -1), BASE_N + k);
    }
    if (HAS_TAIL) {
        const size_t s = SLICES - 1;
        const wide sum = {t->low[s], t->high[s]};
        r->slice[s] = narrow_and_fold(tail_dot(sum, q, q[BASE_SLICES - 1], to_n, RNS_PRIMES), s);
    }
}

/* A base is crowded if it has so many primes, for their length, that their sum can outgrow a digit.
 * Such a base has no tail. */
static LANES_INLINE lanes fold_if_crowded(lanes a, size_t s) {
    return RNS_PRIMES > OPERAND_UNITS ? rns_fold(a, s) : a;
}

/* By whole coefficients of the Chinese remainder theorem, as in VROOM. Unless it is crowded, the
 * generator chooses N so that nothing needs folding. */
static LANES_INLINE void extend_to_m(rns *r, const held_rows *held) {
    const lanes overflow = rns_overflow(r);
    wide sums[BASE_SLICES];
    FOR_EACH_BEFORE_TAIL(k) {
        sums[k] = (wide){lanes_zero(), rns_primes(BASE_M + k)};
    }
    LANES_UNROLL for (size_t j = 0; j < RNS_PRIMES; j++) {
        const lanes residue = lanes_broadcast(&r->slice[BASE_N], j);
        FOR_EACH_BEFORE_TAIL(k) {
            sums[k] = wide_mul_add(sums[k], residue, ROW(held, to_m, j, k));
        }
    }
    FOR_EACH_BEFORE_TAIL(k) {
        const size_t s = BASE_M + k;
        const wide sum =
            wide_mul_add(sums[k], fold_if_crowded(overflow, s), ROW(held, to_m, RNS_PRIMES, k));
        r->slice[s] = fold_if_crowded(rns_narrow(sum.low, sum.high, lanes_zero(), s), s);
    }
    if (HAS_TAIL) {
        const size_t s = BASE_N - 1;
        const lanes last = lanes_blend(1 << TAIL_PRIMES, overflow, r->slice[SLICES - 1]);
        const wide start = {lanes_zero(), rns_primes(s)};
        const wide sum = tail_dot(start, &r->slice[BASE_N], last, to_m, RNS_PRIMES + 1);
        r->slice[s] = rns_narrow(sum.low, sum.high, lanes_zero(), s);
    }
}

static LANES_INLINE void hold_rows(lanes *r, const base_table *rows, size_t count) {
    LANES_UNROLL for (size_t i = 0; i < count && BASE_SLICES == 1; i++) {
        r[i] = lanes_in_register(lanes_load(rows[i][0]));
    }
}

/* The second extension runs a few elements behind the first, so that neither waits. */
void rns_reduce(rns *r, rns_sum *sums, size_t count) {
    enum { LEAD = 4 };
    LANES_LOOP for (size_t i = 0; i < count; i++) {
        find_quotient(&sums[i]);
    }
    held_rows rows;
    hold_rows(rows.to_n, to_n, RNS_PRIMES);
    hold_rows(rows.to_m, to_m, RNS_PRIMES + 1);
    const size_t lead = count < LEAD ? count : LEAD;
    LANES_LOOP for (size_t i = 0; i < lead; i++) {
        extend_to_n(&r[i], &sums[i], &rows);
    }
    LANES_LOOP for (size_t i = lead; i < count; i++) {
        extend_to_n(&r[i], &sums[i], &rows);
        extend_to_m(&r[i - lead], &rows);
    }
    LANES_LOOP for (size_t i = count - lead; i < count; i++) {
        extend_to_m(&r[i], &rows);
    }
}
