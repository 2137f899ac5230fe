/* Between big-endian integers and digits in base p. An element's integer is its value at x = p. */
#include "eta/eta.h"

#include <string.h>

/* The digits converted at a time, and p to that power, which leaves 8 of 32 bits for a byte. */
enum { GROUP_DIGITS = ETA_P == 2 ? 24 : 15 };
#define GROUP_BASE (ETA_P == 2 ? UINT32_C(1) << 24 : UINT32_C(14348907))

bool digits_from_bytes(int8_t *digits, size_t count, const uint8_t *bytes, size_t length) {
    uint8_t rest[BILIN_BN_BYTES];
    size_t first = 0;
    uint32_t group = 0;
    memcpy(rest, bytes, length);
    for (size_t i = 0; i < count; i++) {
        if (i % GROUP_DIGITS == 0) {
            for (size_t j = first; j < length; j++) {
                group = group << 8 | rest[j];
                rest[j] = (uint8_t)(group / GROUP_BASE);
                group %= GROUP_BASE;
            }
            while (first < length && rest[first] == 0) {
                first++;
            }
        }
        digits[i] = (int8_t)(group % ETA_P);
        group /= ETA_P;
    }
    return group == 0 && first == length;
}

bool fq_from_integer(fq *r, const uint8_t *bytes, size_t length) {
    int8_t digits[ETA_M];
    const bool exact = digits_from_bytes(digits, ETA_M, bytes, length);
    fq_zero(r);
    for (size_t i = 0; i < ETA_M; i++) {
        for (int k = 0; k < PLANES; k++) {
            r->plane[k][i / 64] |= (uint64_t)(digits[i] >> k & 1) << i % 64;
        }
    }
    return exact;
}

bilin_status fq_from_bytes(fq *r, const uint8_t *bytes, size_t length) {
    fq value;
    if (length != ETA_BYTES) {
        return BILIN_ERROR_LENGTH;
    }
    if (!fq_from_integer(&value, bytes, length)) {
        return BILIN_ERROR_RANGE;
    }
    *r = value;
    return BILIN_OK;
}

void fq_to_bytes(uint8_t out[ETA_BYTES], const fq *a) {
    uint8_t bytes[ETA_BYTES] = {0};
    uint32_t group = 0;
    for (size_t i = ETA_M; i-- > 0;) {
        group *= ETA_P;
        for (int k = 0; k < PLANES; k++) {
            group += (uint32_t)(a->plane[k][i / 64] >> i % 64 & 1) << k;
        }
        if (i % GROUP_DIGITS == 0) {
            for (size_t j = ETA_BYTES; j-- > 0;) {
                group += bytes[j] * GROUP_BASE;
                bytes[j] = (uint8_t)group;
                group >>= 8;
            }
        }
    }
    memcpy(out, bytes, ETA_BYTES);
}
