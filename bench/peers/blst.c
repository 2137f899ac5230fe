/* The adapter of blst. Its multiples are constant-time, so they stand in both timing classes. */
#include "adapter.h"

#include <blst.h>
#include <stdlib.h>

enum { FP_BYTES = 48, SCALAR_BITS = 255, WEIGHT_BITS = 64, LINES = 68 };

static const byte *const tag = (const byte *)TAG;

static const byte *messages;
static blst_scalar k[MAX_POINTS];
static blst_p1_affine p[MAX_POINTS], public_key[VARIANTS];
static blst_p2_affine q[VARIANTS];
static blst_p1 p_jacobian[VARIANTS];
static blst_p2 q_jacobian[VARIANTS];
static blst_fp6 lines[LINES];
static blst_fp12 miller;
static byte signature[VARIANTS][2 * FP_BYTES];
static void *scratch; /* for a multi-scalar multiplication, or a blst_pairing */

static struct {
    value_kind kind;
    blst_p1 g1;
    blst_p2 g2;
    blst_fp12 gt;
    bool verdict;
} value;

static const byte *message(size_t i) {
    return messages + i * SCALAR_BYTES;
}

static void sign(size_t i) {
    blst_hash_to_g2(&value.g2, message(i), SCALAR_BYTES, tag, TAG_BYTES, NULL, 0);
    blst_sign_pk_in_g1(&value.g2, &value.g2, &k[i]);
    blst_p2_compress(signature[i], &value.g2);
}

/* The keys are trusted; the signatures are bytes. One signature needs no random weight. */
static bool verify(size_t first, size_t count) {
    blst_pairing *context = scratch;
    blst_pairing_init(context, true, tag, TAG_BYTES);
    for (size_t i = first; i < first + count; i++) {
        blst_p2_affine point;
        if (blst_p2_uncompress(&point, signature[i]) != BLST_SUCCESS ||
            blst_pairing_chk_n_mul_n_aggr_pk_in_g1(
                context, &public_key[i], false, &point, true, count > 1 ? k[i].b : NULL,
                count > 1 ? WEIGHT_BITS : 0, message(i), SCALAR_BYTES, NULL, 0) != BLST_SUCCESS) {
            return false;
        }
    }
    blst_pairing_commit(context);
    return blst_pairing_finalverify(context, NULL);
}

static void product(size_t first, size_t count) {
    const blst_p1_affine *const ps[] = {&p[first], NULL};
    const blst_p2_affine *const qs[] = {&q[first], NULL};
    blst_miller_loop_n(&value.gt, qs, ps, count);
    blst_final_exp(&value.gt, &value.gt);
}

static void msm(size_t count) {
    const blst_p1_affine *const points[] = {p, NULL};
    const byte *const scalars[] = {k[0].b, NULL};
    blst_p1s_mult_pippenger(&value.g1, points, count, scalars, SCALAR_BITS, scratch);
}

bool adapter_load(const char *curve, const uint8_t *g1, const uint8_t *g2, const uint8_t *scalars,
                  size_t count) {
    if (!is(curve, "bls12_381")) {
        return false;
    }
    messages = scalars;
    for (size_t i = 0; i < count; i++, g1 += 2 * FP_BYTES) {
        blst_scalar_from_bendian(&k[i], message(i));
        blst_fp_from_bendian(&p[i].x, g1);
        blst_fp_from_bendian(&p[i].y, g1 + FP_BYTES);
    }
    for (size_t i = 0; i < VARIANTS; i++, g2 += 4 * FP_BYTES) {
        for (size_t j = 0; j < 2; j++) {
            blst_fp_from_bendian(&q[i].x.fp[j], g2 + j * FP_BYTES);
            blst_fp_from_bendian(&q[i].y.fp[j], g2 + (2 + j) * FP_BYTES);
        }
        blst_p1_from_affine(&p_jacobian[i], &p[i]);
        blst_p2_from_affine(&q_jacobian[i], &q[i]);
        blst_sk_to_pk_in_g1(&value.g1, &k[i]);
        blst_p1_to_affine(&public_key[i], &value.g1);
        sign(i);
    }
    blst_precompute_lines(lines, &q[0]);
    blst_miller_loop(&miller, &q[0], &p[0]);
    scratch = realloc(scratch,
                      blst_p1s_mult_pippenger_scratch_sizeof(MAX_POINTS) + blst_pairing_sizeof());
    return scratch != NULL;
}

