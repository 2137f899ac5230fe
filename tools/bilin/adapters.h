/* Wrappers that give the public functions of the curve BILIN_CURVE the types of curve.h. */
#ifndef BILIN_TOOL_ADAPTERS_H
#define BILIN_TOOL_ADAPTERS_H

#include <bilin/bilin.h>

#include "curve.h"

#define ADAPT_BYTES(type)                                                                          \
    static bilin_status type##_to_bytes(uint8_t *out, size_t capacity, size_t *length,             \
                                        const void *a, bilin_format format) {                      \
        return bilin_##type##_to_bytes(out, capacity, length, a, format);                          \
    }                                                                                              \
    static bilin_status type##_from_bytes(void *r, const uint8_t *bytes, size_t length,            \
                                          bilin_format format) {                                   \
        return bilin_##type##_from_bytes(r, bytes, length, format);                                \
    }

#define ADAPT_POINTS(type)                                                                         \
    ADAPT_BYTES(type)                                                                              \
    static void type##_generator(void *r) {                                                        \
        bilin_##type##_generator(r);                                                               \
    }                                                                                              \
    static void type##_add(void *r, const void *a, const void *b) {                                \
        bilin_##type##_add(r, a, b);                                                               \
    }                                                                                              \
    static void type##_mul(void *r, const void *a, const void *scalar) {                           \
        bilin_##type##_mul(r, a, scalar);                                                          \
    }                                                                                              \
    static bilin_status type##_hash(void *r, bilin_span message, bilin_span dst) {                 \
        return bilin_##type##_hash(r, message.bytes, message.length, dst.bytes, dst.length);       \
    }

#define ADAPT_GT                                                                                   \
    ADAPT_BYTES(gt)                                                                                \
    static void gt_generator(void *r) {                                                            \
        bilin_gt_generator(r);                                                                     \
    }                                                                                              \
    static void gt_add(void *r, const void *a, const void *b) {                                    \
        bilin_gt_mul(r, a, b);                                                                     \
    }                                                                                              \
    static void gt_mul(void *r, const void *a, const void *scalar) {                               \
        bilin_gt_pow(r, a, scalar);                                                                \
    }

/* The members of a `group` that every group fills in the same way. */
#define ADAPTED(type)                                                                              \
    .size = sizeof(bilin_##type), .generator = type##_generator, .add = type##_add,                \
    .mul = type##_mul, .encoded_size = bilin_##type##_encoded_size, .to_bytes = type##_to_bytes,   \
    .from_bytes = type##_from_bytes

#endif
