/** @file
 *  BLS signatures, after draft-irtf-cfrg-bls-signature-06 and EIP-2333. The names start with
 *  `bilin_bls_` on bls12_381, and with `bilin_bls_bn254_` on bn254_eth. Each set is here if its
 *  curve is in the build. Plain bytes are in the curve's standard format: compressed as in Zcash on
 *  the first, and uncompressed as in the EVM on the second.
 *
 *  The draft's two variants share their secret keys, and each has its own copy of the rest:
 *  `bilin_bls_min_pk_` has public keys in G1, as in Ethereum, and `bilin_bls_min_sig_` has
 *  signatures in G1. Public keys and signatures come only from functions that validate them, or
 *  whose names end in `_unchecked`.
 *
 *  <bilin/base.h> has the rules of the API. Secret keys are handled in constant time; verifying,
 *  and combining public values, take variable time. doc/protocols.md is the guide. */
#ifndef BILIN_BLS_H
#define BILIN_BLS_H

#include <bilin/bls12_381.h>
#include <bilin/hash.h>

#ifdef __cplusplus
extern "C" {
#endif

/** How rogue keys are kept from forging an aggregate. Each scheme has its own signatures. */
typedef enum {
    BILIN_BLS_BASIC = 1,     /**< The messages of an aggregate must differ. */
    BILIN_BLS_AUGMENTED = 2, /**< Each signer signs its public key followed by the message. */
    BILIN_BLS_POP = 3        /**< The caller checks each key's proof of possession, once. */
} bilin_bls_scheme;

/** The hash function under the hash to the curve. Only bn254_eth has the choice. */
typedef enum {
    BILIN_BLS_SHA256 = 0,   /**< XMD:SHA-256 in the tags. */
    BILIN_BLS_KECCAK256 = 1 /**< XMD:KECCAK-256, which is the cheaper one for a contract. */
} bilin_bls_hash;

/** The size of an encoded secret key. */
#define BILIN_BLS_SECRET_KEY_BYTES 32

/** The least key material that a secret key is made from. */
#define BILIN_BLS_KEY_MATERIAL_BYTES 32

/** What signer and verifier agree on. Ethereum's is `{.scheme = BILIN_BLS_POP}`. */
typedef struct {
    bilin_bls_scheme scheme; /**< There is no default. */
    bilin_span dst;          /**< The domain separation tag. If it is empty, the draft's. */
} bilin_bls_suite;

/** A secret key, or a share of one. Clear it with bilin_wipe(); it then signs nothing. */
typedef struct {
    bilin_bls12_381_fr scalar; /**< Private. */
} bilin_bls_secret_key;

/** r = a new key. Fails with BILIN_ERROR_RANDOM if `source` does. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_keygen_random(bilin_bls_secret_key *r,
    bilin_random_source source, void *state);

/** r = the key that secret, unguessable `material` gives: the master key of EIP-2333, and KeyGen
 *  with the salt of draft 4. Less than BILIN_BLS_KEY_MATERIAL_BYTES is BILIN_ERROR_LENGTH. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_keygen(bilin_bls_secret_key *r,
    const uint8_t *material, size_t length);

/** KeyGen with the caller's salt and key_info. The salt "BLS-SIG-KEYGEN-SALT-" gives the keys of
 *  drafts before 4, and its SHA-256 those of bilin_bls_keygen(). */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_keygen_with(bilin_bls_secret_key *r,
    const uint8_t *material, size_t length, const uint8_t *salt, size_t salt_length,
    const uint8_t *info, size_t info_length);

/** r = the child of `parent` in the tree of EIP-2333. A wiped parent is BILIN_ERROR_IDENTITY. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_derive_child(bilin_bls_secret_key *r,
    const bilin_bls_secret_key *parent, uint32_t index);

/** Reads a big-endian key. Fails with BILIN_ERROR_LENGTH, _RANGE, or _IDENTITY for zero. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_secret_key_from_bytes(bilin_bls_secret_key *r,
    const uint8_t *bytes, size_t length);

/** Writes a key, big-endian. */
BILIN_API void bilin_bls_secret_key_to_bytes(uint8_t bytes[BILIN_BLS_SECRET_KEY_BYTES],
    const bilin_bls_secret_key *key);

/** r = the key with that scalar. Zero is BILIN_ERROR_IDENTITY. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_secret_key_from_scalar(bilin_bls_secret_key *r,
    const bilin_bls12_381_fr *scalar);

/** r = the key's scalar, which is the caller's to wipe. */
BILIN_API void bilin_bls_secret_key_to_scalar(bilin_bls12_381_fr *r,
    const bilin_bls_secret_key *key);

/** Splits a key by Shamir's method, so that any `threshold` of the `count` shares can sign for it
 *  and fewer learn nothing. shares[i] has the index i + 1. Fails with BILIN_ERROR_ARGUMENT unless
 *  1 <= threshold <= count, with BILIN_ERROR_IDENTITY for a wiped key, or with BILIN_ERROR_RANDOM,
 *  which leaves the shares wiped. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_secret_key_split(bilin_bls_secret_key *shares,
    uint32_t count, uint32_t threshold, const bilin_bls_secret_key *key,
    bilin_random_source source, void *state);

/** r = the key that was split, from shares and their indices. Fewer than the threshold give
 *  another key, and no error. Fails with BILIN_ERROR_ARGUMENT for no shares or an index of 0, with
 *  BILIN_ERROR_REPEATED for an index given twice, or with BILIN_ERROR_IDENTITY for a wiped share
 *  or a result of zero. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_secret_key_combine(bilin_bls_secret_key *r,
    const bilin_bls_secret_key *shares, const uint32_t *indices, size_t count);

/** As bilin_bls_secret_key_split(), but shares[i] has the index indices[i], which may be any
 *  scalar, as the IDs of herumi's library are. They fail as in bilin_bls_secret_key_combine(). */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_secret_key_split_at(bilin_bls_secret_key *shares,
    const bilin_bls12_381_fr *indices, size_t count, size_t threshold,
    const bilin_bls_secret_key *key, bilin_random_source source, void *state);

/** As bilin_bls_secret_key_combine(), for indices that are any scalars. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_secret_key_combine_at(bilin_bls_secret_key *r,
    const bilin_bls_secret_key *shares, const bilin_bls12_381_fr *indices, size_t count);

/** @name bls12_381: public keys in G1, signatures in G2
 *  @{ */

/** The size of an encoded public key. */
#define BILIN_BLS_MIN_PK_PUBLIC_KEY_BYTES 48

/** The size of an encoded signature. */
#define BILIN_BLS_MIN_PK_SIGNATURE_BYTES 96

/** A public key that is in its group and is not the identity. A zeroed one is the identity, so it
 *  verifies nothing, alone or among others. */
typedef struct {
    bilin_bls12_381_ep point; /**< Private. */
} bilin_bls_min_pk_public_key;

/** A public key in two thirds of the room, for holding many. It is written without an inversion,
 *  and is the fastest to sum. A zeroed one is the identity, and verifies nothing. */
typedef struct {
    bilin_bls12_381_ep_affine point; /**< Private. */
} bilin_bls_min_pk_compact_key;

/** Those who signed one message, out of an array of keys. A zeroed one is empty. */
typedef struct {
    const bilin_bls_min_pk_compact_key *keys; /**< Public. */
    size_t key_count; /**< Public: the length of `keys`. */
    const uint32_t *indices; /**< Public: into `keys`, and may repeat. NULL is 0, 1, 2 and so on. */
    size_t count; /**< Public: the number of signers. */
} bilin_bls_min_pk_key_set;

/** A signature, an aggregate or a proof of possession that is in its group. A zeroed one is the
 *  identity. */
typedef struct {
    bilin_bls12_381_ep2 point; /**< Private. */
} bilin_bls_min_pk_signature;

/** r = the public key of `key`. A wiped key is BILIN_ERROR_IDENTITY. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_pk_public_key_from_secret(
    bilin_bls_min_pk_public_key *r, const bilin_bls_secret_key *key);

/** Reads and validates a key. Fails with BILIN_ERROR_LENGTH, _ENCODING, _RANGE,
 *  _NOT_ON_CURVE, _NOT_IN_SUBGROUP or _IDENTITY. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_pk_public_key_from_bytes(
    bilin_bls_min_pk_public_key *r, const uint8_t *bytes, size_t length);

/** Writes a key. */
BILIN_API void bilin_bls_min_pk_public_key_to_bytes(
    uint8_t bytes[BILIN_BLS_MIN_PK_PUBLIC_KEY_BYTES], const bilin_bls_min_pk_public_key *key);

/** Reads and validates a signature. It fails as for a key, but takes the identity. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_pk_signature_from_bytes(
    bilin_bls_min_pk_signature *r, const uint8_t *bytes, size_t length);

/** Writes a signature. */
BILIN_API void bilin_bls_min_pk_signature_to_bytes(
    uint8_t bytes[BILIN_BLS_MIN_PK_SIGNATURE_BYTES], const bilin_bls_min_pk_signature *signature);

/** r[i] = keys[i], sharing inversions. */
BILIN_API void bilin_bls_min_pk_public_key_to_compact_batch(
    bilin_bls_min_pk_compact_key *r, const bilin_bls_min_pk_public_key *keys, size_t count);

/** r = key, which is only a copy. */
BILIN_API void bilin_bls_min_pk_public_key_from_compact(
    bilin_bls_min_pk_public_key *r, const bilin_bls_min_pk_compact_key *key);

/** Reads and validates a key in any format of its group. It fails as public_key_from_bytes does,
 *  or with BILIN_ERROR_FORMAT. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_pk_compact_key_from_bytes(
    bilin_bls_min_pk_compact_key *r, const uint8_t *bytes, size_t length, bilin_format format);

/** The same without the subgroup test, for keys that were validated and then stored where nobody
 *  else can write. Under a key outside the subgroup, no verdict means anything. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_pk_compact_key_from_bytes_unchecked(
    bilin_bls_min_pk_compact_key *r, const uint8_t *bytes, size_t length, bilin_format format);

/** Writes a key, and sets `*length`. Fails with BILIN_ERROR_FORMAT or _BUFFER. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_pk_compact_key_to_bytes(uint8_t *out,
    size_t capacity, size_t *length, const bilin_bls_min_pk_compact_key *key, bilin_format format);

/** Reads many keys, by the rules of bilin_bls12_381_ep_affine_from_bytes_batch(). Each is
 *  judged as by compact_key_from_bytes, and a bad one is zeroed. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_pk_compact_key_from_bytes_batch(
    bilin_bls_min_pk_compact_key *r, bilin_status *verdicts, size_t *first_bad,
    const uint8_t *bytes, size_t stride, size_t count, bilin_format format, unsigned threads);

/** The same, judged as by compact_key_from_bytes_unchecked. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_pk_compact_key_from_bytes_batch_unchecked(
    bilin_bls_min_pk_compact_key *r, bilin_status *verdicts, size_t *first_bad,
    const uint8_t *bytes, size_t stride, size_t count, bilin_format format, unsigned threads);

/** Writes key i at out + i * stride. Fails with BILIN_ERROR_FORMAT, or with BILIN_ERROR_LENGTH if
 *  `stride` is below the format's size. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_pk_compact_key_to_bytes_batch(uint8_t *out,
    size_t stride, const bilin_bls_min_pk_compact_key *keys, size_t count, bilin_format format,
    unsigned threads);

/** As signature_from_bytes, in any format of the group. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_pk_signature_from_bytes_with(
    bilin_bls_min_pk_signature *r, const uint8_t *bytes, size_t length, bilin_format format);

/** The same without the subgroup test, for signatures that were validated and then stored. One
 *  outside the subgroup voids the verdict of any call that it is given to. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_pk_signature_from_bytes_unchecked(
    bilin_bls_min_pk_signature *r, const uint8_t *bytes, size_t length, bilin_format format);

/** Writes a signature as compact_key_to_bytes writes a key. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_pk_signature_to_bytes_with(uint8_t *out,
    size_t capacity, size_t *length, const bilin_bls_min_pk_signature *signature,
    bilin_format format);

/** Reads many signatures, by the rules of bilin_bls12_381_ep2_affine_from_bytes_batch().
 *  A bad one becomes the identity, which is no key's signature. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_pk_signature_from_bytes_batch(
    bilin_bls_min_pk_signature *r, bilin_status *verdicts, size_t *first_bad,
    const uint8_t *bytes, size_t stride, size_t count, bilin_format format, unsigned threads);

/** The same, judged as by signature_from_bytes_unchecked. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_pk_signature_from_bytes_batch_unchecked(
    bilin_bls_min_pk_signature *r, bilin_status *verdicts, size_t *first_bad,
    const uint8_t *bytes, size_t stride, size_t count, bilin_format format, unsigned threads);

/** Writes many signatures as compact_key_to_bytes_batch writes keys, sharing inversions. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_pk_signature_to_bytes_batch(uint8_t *out,
    size_t stride, const bilin_bls_min_pk_signature *signatures, size_t count, bilin_format format,
    unsigned threads);

/** r = the key with that point. Fails with BILIN_ERROR_NOT_IN_SUBGROUP or _IDENTITY. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_pk_public_key_from_point(
    bilin_bls_min_pk_public_key *r, const bilin_bls12_381_ep *p);

/** r = the key's point. */
BILIN_API void bilin_bls_min_pk_public_key_to_point(
    bilin_bls12_381_ep *r, const bilin_bls_min_pk_public_key *key);

/** r = the signature with that point. Fails with BILIN_ERROR_NOT_IN_SUBGROUP. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_pk_signature_from_point(
    bilin_bls_min_pk_signature *r, const bilin_bls12_381_ep2 *p);

/** r = the signature's point. */
BILIN_API void bilin_bls_min_pk_signature_to_point(
    bilin_bls12_381_ep2 *r, const bilin_bls_min_pk_signature *signature);

/** r = the signature of a message. Fails with BILIN_ERROR_ARGUMENT for an unknown scheme, and with
 *  BILIN_ERROR_IDENTITY for a wiped key. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_pk_sign(bilin_bls_min_pk_signature *r,
    const bilin_bls_suite *suite, const bilin_bls_secret_key *key,
    const uint8_t *message, size_t length);

/** Whether `signature` is the signature of the message under `key`. */
BILIN_API BILIN_MUST_USE bool bilin_bls_min_pk_verify(const bilin_bls_suite *suite,
    const bilin_bls_min_pk_public_key *key, const uint8_t *message, size_t length,
    const bilin_bls_min_pk_signature *signature);

/** r = the proof of possession of `key`, under the draft's tag. A wiped key is
 *  BILIN_ERROR_IDENTITY. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_pk_pop_prove(
    bilin_bls_min_pk_signature *r, const bilin_bls_secret_key *key);

/** Whether `proof` is the proof of possession of `key`. */
BILIN_API BILIN_MUST_USE bool bilin_bls_min_pk_pop_verify(
    const bilin_bls_min_pk_public_key *key, const bilin_bls_min_pk_signature *proof);

/** r = the aggregate of the signatures. A count of 0 is BILIN_ERROR_ARGUMENT. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_pk_signature_aggregate(
    bilin_bls_min_pk_signature *r, const bilin_bls_min_pk_signature *signatures, size_t count);

/** r = the key that verifies the aggregate of the keys' signatures on one message. That is sound
 *  only if each key's proof of possession was checked. Fails with BILIN_ERROR_ARGUMENT for a count
 *  of 0, and with BILIN_ERROR_IDENTITY if a key is zeroed or the keys cancel. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_pk_public_key_aggregate(
    bilin_bls_min_pk_public_key *r, const bilin_bls_min_pk_public_key *keys, size_t count);

/** The same for a set of compact keys. An index past the keys is BILIN_ERROR_ARGUMENT too. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_pk_key_set_aggregate(
    bilin_bls_min_pk_public_key *r, const bilin_bls_min_pk_key_set *set);

/** Whether `aggregate` is made of the signatures of messages[i] under keys[i]. It is false for a
 *  count of 0, for a repeated message in the basic scheme, and if the keys of one message cancel.
 *  Finding repeats compares each message with every other. */
BILIN_API BILIN_MUST_USE bool bilin_bls_min_pk_aggregate_verify(const bilin_bls_suite *suite,
    const bilin_bls_min_pk_public_key *keys, const bilin_span *messages, size_t count,
    const bilin_bls_min_pk_signature *aggregate);

/** The bytes of scratch memory that aggregate_verify_with needs: a word for each signer. */
BILIN_API BILIN_MUST_USE size_t bilin_bls_min_pk_aggregate_verify_scratch_size(size_t count);

/** The verdict of aggregate_verify, from up to `threads` threads. It finds repeats by sorting, in
 *  `scratch`, which needs no alignment. With too little, or NULL, it compares all the messages. */
BILIN_API BILIN_MUST_USE bool bilin_bls_min_pk_aggregate_verify_with(const bilin_bls_suite *suite,
    const bilin_bls_min_pk_public_key *keys, const bilin_span *messages, size_t count,
    const bilin_bls_min_pk_signature *aggregate, void *scratch, size_t scratch_size,
    unsigned threads);

/** The same for one message that all signed, at the cost of one verification. It is false unless
 *  the scheme is BILIN_BLS_POP, and sound only if each key's proof of possession was checked. */
BILIN_API BILIN_MUST_USE bool bilin_bls_min_pk_fast_aggregate_verify(const bilin_bls_suite *suite,
    const bilin_bls_min_pk_public_key *keys, size_t count, const uint8_t *message, size_t length,
    const bilin_bls_min_pk_signature *aggregate);

/** Whether every signatures[i] is the signature of messages[i] under keys[i]. A batch with a wrong
 *  one passes with a chance of 2^-64, if no signer can predict `source`, which is called once.
 *  It is false for a count of 0, and if `source` fails. Equal messages share a hash and a pairing,
 *  except in the augmented scheme. */
BILIN_API BILIN_MUST_USE bool bilin_bls_min_pk_batch_verify(const bilin_bls_suite *suite,
    const bilin_bls_min_pk_public_key *keys, const bilin_span *messages,
    const bilin_bls_min_pk_signature *signatures, size_t count,
    bilin_random_source source, void *state, unsigned threads);

/** The bytes of scratch memory with which the next two functions are fastest. It stops growing at
 *  2^16 items. */
BILIN_API BILIN_MUST_USE size_t bilin_bls_min_pk_batch_verify_scratch_size(size_t count,
    unsigned threads);

/** As batch_verify, and unless `valid` is NULL, valid[i] = whether item i verifies. A right item
 *  is always found right, unless `source` fails or the scheme is unknown: then none is. A wrong one
 *  passes with a chance below 2^-59. `scratch` needs no alignment; any size works, as does NULL. */
BILIN_API BILIN_MUST_USE bool bilin_bls_min_pk_batch_verify_each(bool *valid,
    const bilin_bls_suite *suite, const bilin_bls_min_pk_public_key *keys, const bilin_span *messages,
    const bilin_bls_min_pk_signature *signatures, size_t count, bilin_random_source source,
    void *state, void *scratch, size_t scratch_size, unsigned threads);

/** The same for aggregates, such as attestations: item i is judged as by fast_aggregate_verify
 *  under the keys of sets[i], so the scheme must be BILIN_BLS_POP. It is wrong if
 *  key_set_aggregate refuses that set. */
BILIN_API BILIN_MUST_USE bool bilin_bls_min_pk_batch_verify_aggregates(bool *valid,
    const bilin_bls_suite *suite, const bilin_bls_min_pk_key_set *sets, const bilin_span *messages,
    const bilin_bls_min_pk_signature *aggregates, size_t count, bilin_random_source source,
    void *state, void *scratch, size_t scratch_size, unsigned threads);

/** r = the signature of a key that was split, from its shares' signatures on one message in the
 *  basic or the POP scheme. Too few shares, or a wrong one, give a signature that does not verify.
 *  The indices fail as in bilin_bls_secret_key_combine(). */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_pk_signature_combine(bilin_bls_min_pk_signature *r,
    const bilin_bls_min_pk_signature *shares, const uint32_t *indices, size_t count);

/** r = the public key of a key that was split, from those of its shares. It fails as
 *  bilin_bls_secret_key_combine() does. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_pk_public_key_combine(bilin_bls_min_pk_public_key *r,
    const bilin_bls_min_pk_public_key *shares, const uint32_t *indices, size_t count);

/** As signature_combine, for indices that are any scalars. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_pk_signature_combine_at(bilin_bls_min_pk_signature *r,
    const bilin_bls_min_pk_signature *shares, const bilin_bls12_381_fr *indices, size_t count);

/** As public_key_combine, for indices that are any scalars. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_pk_public_key_combine_at(bilin_bls_min_pk_public_key *r,
    const bilin_bls_min_pk_public_key *shares, const bilin_bls12_381_fr *indices, size_t count);

/** @} */

/** @name bls12_381: public keys in G2, signatures in G1
 *  @{ */

/** The size of an encoded public key. */
#define BILIN_BLS_MIN_SIG_PUBLIC_KEY_BYTES 96

/** The size of an encoded signature. */
#define BILIN_BLS_MIN_SIG_SIGNATURE_BYTES 48

/** A public key that is in its group and is not the identity. A zeroed one is the identity, so it
 *  verifies nothing, alone or among others. */
typedef struct {
    bilin_bls12_381_ep2 point; /**< Private. */
} bilin_bls_min_sig_public_key;

/** A public key in two thirds of the room, for holding many. It is written without an inversion,
 *  and is the fastest to sum. A zeroed one is the identity, and verifies nothing. */
typedef struct {
    bilin_bls12_381_ep2_affine point; /**< Private. */
} bilin_bls_min_sig_compact_key;

/** Those who signed one message, out of an array of keys. A zeroed one is empty. */
typedef struct {
    const bilin_bls_min_sig_compact_key *keys; /**< Public. */
    size_t key_count; /**< Public: the length of `keys`. */
    const uint32_t *indices; /**< Public: into `keys`, and may repeat. NULL is 0, 1, 2 and so on. */
    size_t count; /**< Public: the number of signers. */
} bilin_bls_min_sig_key_set;

/** A signature, an aggregate or a proof of possession that is in its group. A zeroed one is the
 *  identity. */
typedef struct {
    bilin_bls12_381_ep point; /**< Private. */
} bilin_bls_min_sig_signature;

/** r = the public key of `key`. A wiped key is BILIN_ERROR_IDENTITY. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_sig_public_key_from_secret(
    bilin_bls_min_sig_public_key *r, const bilin_bls_secret_key *key);

/** Reads and validates a key. Fails with BILIN_ERROR_LENGTH, _ENCODING, _RANGE,
 *  _NOT_ON_CURVE, _NOT_IN_SUBGROUP or _IDENTITY. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_sig_public_key_from_bytes(
    bilin_bls_min_sig_public_key *r, const uint8_t *bytes, size_t length);

/** Writes a key. */
BILIN_API void bilin_bls_min_sig_public_key_to_bytes(
    uint8_t bytes[BILIN_BLS_MIN_SIG_PUBLIC_KEY_BYTES], const bilin_bls_min_sig_public_key *key);

/** Reads and validates a signature. It fails as for a key, but takes the identity. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_sig_signature_from_bytes(
    bilin_bls_min_sig_signature *r, const uint8_t *bytes, size_t length);

/** Writes a signature. */
BILIN_API void bilin_bls_min_sig_signature_to_bytes(
    uint8_t bytes[BILIN_BLS_MIN_SIG_SIGNATURE_BYTES], const bilin_bls_min_sig_signature *signature);

/** r[i] = keys[i], sharing inversions. */
BILIN_API void bilin_bls_min_sig_public_key_to_compact_batch(
    bilin_bls_min_sig_compact_key *r, const bilin_bls_min_sig_public_key *keys, size_t count);

/** r = key, which is only a copy. */
BILIN_API void bilin_bls_min_sig_public_key_from_compact(
    bilin_bls_min_sig_public_key *r, const bilin_bls_min_sig_compact_key *key);

/** Reads and validates a key in any format of its group. It fails as public_key_from_bytes does,
 *  or with BILIN_ERROR_FORMAT. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_sig_compact_key_from_bytes(
    bilin_bls_min_sig_compact_key *r, const uint8_t *bytes, size_t length, bilin_format format);

/** The same without the subgroup test, for keys that were validated and then stored where nobody
 *  else can write. Under a key outside the subgroup, no verdict means anything. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_sig_compact_key_from_bytes_unchecked(
    bilin_bls_min_sig_compact_key *r, const uint8_t *bytes, size_t length, bilin_format format);

/** Writes a key, and sets `*length`. Fails with BILIN_ERROR_FORMAT or _BUFFER. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_sig_compact_key_to_bytes(uint8_t *out,
    size_t capacity, size_t *length, const bilin_bls_min_sig_compact_key *key, bilin_format format);

/** Reads many keys, by the rules of bilin_bls12_381_ep2_affine_from_bytes_batch(). Each is
 *  judged as by compact_key_from_bytes, and a bad one is zeroed. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_sig_compact_key_from_bytes_batch(
    bilin_bls_min_sig_compact_key *r, bilin_status *verdicts, size_t *first_bad,
    const uint8_t *bytes, size_t stride, size_t count, bilin_format format, unsigned threads);

/** The same, judged as by compact_key_from_bytes_unchecked. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_sig_compact_key_from_bytes_batch_unchecked(
    bilin_bls_min_sig_compact_key *r, bilin_status *verdicts, size_t *first_bad,
    const uint8_t *bytes, size_t stride, size_t count, bilin_format format, unsigned threads);

/** Writes key i at out + i * stride. Fails with BILIN_ERROR_FORMAT, or with BILIN_ERROR_LENGTH if
 *  `stride` is below the format's size. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_sig_compact_key_to_bytes_batch(uint8_t *out,
    size_t stride, const bilin_bls_min_sig_compact_key *keys, size_t count, bilin_format format,
    unsigned threads);

/** As signature_from_bytes, in any format of the group. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_sig_signature_from_bytes_with(
    bilin_bls_min_sig_signature *r, const uint8_t *bytes, size_t length, bilin_format format);

/** The same without the subgroup test, for signatures that were validated and then stored. One
 *  outside the subgroup voids the verdict of any call that it is given to. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_sig_signature_from_bytes_unchecked(
    bilin_bls_min_sig_signature *r, const uint8_t *bytes, size_t length, bilin_format format);

/** Writes a signature as compact_key_to_bytes writes a key. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_sig_signature_to_bytes_with(uint8_t *out,
    size_t capacity, size_t *length, const bilin_bls_min_sig_signature *signature,
    bilin_format format);

/** Reads many signatures, by the rules of bilin_bls12_381_ep_affine_from_bytes_batch().
 *  A bad one becomes the identity, which is no key's signature. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_sig_signature_from_bytes_batch(
    bilin_bls_min_sig_signature *r, bilin_status *verdicts, size_t *first_bad,
    const uint8_t *bytes, size_t stride, size_t count, bilin_format format, unsigned threads);

/** The same, judged as by signature_from_bytes_unchecked. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_sig_signature_from_bytes_batch_unchecked(
    bilin_bls_min_sig_signature *r, bilin_status *verdicts, size_t *first_bad,
    const uint8_t *bytes, size_t stride, size_t count, bilin_format format, unsigned threads);

/** Writes many signatures as compact_key_to_bytes_batch writes keys, sharing inversions. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_sig_signature_to_bytes_batch(uint8_t *out,
    size_t stride, const bilin_bls_min_sig_signature *signatures, size_t count, bilin_format format,
    unsigned threads);

/** r = the key with that point. Fails with BILIN_ERROR_NOT_IN_SUBGROUP or _IDENTITY. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_sig_public_key_from_point(
    bilin_bls_min_sig_public_key *r, const bilin_bls12_381_ep2 *p);

/** r = the key's point. */
BILIN_API void bilin_bls_min_sig_public_key_to_point(
    bilin_bls12_381_ep2 *r, const bilin_bls_min_sig_public_key *key);

/** r = the signature with that point. Fails with BILIN_ERROR_NOT_IN_SUBGROUP. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_sig_signature_from_point(
    bilin_bls_min_sig_signature *r, const bilin_bls12_381_ep *p);

/** r = the signature's point. */
BILIN_API void bilin_bls_min_sig_signature_to_point(
    bilin_bls12_381_ep *r, const bilin_bls_min_sig_signature *signature);

/** r = the signature of a message. Fails with BILIN_ERROR_ARGUMENT for an unknown scheme, and with
 *  BILIN_ERROR_IDENTITY for a wiped key. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_sig_sign(bilin_bls_min_sig_signature *r,
    const bilin_bls_suite *suite, const bilin_bls_secret_key *key,
    const uint8_t *message, size_t length);

/** Whether `signature` is the signature of the message under `key`. */
BILIN_API BILIN_MUST_USE bool bilin_bls_min_sig_verify(const bilin_bls_suite *suite,
    const bilin_bls_min_sig_public_key *key, const uint8_t *message, size_t length,
    const bilin_bls_min_sig_signature *signature);

/** r = the proof of possession of `key`, under the draft's tag. A wiped key is
 *  BILIN_ERROR_IDENTITY. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_sig_pop_prove(
    bilin_bls_min_sig_signature *r, const bilin_bls_secret_key *key);

/** Whether `proof` is the proof of possession of `key`. */
BILIN_API BILIN_MUST_USE bool bilin_bls_min_sig_pop_verify(
    const bilin_bls_min_sig_public_key *key, const bilin_bls_min_sig_signature *proof);

/** r = the aggregate of the signatures. A count of 0 is BILIN_ERROR_ARGUMENT. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_sig_signature_aggregate(
    bilin_bls_min_sig_signature *r, const bilin_bls_min_sig_signature *signatures, size_t count);

/** r = the key that verifies the aggregate of the keys' signatures on one message. That is sound
 *  only if each key's proof of possession was checked. Fails with BILIN_ERROR_ARGUMENT for a count
 *  of 0, and with BILIN_ERROR_IDENTITY if a key is zeroed or the keys cancel. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_sig_public_key_aggregate(
    bilin_bls_min_sig_public_key *r, const bilin_bls_min_sig_public_key *keys, size_t count);

/** The same for a set of compact keys. An index past the keys is BILIN_ERROR_ARGUMENT too. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_sig_key_set_aggregate(
    bilin_bls_min_sig_public_key *r, const bilin_bls_min_sig_key_set *set);

/** Whether `aggregate` is made of the signatures of messages[i] under keys[i]. It is false for a
 *  count of 0, for a repeated message in the basic scheme, and if the keys of one message cancel.
 *  Finding repeats compares each message with every other. */
BILIN_API BILIN_MUST_USE bool bilin_bls_min_sig_aggregate_verify(const bilin_bls_suite *suite,
    const bilin_bls_min_sig_public_key *keys, const bilin_span *messages, size_t count,
    const bilin_bls_min_sig_signature *aggregate);

/** The bytes of scratch memory that aggregate_verify_with needs: a word for each signer. */
BILIN_API BILIN_MUST_USE size_t bilin_bls_min_sig_aggregate_verify_scratch_size(size_t count);

/** The verdict of aggregate_verify, from up to `threads` threads. It finds repeats by sorting, in
 *  `scratch`, which needs no alignment. With too little, or NULL, it compares all the messages. */
BILIN_API BILIN_MUST_USE bool bilin_bls_min_sig_aggregate_verify_with(const bilin_bls_suite *suite,
    const bilin_bls_min_sig_public_key *keys, const bilin_span *messages, size_t count,
    const bilin_bls_min_sig_signature *aggregate, void *scratch, size_t scratch_size,
    unsigned threads);

/** The same for one message that all signed, at the cost of one verification. It is false unless
 *  the scheme is BILIN_BLS_POP, and sound only if each key's proof of possession was checked. */
BILIN_API BILIN_MUST_USE bool bilin_bls_min_sig_fast_aggregate_verify(const bilin_bls_suite *suite,
    const bilin_bls_min_sig_public_key *keys, size_t count, const uint8_t *message, size_t length,
    const bilin_bls_min_sig_signature *aggregate);

/** Whether every signatures[i] is the signature of messages[i] under keys[i]. A batch with a wrong
 *  one passes with a chance of 2^-64, if no signer can predict `source`, which is called once.
 *  It is false for a count of 0, and if `source` fails. Equal messages share a hash and a pairing,
 *  except in the augmented scheme. */
BILIN_API BILIN_MUST_USE bool bilin_bls_min_sig_batch_verify(const bilin_bls_suite *suite,
    const bilin_bls_min_sig_public_key *keys, const bilin_span *messages,
    const bilin_bls_min_sig_signature *signatures, size_t count,
    bilin_random_source source, void *state, unsigned threads);

/** The bytes of scratch memory with which the next two functions are fastest. It stops growing at
 *  2^16 items. */
BILIN_API BILIN_MUST_USE size_t bilin_bls_min_sig_batch_verify_scratch_size(size_t count,
    unsigned threads);

/** As batch_verify, and unless `valid` is NULL, valid[i] = whether item i verifies. A right item
 *  is always found right, unless `source` fails or the scheme is unknown: then none is. A wrong one
 *  passes with a chance below 2^-59. `scratch` needs no alignment; any size works, as does NULL. */
BILIN_API BILIN_MUST_USE bool bilin_bls_min_sig_batch_verify_each(bool *valid,
    const bilin_bls_suite *suite, const bilin_bls_min_sig_public_key *keys, const bilin_span *messages,
    const bilin_bls_min_sig_signature *signatures, size_t count, bilin_random_source source,
    void *state, void *scratch, size_t scratch_size, unsigned threads);

/** The same for aggregates, such as attestations: item i is judged as by fast_aggregate_verify
 *  under the keys of sets[i], so the scheme must be BILIN_BLS_POP. It is wrong if
 *  key_set_aggregate refuses that set. */
BILIN_API BILIN_MUST_USE bool bilin_bls_min_sig_batch_verify_aggregates(bool *valid,
    const bilin_bls_suite *suite, const bilin_bls_min_sig_key_set *sets, const bilin_span *messages,
    const bilin_bls_min_sig_signature *aggregates, size_t count, bilin_random_source source,
    void *state, void *scratch, size_t scratch_size, unsigned threads);

/** r = the signature of a key that was split, from its shares' signatures on one message in the
 *  basic or the POP scheme. Too few shares, or a wrong one, give a signature that does not verify.
 *  The indices fail as in bilin_bls_secret_key_combine(). */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_sig_signature_combine(bilin_bls_min_sig_signature *r,
    const bilin_bls_min_sig_signature *shares, const uint32_t *indices, size_t count);

/** r = the public key of a key that was split, from those of its shares. It fails as
 *  bilin_bls_secret_key_combine() does. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_sig_public_key_combine(bilin_bls_min_sig_public_key *r,
    const bilin_bls_min_sig_public_key *shares, const uint32_t *indices, size_t count);

/** As signature_combine, for indices that are any scalars. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_sig_signature_combine_at(bilin_bls_min_sig_signature *r,
    const bilin_bls_min_sig_signature *shares, const bilin_bls12_381_fr *indices, size_t count);

/** As public_key_combine, for indices that are any scalars. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_min_sig_public_key_combine_at(bilin_bls_min_sig_public_key *r,
    const bilin_bls_min_sig_public_key *shares, const bilin_bls12_381_fr *indices, size_t count);

/** @} */

/** @name Ethereum's extensions
 *  As specs/altair/bls.md of the consensus specs defines them, on bytes. `pubkeys` is `count`
 *  compressed keys of the min_pk variant, one after another.
 *  @{ */

/** The size of what Ethereum signs. */
#define BILIN_BLS_ETH_MESSAGE_BYTES 32

/** out = the sum of the keys. Fails with BILIN_ERROR_ARGUMENT for a count of 0, or as
 *  public_key_from_bytes does on the first bad key. Keys that cancel give the identity's bytes. */
BILIN_API BILIN_MUST_USE bilin_status bilin_bls_eth_aggregate_pubkeys(
    uint8_t out[BILIN_BLS_MIN_PK_PUBLIC_KEY_BYTES], const uint8_t *pubkeys, size_t count);

/** As fast_aggregate_verify in the POP scheme, and false if a key or the signature does not
 *  decode. But with no keys, it is true exactly if the signature is the identity. */
BILIN_API BILIN_MUST_USE bool bilin_bls_eth_fast_aggregate_verify(const uint8_t *pubkeys,
    size_t count, const uint8_t message[BILIN_BLS_ETH_MESSAGE_BYTES],
    const uint8_t signature[BILIN_BLS_MIN_PK_SIGNATURE_BYTES]);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