bool adapter_run(const char *row, size_t repeats) {
    ROW("pairing", KIND_GT, blst_miller_loop(&value.gt, &q[i], &p[i]);
        blst_final_exp(&value.gt, &value.gt))
    ROW("miller", KIND_MILLER, blst_miller_loop(&value.gt, &q[i], &p[i]))
    ROW("final_exp", KIND_GT, blst_final_exp(&value.gt, &miller))
    ROW("product_20", KIND_GT, product(0, PRODUCT))
    ROW("prepared", KIND_GT, blst_miller_loop_lines(&value.gt, lines, &p[i]);
        blst_final_exp(&value.gt, &value.gt))
    ROW("g1_mul", KIND_G1, blst_p1_mult(&value.g1, &p_jacobian[i], k[i].b, SCALAR_BITS))
    ROW("g2_mul", KIND_G2, blst_p2_mult(&value.g2, &q_jacobian[i], k[i].b, SCALAR_BITS))
    ROW("g1_mul_vartime", KIND_G1, blst_p1_mult(&value.g1, &p_jacobian[i], k[i].b, SCALAR_BITS))
    ROW("g2_mul_vartime", KIND_G2, blst_p2_mult(&value.g2, &q_jacobian[i], k[i].b, SCALAR_BITS))
    ROW("g1_check", KIND_VERDICT, value.verdict = blst_p1_affine_in_g1(&p[i]))
    ROW("g2_check", KIND_VERDICT, value.verdict = blst_p2_affine_in_g2(&q[i]))
    ROW("g1_hash", KIND_G1,
        blst_hash_to_g1(&value.g1, message(i), SCALAR_BYTES, tag, TAG_BYTES, NULL, 0))
    ROW("g2_hash", KIND_G2,
        blst_hash_to_g2(&value.g2, message(i), SCALAR_BYTES, tag, TAG_BYTES, NULL, 0))
    ROW("g1_msm_4096", KIND_G1, msm(4096))
    ROW("g1_msm_65536", KIND_G1, msm(65536))
    ROW("bls_sign", KIND_G2, sign(i))
    ROW("bls_verify", KIND_VERDICT, value.verdict = verify(i, 1))
    ROW("bls_batch_64", KIND_VERDICT, value.verdict = verify(0, BATCH))
    return false;
}

static size_t write_plain(uint8_t *out, const void *coordinates, size_t count) {
    for (size_t i = 0; i < count; i++) {
        blst_bendian_from_fp(out + i * FP_BYTES, (const blst_fp *)coordinates + i);
    }
    return count * FP_BYTES;
}

static size_t write_g1(uint8_t *out, const char *format) {
    blst_p1_affine point;
    blst_p1_to_affine(&point, &value.g1);
    if (is(format, "zcash")) {
        blst_p1_affine_compress(out, &point);
        return FP_BYTES;
    }
    if (is(format, "zcash-uncompressed")) {
        blst_p1_affine_serialize(out, &point);
        return 2 * FP_BYTES;
    }
    return is(format, "plain") ? write_plain(out, &point, 2) : 0;
}

static size_t write_g2(uint8_t *out, const char *format) {
    blst_p2_affine point;
    blst_p2_to_affine(&point, &value.g2);
    if (is(format, "zcash")) {
        blst_p2_affine_compress(out, &point);
        return 2 * FP_BYTES;
    }
    if (is(format, "zcash-uncompressed")) {
        blst_p2_affine_serialize(out, &point);
        return 4 * FP_BYTES;
    }
    return is(format, "plain") ? write_plain(out, &point, 4) : 0;
}

size_t adapter_write(uint8_t *out, const char *format) {
    blst_fp12 element = value.gt;
    switch (value.kind) {
    case KIND_G1:
        return write_g1(out, format);
    case KIND_G2:
        return write_g2(out, format);
    case KIND_VERDICT:
        *out = value.verdict;
        return 1;
    case KIND_MILLER:
        blst_final_exp(&element, &element);
        break;
    case KIND_GT:
        break;
    }
    if (is(format, "gt-blst")) {
        blst_bendian_from_fp12(out, &element);
        return 12 * FP_BYTES;
    }
    return is(format, "plain") ? write_plain(out, &element, 12) : 0;
}

/* blst tells its two point formats apart by their flags, and has no reader for GT. */
bool adapter_read(value_kind kind, const char *format, const uint8_t *bytes, size_t length) {
    blst_p1_affine g1;
    blst_p2_affine g2;
    (void)format;
    (void)length;
    value.kind = kind;
    if (kind == KIND_G1 && blst_p1_deserialize(&g1, bytes) == BLST_SUCCESS) {
        blst_p1_from_affine(&value.g1, &g1);
        return blst_p1_in_g1(&value.g1);
    }
    if (kind == KIND_G2 && blst_p2_deserialize(&g2, bytes) == BLST_SUCCESS) {
        blst_p2_from_affine(&value.g2, &g2);
        return blst_p2_in_g2(&value.g2);
    }
    return false;
}
