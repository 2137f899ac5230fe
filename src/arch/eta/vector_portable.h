/* A vector of one word in plain C: the reference for the others. */
#ifndef BILIN_ARCH_ETA_VECTOR_PORTABLE_H
#define BILIN_ARCH_ETA_VECTOR_PORTABLE_H

#include <stdint.h>

#include "arch/compiler.h"

#define VECTOR_WORDS 1
#define VECTOR_LANES 1

typedef uint64_t vector;

static ALWAYS_INLINE vector vector_repeat(uint64_t word) {
    return word;
}

static ALWAYS_INLINE vector vector_load(const uint64_t *words) {
    return *words;
}

static ALWAYS_INLINE void vector_store(uint64_t *words, vector a) {
    *words = a;
}

static ALWAYS_INLINE vector vector_xor(vector a, vector b) {
    return a ^ b;
}

static ALWAYS_INLINE vector vector_or(vector a, vector b) {
    return a | b;
}

static ALWAYS_INLINE vector vector_and(vector a, vector b) {
    return a & b;
}

static ALWAYS_INLINE vector vector_and_not(vector a, vector b) {
    return a & ~b;
}

/* Sums, differences and shifts by 0 to 63 bits act on each word alone. */
static ALWAYS_INLINE vector vector_add(vector a, vector b) {
    return a + b;
}

static ALWAYS_INLINE vector vector_sub(vector a, vector b) {
    return a - b;
}

static ALWAYS_INLINE vector vector_shift_left(vector a, int count) {
    return a << count;
}

static ALWAYS_INLINE vector vector_shift_right(vector a, int count) {
    return a >> count;
}

/* The vector that starts at word `first`, 0 to VECTOR_WORDS, of `low` followed by `high`. */
static ALWAYS_INLINE vector vector_from_word(vector low, vector high, int first) {
    return first == 0 ? low : high;
}

/* Each lane of `low` without its first byte, followed by the first byte of that lane of `high`. */
static ALWAYS_INLINE vector lanes_from_second_byte(vector low, vector high) {
    return low >> 8 | high << 56;
}

/* The last word of each lane of `low`, followed by the other words of that lane of `high`. */
static ALWAYS_INLINE vector lanes_from_last_word(vector low, vector high) {
    (void)high;
    return low;
}

/* Reorders `count` vectors, 2 or 3, so that word i of the jth becomes word count i + j of all. */
static ALWAYS_INLINE void vector_interleave(vector *a, int count) {
    (void)a;
    (void)count;
}

/* The inverse of vector_interleave(). */
static ALWAYS_INLINE void vector_deinterleave(vector *a, int count) {
    (void)a;
    (void)count;
}

#endif
