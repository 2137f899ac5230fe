/* What compare.py asks of each library. An adapter is a shared object that holds one library, the
 * inputs, and one value: the last that it computed or read.
 *
 * The format "plain" is the affine coordinates x, y or x0, x1, y0, y1, or GT's coefficients in
 * bilin's order, each big-endian. The other formats have bilin's names. */
#ifndef BILIN_BENCH_ADAPTER_H
#define BILIN_BENCH_ADAPTER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum {
    SCALAR_BYTES = 32,
    VARIANTS = 64, /* repeats cycle through this many inputs, so that no branch can be learnt */
    PRODUCT = 20,
    BATCH = 64,
    MAX_POINTS = 1 << 16,
    MAX_VALUE_BYTES = 576
};

typedef enum { KIND_G1, KIND_G2, KIND_GT, KIND_MILLER, KIND_VERDICT } value_kind;

/* The tag of every hash. The i-th message is the i-th scalar's bytes. */
#define TAG "BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_RO_NUL_"
#define TAG_BYTES (sizeof TAG - 1)

/* Takes `count` points of G1 and scalars, and VARIANTS points of G2, all plain. The scalars stay
 * valid until the next call. False if the library lacks the curve. */
bool adapter_load(const char *curve, const uint8_t *g1, const uint8_t *g2, const uint8_t *scalars,
                  size_t count);

/* The input that a row starts with. Each adapter is one source file, and so has its own. */
size_t adapter_first_input;

/* Runs a row `repeats` times, on one input after another. False if there is no such row. */
bool adapter_run(const char *row, size_t repeats);

/* Writes the value, a Miller value after its final exponentiation, and returns the length: 0 if
 * the library lacks the format. A verdict is one byte. */
size_t adapter_write(uint8_t *out, const char *format);

/* Reads the value, with all of the library's checks. */
bool adapter_read(value_kind kind, const char *format, const uint8_t *bytes, size_t length);

static inline bool is(const char *a, const char *b) {
    return strcmp(a, b) == 0;
}

/* One row of adapter_run. The statements see the input's index as `i`. */
#define ROW(name, result_kind, ...)                                                                \
    if (is(row, name)) {                                                                           \
        value.kind = result_kind;                                                                  \
        for (size_t repeat = 0; repeat < repeats; repeat++) {                                      \
            const size_t i = (adapter_first_input + repeat) % VARIANTS;                            \
            (void)i;                                                                               \
            __VA_ARGS__;                                                                           \
        }                                                                                          \
        return true;                                                                               \
    }

#endif
