/* Reads other projects' conformance data from the folder that BILIN_PUBLIC_VECTORS names.
 * Include it after <cmocka.h>. */
#ifndef BILIN_TEST_PUBLIC_VECTORS_H
#define BILIN_TEST_PUBLIC_VECTORS_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *text;
    size_t length;
} slice;

/* The whole file, followed by a NUL and valid until the next call. Without the folder, it skips
 * the test. */
static inline slice read_public_file(const char *name) {
    static char contents[1 << 20];
    char path[4096];
    const char *folder = getenv("BILIN_PUBLIC_VECTORS");
    if (folder == NULL || folder[0] == '\0') {
        skip();
    }
    assert_in_range(snprintf(path, sizeof path, "%s/%s", folder, name), 0, sizeof path - 1);
    size_t length = 0;
    FILE *file = fopen(path, "rb");
    if (file != NULL) {
        length = fread(contents, 1, sizeof contents - 1, file);
        assert_int_equal(fclose(file), 0);
    }
    if (length == 0 || length == sizeof contents - 1) {
        fail_msg("cannot read %s", path);
    }
    contents[length] = '\0';
    return (slice){contents, length};
}

/* Where the value of the next "key" starts in JSON text, or NULL if there is none. */
static inline const char *json_find(const char *json, const char *key) {
    char quoted[64];
    assert_in_range(snprintf(quoted, sizeof quoted, "\"%s\":", key), 0, sizeof quoted - 1);
    const char *found = json == NULL ? NULL : strstr(json, quoted);
    return found == NULL ? NULL : found + strlen(quoted);
}

/* The next string in JSON text, which must have no escapes. */
static inline slice json_string(const char *json) {
    const char *quote = json == NULL ? NULL : strchr(json, '"');
    if (quote == NULL) {
        fail_msg("%s", "a string is missing");
        return (slice){"", 0};
    }
    return (slice){quote + 1, strcspn(quote + 1, "\"")};
}

/* Decodes bare hex, and returns the number of bytes. */
static inline size_t bytes_from_hex(uint8_t *out, size_t capacity, slice hex) {
    assert_true(hex.length % 2 == 0 && hex.length / 2 <= capacity);
    for (size_t i = 0; i < hex.length / 2; i++) {
        const char pair[] = {hex.text[2 * i], hex.text[2 * i + 1], '\0'};
        out[i] = (uint8_t)strtoul(pair, NULL, 16);
    }
    return hex.length / 2;
}

#endif
