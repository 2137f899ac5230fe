/* The adapter of bilin, for the curve BILIN_CURVE. It uses only the public API. */
#include <bilin/bilin.h>
#include <stdio.h>

#define SCALAR_BYTES BILIN_FR_BYTES
#include "adapter.h"

enum { FP_BYTES = BILIN_FP_BYTES, G2_ELEMENTS = sizeof(bilin_ep2_affine) / sizeof(bilin_fp) };

static const uint8_t *messages;
static bilin_fr k[MAX_POINTS];
static bilin_ep_affine p_affine[MAX_POINTS];
static bilin_ep2_affine q_affine[MAX_G2_POINTS];
static bilin_format compressed;
static uint8_t p_bytes[MANY][FP_BYTES + 1], q_bytes[MANY][G2_ELEMENTS / 2 * FP_BYTES + 1];
static bilin_ep p[VARIANTS];
static bilin_ep2 q[VARIANTS];
static bilin_pp_prepared prepared;
static bilin_pp_miller miller;
static bilin_gt base;
static bilin_fr roots[FFT_SIZE / 2];
static bilin_fr_domain domain;
static void *scratch;
static size_t scratch_size;

static struct {
    value_kind kind;
    bilin_ep g1;
    bilin_ep2 g2;
    bilin_gt gt;
    bilin_pp_miller miller;
    bool verdict;
    bilin_ep_affine g1_list[MANY];
    bilin_ep2_affine g2_list[MANY];
    bilin_fr fr_list[FFT_SIZE];
    uint8_t bytes[MANY * 2 * KEY_BYTES];
    size_t length; /* of a list, or of the bytes */
} value;

static void must(bilin_status status) {
    require(status == BILIN_OK);
}

/* Plain coordinates are adjacent elements of Fp in each type that has them. */
static bool read_plain(void *coordinates, const uint8_t *bytes, size_t count) {
    bool ok = true;
    for (size_t i = 0; i < count; i++) {
        bilin_fp *coordinate = (bilin_fp *)coordinates + i;
        ok &= bilin_fp_from_bytes(coordinate, bytes + i * FP_BYTES, FP_BYTES) == BILIN_OK;
    }
    return ok;
}

static size_t write_plain(uint8_t *out, const void *coordinates, size_t count) {
    for (size_t i = 0; i < count; i++) {
        bilin_fp_to_bytes(out + i * FP_BYTES, (const bilin_fp *)coordinates + i);
    }
    return count * FP_BYTES;
}

static size_t write_g1(uint8_t *out, const bilin_ep *point) {
    bilin_ep_affine affine;
    bilin_ep_to_affine(&affine, point);
    return write_plain(out, &affine, 2);
}

static size_t write_g2(uint8_t *out, const bilin_ep2 *point) {
    bilin_ep2_affine affine;
    bilin_ep2_to_affine(&affine, point);
    return write_plain(out, &affine, G2_ELEMENTS);
}

#ifdef BILIN_BLS12_381_H
#include <bilin/bls.h>
#include <bilin/evm.h>

static const bilin_bls_suite suite = {BILIN_BLS_BASIC, {(const uint8_t *)TAG, TAG_BYTES}};
static bilin_bls_secret_key secret_keys[MANY];
static bilin_bls_min_pk_public_key public_keys[MANY];
static bilin_bls_min_pk_compact_key compact_keys[MANY];
static uint8_t stored_keys[MANY][2 * KEY_BYTES];
static bilin_span own_messages[BATCH];
static bilin_span first_messages[COMMITTEE]; /* equal, but each at an address of its own */

static void sign(uint8_t *out, size_t signer, size_t i) {
    bilin_bls_min_pk_signature signature;
    must(bilin_bls_min_pk_sign(&signature, &suite, &secret_keys[signer],
                               messages + i * SCALAR_BYTES, SCALAR_BYTES));
    bilin_bls_min_pk_signature_to_bytes(out, &signature);
    value.g2 = signature.point;
}

/* The keys are trusted; the signatures are bytes, to decompress and validate. */
static bool verify(size_t i) {
    bilin_bls_min_pk_signature signature;
    must(bilin_bls_min_pk_signature_from_bytes(&signature, signatures.own_message[i],
                                               SIGNATURE_BYTES));
    return bilin_bls_min_pk_verify(&suite, &public_keys[i], own_messages[i].bytes, SCALAR_BYTES,
                                   &signature);
}

static bool verify_batch(const bilin_span *signed_messages, const uint8_t *bytes, size_t count) {
    bilin_bls_min_pk_signature decoded[COMMITTEE];
    must(bilin_bls_min_pk_signature_from_bytes_batch(decoded, NULL, NULL, bytes, SIGNATURE_BYTES,
                                                     count, BILIN_FORMAT_ZCASH, 1));
    return bilin_bls_min_pk_batch_verify_each(NULL, &suite, public_keys, signed_messages, decoded,
                                              count, bilin_os_random, NULL, scratch, scratch_size,
                                              1);
}

