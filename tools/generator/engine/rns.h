/* The two bases of the ifma engine; see src/engine/ifma/rns.h. */
#ifndef BILIN_GENERATOR_ENGINE_RNS_H
#define BILIN_GENERATOR_ENGINE_RNS_H

#include "engine/ifma.h"

enum { MAX_PRIMES = 64 };

/* Lane i holds v factors[i] modulo primes[i]. */
typedef struct {
    number primes[MAX_PRIMES], factors[MAX_PRIMES];
    number product;
} base;

typedef struct {
    number p;
    long count, bits; /* of the primes in a base */
    base m, n;

    /* A sum t leaves q[i] in lane i of M, and the sum of signs[i] q[i] M / m[i] is -t/p (mod M). */
    long signs[MAX_PRIMES];

    /* v is the sum of crt[j] times lane j of N, plus some multiple of crt[count] = -N. */
    number crt[MAX_PRIMES + 1];
} rns;

/* Finds `count` primes just under 2^bits for each base. Returns NULL if none suit. */
const rns *rns_find(number p, long count, long bits);

/* What lane i of b must hold for a sum that is worth v after it is narrowed. */
number rns_wide_residue(const base *b, long i, number v);

#endif
