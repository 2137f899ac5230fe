/* TEACHING CODE, not for production: what the examples share.
 *
 * A verifier prints `valid` and exits with 0, prints `invalid` and exits with 1, or says what is
 * wrong with its input and exits with 2. */
#ifndef EXAMPLE_H
#define EXAMPLE_H

#include <bilin/bilin.h>
#include <bilin/hash.h>
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static inline void require(bool condition, const char *what, const char *problem) {
    if (!condition) {
        (void)fprintf(stderr, "error: %s: %s\n", what, problem);
        exit(2);
    }
}

static inline void must(bilin_status status, const char *what) {
    require(status == BILIN_OK, what, bilin_status_string(status));
}

static inline int verdict(bool valid) {
    puts(valid ? "valid" : "invalid");
    return valid ? 0 : 1;
}

/* Reads hex, `0x` optional, and returns the number of bytes. */
static inline size_t read_hex(uint8_t *out, size_t capacity, const char *hex, const char *what) {
    hex += strncmp(hex, "0x", 2) == 0 ? 2 : 0;
    size_t length = 0;
    for (; *hex != '\0'; hex += 2) {
        const char digits[] = {hex[0], hex[1], '\0'};
        require(isxdigit((uint8_t)hex[0]) && isxdigit((uint8_t)hex[1]), what, "not bytes in hex");
        require(length < capacity, what, "too long");
        out[length++] = (uint8_t)strtoul(digits, NULL, 16);
    }
    return length;
}

static inline void print_hex(const char *label, const uint8_t *bytes, size_t length) {
    printf("%s ", label);
    for (size_t i = 0; i < length; i++) {
        printf("%02x", bytes[i]);
    }
    printf("\n");
}

/* A key from an element of GT. A real protocol would hash its whole transcript too. */
static inline void hash_gt(uint8_t key[BILIN_SHA256_BYTES], const bilin_gt *a) {
    uint8_t bytes[BILIN_GT_BYTES];
    size_t length = 0;
    must(bilin_gt_to_bytes(bytes, sizeof bytes, &length, a, BILIN_FORMAT_STANDARD), "GT");
    bilin_sha256(key, bytes, length);
}

#endif
