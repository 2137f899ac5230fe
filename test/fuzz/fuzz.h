/* What the libFuzzer targets share. */
#ifndef BILIN_TEST_FUZZ_H
#define BILIN_TEST_FUZZ_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition)                                                                         \
    ((condition)                                                                                   \
         ? (void)0                                                                                 \
         : ((void)fprintf(stderr, "%s:%d: broken property: %s\n", __FILE__, __LINE__, #condition), \
            abort()))

/* What an output holds before a call, and must still hold if that fails. */
enum { UNTOUCHED = 0x5a };

typedef struct {
    const uint8_t *data;
    size_t size;
} stream;

typedef struct {
    uint8_t *bytes;
    size_t length;
} buffer;

/* The next byte, or 0 at the end. */
uint8_t take(stream *in);

/* The bytes to try, on the heap and of their exact size: the rest of the input as it is, or
 * `valid`, with the rest as a list of changes to it. Chance alone would never make a point. */
buffer take_bytes(stream *in, const uint8_t *valid, size_t valid_length);

bool is_untouched(const void *output, size_t size);

/* Whether BILIN_FUZZ_PLANT is set: each target then has a fault, which its fuzzer must find. */
bool is_planted(void);

#endif
