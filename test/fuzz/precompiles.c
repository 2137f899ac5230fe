/* The precompiles of the curve BILIN_CURVE, against the EIPs' text written out with the library's
 * general decoders and constant-time arithmetic. */
#include <bilin/bilin.h>
#include <bilin/evm.h>

#include "fuzz.h"

#define IS_BLS12 (BILIN_FP_BYTES == 48)

enum {
    G1 = BILIN_EP_EVM_BYTES,
    G2 = BILIN_EP2_EVM_BYTES,
    SCALAR = 32,
    MAX_TERMS = 70, /* more than the precompiles take in one batch */
    SAMPLES = 5
};

/* Writes the output and returns its length, or 0 if the call must fail. */
typedef size_t model(uint8_t *out, const uint8_t *input, size_t length);

#define GROUP_MODELS(T, SIZE)                                                                      \
    static size_t put_##T(uint8_t *out, const bilin_##T *p) {                                      \
        size_t length = 0;                                                                         \
        REQUIRE(bilin_##T##_to_bytes(out, SIZE, &length, p, BILIN_FORMAT_EVM) == BILIN_OK);        \
        return length;                                                                             \
    }                                                                                              \
    /* From -2 to 2 times the generator, so that terms repeat and cancel. */                       \
    static size_t put_sample_##T(uint8_t *out, stream *in) {                                       \
        static uint8_t samples[SAMPLES][SIZE];                                                     \
        static bool ready;                                                                         \
        for (int i = 0; !ready && i < SAMPLES; i++) {                                              \
            bilin_##T p;                                                                           \
            bilin_fr k;                                                                            \
            bilin_fr_from_int(&k, i - SAMPLES / 2);                                                \
            bilin_##T##_generator(&p);                                                             \
            bilin_##T##_mul(&p, &p, &k);                                                           \
            (void)put_##T(samples[i], &p);                                                         \
        }                                                                                          \
        ready = true;                                                                              \
        memcpy(out, samples[take(in) % SAMPLES], SIZE);                                            \
        return SIZE;                                                                               \
    }                                                                                              \
    static inline size_t add_##T(uint8_t *out, const uint8_t *input, size_t length) {              \
        bilin_##T p;                                                                               \
        bilin_##T q;                                                                               \
        if (length != 2 * SIZE ||                                                                  \
            bilin_##T##_from_bytes_unchecked(&p, input, SIZE, BILIN_FORMAT_EVM) != BILIN_OK ||     \
            bilin_##T##_from_bytes_unchecked(&q, input + SIZE, SIZE, BILIN_FORMAT_EVM) !=          \
                BILIN_OK) {                                                                        \
            return 0;                                                                              \
        }                                                                                          \
        bilin_##T##_add(&p, &p, &q);                                                               \
        return put_##T(out, &p);                                                                   \
    }                                                                                              \
    static inline size_t msm_##T(uint8_t *out, const uint8_t *input, size_t length) {              \
        if (length == 0 || length % (SIZE + SCALAR) != 0) {                                        \
            return 0;                                                                              \
        }                                                                                          \
        bilin_##T sum;                                                                             \
        bilin_##T##_identity(&sum);                                                                \
        for (size_t at = 0; at < length; at += SIZE + SCALAR) {                                    \
            bilin_##T p;                                                                           \
            bilin_fr k;                                                                            \
            if (bilin_##T##_from_bytes(&p, input + at, SIZE, BILIN_FORMAT_EVM) != BILIN_OK) {      \
                return 0;                                                                          \
            }                                                                                      \
            bilin_fr_from_bytes_reduced(&k, input + at + SIZE, SCALAR);                            \
            bilin_##T##_mul(&p, &p, &k);                                                           \
            bilin_##T##_add(&sum, &sum, &p);                                                       \
        }                                                                                          \
        return put_##T(out, &sum);                                                                 \
    }

GROUP_MODELS(ep, G1)
GROUP_MODELS(ep2, G2)

static size_t pairing(uint8_t *out, const uint8_t *input, size_t length) {
    if (length % (G1 + G2) != 0 || (IS_BLS12 && length == 0)) {
        return 0;
    }
    bilin_gt product;
    bilin_gt_one(&product);
    for (size_t at = 0; at < length; at += G1 + G2) {
        bilin_ep p;
        bilin_ep2 q;
        bilin_gt e;
        if (bilin_ep_from_bytes(&p, input + at, G1, BILIN_FORMAT_EVM) != BILIN_OK ||
            bilin_ep2_from_bytes(&q, input + at + G1, G2, BILIN_FORMAT_EVM) != BILIN_OK) {
            return 0;
        }
        bilin_pp_map(&e, &p, &q);
        bilin_gt_mul(&product, &product, &e);
    }
    memset(out, 0, BILIN_EVM_WORD_BYTES);
    out[BILIN_EVM_WORD_BYTES - 1] = bilin_gt_is_one(&product);
    return BILIN_EVM_WORD_BYTES;
}

