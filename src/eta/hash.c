/* Hashing to a point by trial, as doc/eta.md specifies. Every trial hashes afresh: in a binary
 * field, long runs of consecutive abscissas can all miss the curve. */
#include "eta/eta.h"

#include <bilin/hash.h>

#include <string.h>

enum {
    SEED_BYTES = BILIN_SHA256_BYTES,
    COUNTER_BYTES = 4,
    X_BYTES = ETA_BYTES + 16 /* leaves a bias of 2^-128 */
};

/* The point with abscissa x whose ordinate is the smaller integer, or the larger, if any. */
static bool lift_x(ep *r, const fq *x, bool larger) {
    ep other, point = {.x = *x, .is_finite = true};
    uint8_t y[ETA_BYTES], other_y[ETA_BYTES];
    curve_right_side(&point.y, x);
    solve_for_y(&point.y, &point.y);
    if (!ep_is_on_curve(&point)) {
        return false;
    }
    ep_neg(&other, &point);
    fq_to_bytes(y, &point.y);
    fq_to_bytes(other_y, &other.y);
    *r = (memcmp(y, other_y, ETA_BYTES) > 0) == larger ? point : other;
    return true;
}

bilin_status ep_hash_with(ep *r, const bilin_span *message, size_t parts, const uint8_t *dst,
                          size_t dst_length, const bilin_hash_function *hash) {
    static const uint8_t cofactor_bytes[] = {ETA_COFACTOR};
    uint8_t trial[SEED_BYTES + COUNTER_BYTES], uniform[X_BYTES + 1];
    bilin_bn cofactor;
    ep point;
    surely(bilin_bn_from_bytes(&cofactor, cofactor_bytes, sizeof cofactor_bytes));
    ep_identity(&point);
    bilin_status status =
        bilin_expand_message(trial, SEED_BYTES, message, parts, dst, dst_length, hash);
    for (uint32_t counter = 0; status == BILIN_OK; counter++) {
        fq x;
        for (int i = 0; i < COUNTER_BYTES; i++) {
            trial[SEED_BYTES + i] = (uint8_t)(counter >> 8 * (COUNTER_BYTES - 1 - i));
        }
        status = bilin_expand_message(uniform, sizeof uniform, &(bilin_span){trial, sizeof trial},
                                      1, dst, dst_length, hash);
        fq_from_integer(&x, uniform, X_BYTES);
        if (status == BILIN_OK && lift_x(&point, &x, uniform[X_BYTES] & 1)) {
            ep_mul(&point, &point, &cofactor);
        }
        if (point.is_finite) {
            *r = point;
            break;
        }
    }
    return status;
}

bilin_status ep_hash(ep *r, const uint8_t *message, size_t message_length, const uint8_t *dst,
                     size_t dst_length) {
    return ep_hash_with(r, &(bilin_span){message, message_length}, 1, dst, dst_length, NULL);
}