static void reload_keys(void) {
    must(bilin_bls_min_pk_compact_key_from_bytes_batch_unchecked(
        (bilin_bls_min_pk_compact_key *)value.g1_list, NULL, NULL, *stored_keys,
        sizeof *stored_keys, MANY, BILIN_FORMAT_ZCASH_UNCOMPRESSED, 1));
    value.length = MANY;
}

static void write_keys(bilin_format format, size_t size) {
    must(bilin_bls_min_pk_compact_key_to_bytes_batch(value.bytes, size, compact_keys, MANY, format,
                                                     1));
    value.length = MANY * size;
}

static void evm_g1_msm(void) {
    uint8_t out[BILIN_EVM_BLS12_G1_BYTES];
    must(bilin_evm_bls12_g1msm_with(out, evm_g1_input, sizeof evm_g1_input, scratch, scratch_size,
                                    1));
    must(bilin_ep_from_bytes_unchecked(&value.g1, out, sizeof out, BILIN_FORMAT_EVM));
}

static void evm_g2_msm(void) {
    uint8_t out[BILIN_EVM_BLS12_G2_BYTES];
    must(bilin_evm_bls12_g2msm_with(out, evm_g2_input, sizeof evm_g2_input, scratch, scratch_size,
                                    1));
    must(bilin_ep2_from_bytes_unchecked(&value.g2, out, sizeof out, BILIN_FORMAT_EVM));
}

static void load_signers(void) {
    static uint8_t copies[COMMITTEE][SCALAR_BYTES];
    for (size_t i = 0; i < MANY; i++) {
        must(bilin_bls_secret_key_from_scalar(&secret_keys[i], &k[i]));
        must(bilin_bls_min_pk_public_key_from_secret(&public_keys[i], &secret_keys[i]));
    }
    bilin_bls_min_pk_public_key_to_compact_batch(compact_keys, public_keys, MANY);
    write_keys(BILIN_FORMAT_ZCASH_UNCOMPRESSED, sizeof *stored_keys);
    memcpy(stored_keys, value.bytes, sizeof stored_keys);
    for (size_t i = 0; i < BATCH; i++) {
        own_messages[i] = (bilin_span){messages + i * SCALAR_BYTES, SCALAR_BYTES};
        sign(signatures.own_message[i], i, i);
    }
    for (size_t i = 0; i < COMMITTEE; i++) {
        first_messages[i] = (bilin_span){memcpy(copies[i], messages, SCALAR_BYTES), SCALAR_BYTES};
        sign(signatures.first_message[i], i, 0);
    }
}
#endif

const char *adapter_describe(void) {
    static char text[80];
    (void)snprintf(text, sizeof text, "%s, %s engine", bilin_arith_name(), bilin_engine_name());
    return text;
}

/* The scalars follow k -> k^2 + 1 from 1/7. Each point is a generator plus twice the last. */
void adapter_make_inputs(uint8_t *g1, uint8_t *g2, uint8_t *scalars, size_t count) {
    bilin_fr scalar, one;
    bilin_ep p_generator, p_next;
    bilin_ep2 q_generator, q_next;
    bilin_fr_one(&one);
    bilin_fr_from_int(&scalar, 7);
    bilin_fr_inv(&scalar, &scalar);
    bilin_ep_generator(&p_generator);
    bilin_ep2_generator(&q_generator);
    bilin_ep_mul(&p_next, &p_generator, &scalar);
    bilin_ep2_mul(&q_next, &q_generator, &scalar);

    for (size_t i = 0; i < count; i++) {
        bilin_fr_sqr(&scalar, &scalar);
        bilin_fr_add(&scalar, &scalar, &one);
        bilin_fr_to_bytes(scalars + i * SCALAR_BYTES, &scalar);
        bilin_ep_double(&p_next, &p_next);
        bilin_ep_add(&p_next, &p_next, &p_generator);
        g1 += write_g1(g1, &p_next);
    }
    for (size_t i = 0; i < g2_count(count); i++) {
        bilin_ep2_double(&q_next, &q_next);
        bilin_ep2_add(&q_next, &q_next, &q_generator);
        g2 += write_g2(g2, &q_next);
    }
}