#if IS_BLS12

static bool read_fp(bilin_fp *r, const uint8_t *bytes) {
    static const uint8_t padding[G1 / 2 - BILIN_FP_BYTES];
    return memcmp(bytes, padding, sizeof padding) == 0 &&
           bilin_fp_from_bytes(r, bytes + sizeof padding, BILIN_FP_BYTES) == BILIN_OK;
}

static size_t map_ep(uint8_t *out, const uint8_t *input, size_t length) {
    bilin_fp u;
    bilin_ep p;
    if (length != G1 / 2 || !read_fp(&u, input)) {
        return 0;
    }
    bilin_ep_map(&p, &u);
    REQUIRE(bilin_ep_is_in_subgroup(&p));
    return put_ep(out, &p);
}

static size_t map_ep2(uint8_t *out, const uint8_t *input, size_t length) {
    bilin_fp2 u;
    bilin_ep2 p;
    if (length != G2 / 2 || !read_fp(&u.c[0], input) || !read_fp(&u.c[1], input + G1 / 2)) {
        return 0;
    }
    bilin_ep2_map(&p, &u);
    REQUIRE(bilin_ep2_is_in_subgroup(&p));
    return put_ep2(out, &p);
}

#else

static size_t padded(model *exact, size_t size, uint8_t *out, const uint8_t *input, size_t length) {
    uint8_t whole[2 * G1] = {0};
    if (length > 0) {
        memcpy(whole, input, length < size ? length : size);
    }
    return exact(out, whole, size);
}

static size_t padded_add(uint8_t *out, const uint8_t *input, size_t length) {
    return padded(add_ep, 2 * G1, out, input, length);
}

static size_t padded_mul(uint8_t *out, const uint8_t *input, size_t length) {
    return padded(msm_ep, G1 + SCALAR, out, input, length);
}

#endif

/* A term has a point of G1 for `p`, of G2 for `q`, a scalar for `k` and an element for `u`. */
static const struct {
    bilin_evm_precompile run;
    model *expect;
    const char *term;
    bool repeats;
} precompiles[] = {
#if IS_BLS12
    {bilin_evm_bls12_g1add, add_ep, "pp", false},   {bilin_evm_bls12_g1msm, msm_ep, "pk", true},
    {bilin_evm_bls12_g2add, add_ep2, "qq", false},  {bilin_evm_bls12_g2msm, msm_ep2, "qk", true},
    {bilin_evm_bls12_pairing, pairing, "pq", true}, {bilin_evm_bls12_map_g1, map_ep, "u", false},
    {bilin_evm_bls12_map_g2, map_ep2, "uu", false},
#else
    {bilin_evm_bn254_add, padded_add, "pp", false},
    {bilin_evm_bn254_mul, padded_mul, "pk", false},
    {bilin_evm_bn254_pairing, pairing, "pq", true},
#endif
};

static size_t put_term(uint8_t *out, const char *term, stream *in) {
    size_t length = 0;
    for (; *term != '\0'; term++) {
        if (*term == 'p' || *term == 'q') {
            length += (*term == 'p' ? put_sample_ep : put_sample_ep2)(out + length, in);
        } else {
            const size_t size = *term == 'k' ? SCALAR : G1 / 2;
            memset(out + length, 0, size);
            memset(out + length + size - SCALAR, take(in), SCALAR);
            length += size;
        }
    }
    return length;
}

void CURVE_TARGET(stream *in);
void CURVE_TARGET(stream *in) {
    const size_t which = take(in) % (sizeof precompiles / sizeof *precompiles);
    const uint8_t size_class = take(in);
    const size_t repeats = size_class == UINT8_MAX ? MAX_TERMS : size_class % 4;
    static uint8_t valid[MAX_TERMS * (G1 + G2)];
    size_t valid_length = 0;
    for (size_t i = precompiles[which].repeats ? repeats : 1; i > 0; i--) {
        valid_length += put_term(valid + valid_length, precompiles[which].term, in);
    }
    const buffer b = take_bytes(in, valid, valid_length);

    uint8_t expected[G2];
    uint8_t out[G2];
    memset(out, UNTOUCHED, sizeof out);
    const size_t length = precompiles[which].expect(expected, b.bytes, b.length);
    /* The planted fault overlooks a byte too many. */
    const size_t seen = is_planted() ? b.length & ~(size_t)1 : b.length;
    REQUIRE((precompiles[which].run(out, b.bytes, seen) == BILIN_OK) == (length > 0));
    REQUIRE(memcmp(out, expected, length) == 0 && is_untouched(out + length, sizeof out - length));
    free(b.bytes);
}
