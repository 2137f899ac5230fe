/* Every decoder in the library. Those that belong to no one curve are here. */
#include <bilin/bls.h>
#include <bilin/bn.h>
#include <ctype.h>

#include "decoders.h"

void require_same(const buffer *decoded, const uint8_t *encoded, size_t length) {
    /* The planted fault is a decoder that overlooks a stray bit in the identity. */
    if (is_planted() && decoded->bytes[0] == 0xc0) {
        decoded->bytes[length - 1] |= 1;
    }
    REQUIRE(decoded->length == length && memcmp(decoded->bytes, encoded, length) == 0);
}

/* Leaves the digits that count, and returns whether the number is negative. */
static bool strip(stream *text, bool hex) {
    const bool minus = text->size > 0 && text->data[0] == '-' && take(text);
    if (hex && text->size > 2 && text->data[0] == '0' && tolower(text->data[1]) == 'x') {
        text->data += 2;
        text->size -= 2;
    }
    REQUIRE(text->size > 0);
    while (text->size > 0 && text->data[0] == '0') {
        (void)take(text);
    }
    return minus && text->size > 0;
}

void require_same_number(const buffer *read, const char *written, bool hex) {
    stream a = {read->bytes, read->length};
    stream b = {(const uint8_t *)written, strlen(written)};
    REQUIRE(strip(&a, hex) == strip(&b, hex) && a.size == b.size);
    while (a.size > 0) {
        REQUIRE(tolower(take(&a)) == take(&b));
    }
}

static void fuzz_bn_text(stream *in) {
    const bool hex = take(in) % 2;
    char text[BILIN_BN_TEXT_SIZE];
    memset(text, '9', sizeof text);
    const buffer b = take_bytes(in, (const uint8_t *)text, hex ? BILIN_BN_BITS / 4 : 770);
    bilin_bn a;
    memset(&a, UNTOUCHED, sizeof a);
    if ((hex ? bilin_bn_from_hex : bilin_bn_from_decimal)(&a, (const char *)b.bytes, b.length) ==
        BILIN_OK) {
        REQUIRE((hex ? bilin_bn_to_hex(text, sizeof text, &a, 1)
                     : bilin_bn_to_decimal(text, sizeof text, &a)) == BILIN_OK);
        require_same_number(&b, text, hex);
    } else {
        REQUIRE(is_untouched(&a, sizeof a));
    }
    free(b.bytes);
}

static void fuzz_bn_bytes(stream *in) {
    bilin_bn a;
    uint8_t out[MAX_BYTES];
    if (in->size <= sizeof out && bilin_bn_from_bytes(&a, in->data, in->size) == BILIN_OK) {
        REQUIRE(bilin_bn_to_bytes(out, in->size, &a) == BILIN_OK);
        REQUIRE(memcmp(out, in->data, in->size) == 0);
    }
}

static void sample_secret_key(bilin_bls_secret_key *r, stream *in) {
    bilin_bls12_381_fr_from_int(&r->scalar, take(in) % 3 - 1);
}

#define SAMPLE_POINT(r, in, group)                                                                 \
    (take(in) % 2 ? bilin_bls12_381_##group##_generator                                            \
                  : bilin_bls12_381_##group##_identity)(&(r)->point)
#define SAMPLE_G1(r, in) SAMPLE_POINT(r, in, ep)
#define SAMPLE_G2(r, in) SAMPLE_POINT(r, in, ep2)

#define IS_NONZERO(a) (!bilin_bls12_381_fr_is_zero(&(a)->scalar))
#define IN_G1(a) bilin_bls12_381_ep_is_in_subgroup(&(a)->point)
#define IN_G2(a) bilin_bls12_381_ep2_is_in_subgroup(&(a)->point)
#define GENERATES_G1(a) (IN_G1(a) && !bilin_bls12_381_ep_is_identity(&(a)->point))
#define GENERATES_G2(a) (IN_G2(a) && !bilin_bls12_381_ep2_is_identity(&(a)->point))

FIXED_TARGET(bls_secret_key, BILIN_BLS_SECRET_KEY_BYTES, sample_secret_key, IS_NONZERO)
FIXED_TARGET(bls_min_pk_public_key, BILIN_BLS_MIN_PK_PUBLIC_KEY_BYTES, SAMPLE_G1, GENERATES_G1)
FIXED_TARGET(bls_min_pk_signature, BILIN_BLS_MIN_PK_SIGNATURE_BYTES, SAMPLE_G2, IN_G2)
FIXED_TARGET(bls_min_sig_public_key, BILIN_BLS_MIN_SIG_PUBLIC_KEY_BYTES, SAMPLE_G2, GENERATES_G2)
FIXED_TARGET(bls_min_sig_signature, BILIN_BLS_MIN_SIG_SIGNATURE_BYTES, SAMPLE_G1, IN_G1)

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static target *const curves[] = {CURVE_TARGETS};
    static target *const others[] = {fuzz_bn_text,
                                     fuzz_bn_bytes,
                                     fuzz_bls_secret_key,
                                     fuzz_bls_min_pk_public_key,
                                     fuzz_bls_min_pk_signature,
                                     fuzz_bls_min_sig_public_key,
                                     fuzz_bls_min_sig_signature};
    const size_t curve_count = sizeof curves / sizeof *curves;
    stream in = {data, size};
    const size_t curve = take(&in) % (curve_count + 1);
    (curve < curve_count ? curves[curve]
                         : others[take(&in) % (sizeof others / sizeof *others)])(&in);
    return 0;
}
