/* This folder is compiled once for each variant, which KEYS_IN_G1 selects. */
#ifndef BILIN_PROTO_BLS_VARIANT_H
#define BILIN_PROTO_BLS_VARIANT_H

#include "proto/bls/secret.h"

#if KEYS_IN_G1
#define BLS(name) bilin_bls_min_pk_##name
#define KEY_POINT(name) bilin_ep_##name
#define SIGNATURE_POINT(name) bilin_ep2_##name
#define HASH_SUITE "BLS12381G2_XMD:SHA-256_SSWU_RO_"
typedef bilin_ep key_point;
typedef bilin_ep2 signature_point;
enum { KEY_BYTES = BILIN_EP_BYTES, SIGNATURE_BYTES = BILIN_EP2_BYTES };
#else
#define BLS(name) bilin_bls_min_sig_##name
#define KEY_POINT(name) bilin_ep2_##name
#define SIGNATURE_POINT(name) bilin_ep_##name
#define HASH_SUITE "BLS12381G1_XMD:SHA-256_SSWU_RO_"
typedef bilin_ep2 key_point;
typedef bilin_ep signature_point;
enum { KEY_BYTES = BILIN_EP2_BYTES, SIGNATURE_BYTES = BILIN_EP_BYTES };
#endif

typedef BLS(public_key) bls_key;
typedef BLS(signature) bls_signature;

/* Whether a point of the group may be a public key. An object of zeros, which a failed decoder can
 * leave in place, is off the curve; so is any sum with it. */
static inline bool is_key(const key_point *p) {
    return declassify(KEY_POINT(is_on_curve)(p)) && !declassify(KEY_POINT(is_identity)(p));
}

/* r = the point that is signed. Only the augmented scheme reads `key`. */
#define hash_message BLS(hash_message)
bilin_status hash_message(signature_point *r, const bilin_bls_suite *suite, const bls_key *key,
                          bilin_span message);

#endif
