/* Succeeds if an integer is reduced whole when its length in bits overflows a 32-bit size_t. */
#include <bilin/bilin.h>

#include <stdlib.h>

enum { LOG_ZERO_BYTES = 29 };

int main(void) {
    const size_t length = ((size_t)1 << LOG_ZERO_BYTES) + 1;
    uint8_t *bytes = calloc(length, 1);
    if (bytes == NULL) {
        return 1;
    }
    bytes[0] = 1;
    bilin_fr reduced;
    bilin_fr_from_bytes_reduced(&reduced, bytes, length);
    free(bytes);

    bilin_fr power; /* 256^(2^LOG_ZERO_BYTES) */
    bilin_fr_from_int(&power, 256);
    for (int i = 0; i < LOG_ZERO_BYTES; i++) {
        bilin_fr_sqr(&power, &power);
    }
    return bilin_fr_equal(&reduced, &power) ? 0 : 1;
}