bool adapter_load(const char *curve, const uint8_t *g1, const uint8_t *g2, const uint8_t *scalars,
                  size_t count) {
    bool ok = read_plain(p_affine, g1, 2 * count) &&
              read_plain(q_affine, g2, G2_ELEMENTS * g2_count(count));
    (void)curve;
    messages = scalars;
    for (size_t i = 0; i < count; i++) {
        ok &= bilin_fr_from_bytes(&k[i], scalars + i * SCALAR_BYTES, SCALAR_BYTES) == BILIN_OK;
    }
    for (size_t i = 0; i < VARIANTS; i++) {
        bilin_ep_from_affine(&p[i], &p_affine[i]);
        bilin_ep2_from_affine(&q[i], &q_affine[i]);
    }
    compressed = bilin_ep_encoded_size(BILIN_FORMAT_ZCASH) > 0   ? BILIN_FORMAT_ZCASH
                 : bilin_ep_encoded_size(BILIN_FORMAT_GNARK) > 0 ? BILIN_FORMAT_GNARK
                                                                 : BILIN_FORMAT_SEC1;
    must(bilin_ep_affine_to_bytes_batch(*p_bytes, sizeof *p_bytes, NULL, NULL, p_affine, MANY,
                                        compressed, 1));
    must(bilin_ep2_affine_to_bytes_batch(*q_bytes, sizeof *q_bytes, NULL, NULL, q_affine, MANY,
                                         compressed, 1));
#ifdef BILIN_BLS12_381_H
    load_signers();
    write_evm_input(evm_g1_input, g1, 2, scalars);
    write_evm_input(evm_g2_input, g2, 4, scalars);
#endif
    ok &= BILIN_FR_TWO_ADICITY < 12 ||
          bilin_fr_domain_init(&domain, roots, sizeof roots, FFT_SIZE, NULL) == BILIN_OK;
    bilin_pp_prepare(&prepared, &q[0]);
    bilin_pp_miller_loop(&miller, p, q, 1, BILIN_COORDS_PROJECTIVE, 1);
    bilin_pp_final_exp(&base, &miller);
    scratch_size = bilin_ep2_msm_scratch_size(MAX_POINTS, 1); /* more than any row needs */
    free(scratch);
    scratch = malloc(scratch_size + 1);
    return ok && scratch != NULL;
}

static void g1_msm(size_t count) {
    must(bilin_ep_msm_vartime(&value.g1, p_affine, k, count, scratch, scratch_size, 1));
}

static void g1_decode(void) {
    must(bilin_ep_affine_from_bytes_batch(value.g1_list, NULL, NULL, *p_bytes, sizeof *p_bytes,
                                          MANY, compressed, 1));
    value.length = MANY;
}

static void g2_decode(void) {
    must(bilin_ep2_affine_from_bytes_batch(value.g2_list, NULL, NULL, *q_bytes, sizeof *q_bytes,
                                           MANY, compressed, 1));
    value.length = MANY;
}

/* Every library ends with affine points. */
static void mul_each(void) {
    bilin_ep multiples[VARIANTS];
    bilin_ep_mul_each_vartime(multiples, p, k, VARIANTS, 1);
    bilin_ep_to_affine_batch(value.g1_list, multiples, VARIANTS);
    value.length = VARIANTS;
}

#define HASH(group, r, i)                                                                          \
    value.verdict = bilin_##group##_hash(r, messages + (i)*SCALAR_BYTES, SCALAR_BYTES,             \
                                         (const uint8_t *)TAG, TAG_BYTES) == BILIN_OK

