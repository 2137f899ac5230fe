/* Multiples by the windowed non-adjacent form in base p. */
#include "eta/group.h"

enum {
    WINDOW = ETA_P == 2 ? 5 : 3,
    RADIX = ETA_P == 2 ? 32 : 27, /* p^WINDOW */
    LARGEST_DIGIT = (RADIX - 1) / 2,
    MAX_DIGITS = BILIN_BN_BITS + 2 * WINDOW
};

/* Writes |k| in base p with digits from -LARGEST_DIGIT to LARGEST_DIGIT, of which at most one in
 * any WINDOW is not 0, and returns their number. */
static size_t recode(int8_t digits[MAX_DIGITS], const bilin_bn *k) {
    uint8_t bytes[BILIN_BN_BYTES];
    const size_t bits = bilin_bn_bit_length(k), length = (bits + 7) / 8;
    size_t count = 0;
    bilin_bn magnitude;
    bilin_bn_abs(&magnitude, k);
    if (bilin_bn_to_bytes(bytes, length, &magnitude) != BILIN_OK) {
        return 0; /* unreachable: the length is that of k */
    }
    digits_from_bytes(digits, bits + 2 * (size_t)WINDOW, bytes, length);
    for (size_t i = 0; i <= bits; i++) {
        /* A digit is p only through a carry. */
        if (digits[i] == ETA_P) {
            digits[i] = 0;
            digits[i + 1]++;
        } else if (digits[i] != 0) {
            int value = 0;
            for (size_t j = WINDOW; j-- > 0;) {
                value = ETA_P * value + digits[i + j];
                digits[i + j] = 0;
            }
            if (value > LARGEST_DIGIT) {
                value -= RADIX;
                digits[i + WINDOW]++;
            }
            digits[i] = (int8_t)value;
            count = i + 1;
        }
    }
    return count;
}

void group_mul(element *r, const element *a, const bilin_bn *k, const group *g) {
    int8_t digits[MAX_DIGITS];
    element multiple[LARGEST_DIGIT], negated; /* multiple[i - 1] = [i] a */
    const size_t count = recode(digits, k);
    const int sign = bilin_bn_sign(k);

    multiple[0] = *a;
    for (int i = 2; i <= LARGEST_DIGIT; i++) {
        if (i % ETA_P == 0) {
            g->times_p(&multiple[i - 1], &multiple[i / ETA_P - 1]);
        } else {
            g->add(&multiple[i - 1], &multiple[i - 2], a);
        }
    }
    g->identity(r);
    for (size_t i = count; i-- > 0;) {
        const int digit = sign * digits[i];
        g->times_p(r, r);
        if (digit > 0) {
            g->add(r, r, &multiple[digit - 1]);
        } else if (digit < 0) {
            g->neg(&negated, &multiple[-digit - 1]);
            g->add(r, r, &negated);
        }
    }
}