bool adapter_run(const char *row, size_t repeats) {
    ROW("pairing", KIND_GT, bilin_pp_map(&value.gt, &p[i], &q[i]))
    ROW("miller", KIND_MILLER,
        bilin_pp_miller_loop(&value.miller, &p[i], &q[i], 1, BILIN_COORDS_PROJECTIVE, 1))
    ROW("final_exp", KIND_GT, bilin_pp_final_exp(&value.gt, &miller))
    ROW("product_20", KIND_GT, bilin_pp_product(&value.gt, p, q, PRODUCT))
    ROW("prepared", KIND_GT, bilin_pp_map_prepared(&value.gt, &p[i], &prepared))
    ROW("g1_mul", KIND_G1, bilin_ep_mul(&value.g1, &p[i], &k[i]))
    ROW("g2_mul", KIND_G2, bilin_ep2_mul(&value.g2, &q[i], &k[i]))
    ROW("g1_mul_vartime", KIND_G1, bilin_ep_mul_vartime(&value.g1, &p[i], &k[i]))
    ROW("g2_mul_vartime", KIND_G2, bilin_ep2_mul_vartime(&value.g2, &q[i], &k[i]))
    ROW("gt_pow_vartime", KIND_GT, bilin_gt_pow_vartime(&value.gt, &base, &k[i]))
    ROW("g1_msm_4096", KIND_G1, g1_msm(4096))
    ROW("g1_msm_65536", KIND_G1, g1_msm(65536))
    ROW("g2_msm_4096", KIND_G2,
        must(bilin_ep2_msm_vartime(&value.g2, q_affine, k, 4096, scratch, scratch_size, 1)))
    ROW("g1_decode_1024", KIND_G1_LIST, g1_decode())
    ROW("g2_decode_1024", KIND_G2_LIST, g2_decode())
    ROW("g1_mul_each_64", KIND_G1_LIST, mul_each())
    ROW("g1_sum_512", KIND_G1, bilin_ep_sum_vartime(&value.g1, p_affine, SUM, 1))
    if (domain.count > 0) {
        ROW("fr_fft_4096", KIND_FR_LIST,
            must(bilin_fr_fft(value.fr_list, k, FFT_SIZE, 1, NULL, &domain, BILIN_FFT_BIT_REVERSED,
                              1)))
    }
    ROW("g1_check", KIND_VERDICT, value.verdict = bilin_ep_is_in_subgroup(&p[i]))
    ROW("g2_check", KIND_VERDICT, value.verdict = bilin_ep2_is_in_subgroup(&q[i]))
    ROW("g1_hash", KIND_G1, HASH(ep, &value.g1, i))
    ROW("g2_hash", KIND_G2, HASH(ep2, &value.g2, i))
#ifdef BILIN_BLS12_381_H
    ROW("bls_sign", KIND_G2, sign(signatures.own_message[i], i, i))
    ROW("bls_verify", KIND_VERDICT, value.verdict = verify(i))
    ROW("bls_batch_64", KIND_VERDICT,
        value.verdict = verify_batch(own_messages, *signatures.own_message, BATCH))
    ROW("bls_batch_128_one_message", KIND_VERDICT,
        value.verdict = verify_batch(first_messages, *signatures.first_message, COMMITTEE))
    ROW("bls_key_reload", KIND_G1_LIST, reload_keys())
    ROW("bls_key_store", KIND_BYTES, write_keys(BILIN_FORMAT_ZCASH_UNCOMPRESSED, 2 * KEY_BYTES))
    ROW("bls_key_write", KIND_BYTES, write_keys(BILIN_FORMAT_ZCASH, KEY_BYTES))
    ROW("evm_g1msm_1024", KIND_G1, evm_g1_msm())
    ROW("evm_g2msm_1024", KIND_G2, evm_g2_msm())
#endif
    return false;
}

/* Past the last format if there is none of that name, which the library then refuses. */
static bilin_format format_named(const char *name) {
    bilin_format format = BILIN_FORMAT_STANDARD;
    while (bilin_format_name(format) != NULL && !is(bilin_format_name(format), name)) {
        format++;
    }
    return format;
}

static size_t write_encoded(uint8_t *out, bilin_format format) {
    const size_t room = MAX_VALUE_BYTES;
    size_t length = 0;
    const bilin_status status =
        value.kind == KIND_G1   ? bilin_ep_to_bytes(out, room, &length, &value.g1, format)
        : value.kind == KIND_G2 ? bilin_ep2_to_bytes(out, room, &length, &value.g2, format)
                                : bilin_gt_to_bytes(out, room, &length, &value.gt, format);
    return status == BILIN_OK ? length : 0;
}

size_t adapter_write(uint8_t *out, const char *format) {
    if (!is(format, "plain")) {
        return write_encoded(out, format_named(format));
    }
    switch (value.kind) {
    case KIND_G1:
        return write_g1(out, &value.g1);
    case KIND_G2:
        return write_g2(out, &value.g2);
    case KIND_G1_LIST:
        return write_plain(out, value.g1_list, 2 * value.length);
    case KIND_G2_LIST:
        return write_plain(out, value.g2_list, G2_ELEMENTS * value.length);
    case KIND_BYTES:
        memcpy(out, value.bytes, value.length);
        return value.length;
    case KIND_FR_LIST:
        for (size_t i = 0; i < FFT_SIZE; i++) {
            bilin_fr_to_bytes(out + i * SCALAR_BYTES, &value.fr_list[i]);
        }
        return FFT_SIZE * SCALAR_BYTES;
    case KIND_VERDICT:
        *out = value.verdict;
        return 1;
    case KIND_MILLER:
        bilin_pp_final_exp(&value.gt, &value.miller);
        break;
    case KIND_GT:
        break;
    }
    size_t written = 0;
    must(bilin_gt_to_bytes(out, BILIN_GT_BYTES, &written, &value.gt, BILIN_FORMAT_GT));
    return written;
}

bool adapter_read(value_kind kind, const char *format, const uint8_t *bytes, size_t length) {
    const bilin_format named = format_named(format);
    value.kind = kind;
    return BILIN_OK == (kind == KIND_G1   ? bilin_ep_from_bytes(&value.g1, bytes, length, named)
                        : kind == KIND_G2 ? bilin_ep2_from_bytes(&value.g2, bytes, length, named)
                                          : bilin_gt_from_bytes(&value.gt, bytes, length, named));
}
