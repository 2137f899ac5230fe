/* TEACHING CODE, not for production: checks a beacon of drand's default chain, or of quicknet.
 *
 *     drand_bls12_381 info.json beacon.json
 *
 * The files are a relay's answers for /info and /public/ROUND. The key in the first must come from
 * a source that you trust. A beacon is a threshold BLS signature on its round, and since a message
 * has only one signature, nobody can steer its hash, which is the randomness. */
#include <bilin/bls.h>

#include "json.h"

static const bilin_bls_suite suite = {.scheme = BILIN_BLS_BASIC};

typedef struct {
    uint8_t bytes[BILIN_EP2_BYTES];
    size_t length;
} field;

static field hex_member(const cJSON *object, const char *name) {
    field f = {{0}, 0};
    f.length = read_hex(f.bytes, sizeof f.bytes, string_member(object, name), name);
    return f;
}

/* SHA-256 of the previous signature, if the beacons are chained, and the round in 8 bytes. */
static void hash_round(uint8_t message[BILIN_SHA256_BYTES], const cJSON *beacon, bool chained) {
    const double number = cJSON_GetNumberValue(member(beacon, "round"));
    require(number >= 1 && number < 0x1p53 && number == (double)(uint64_t)number, "round",
            "not a whole number from 1 to 2^53 - 1");
    bilin_sha256_state state;
    bilin_sha256_init(&state);
    if (chained) {
        const field previous = hex_member(beacon, "previous_signature");
        bilin_sha256_update(&state, previous.bytes, previous.length);
    }
    for (int shift = 56; shift >= 0; shift -= 8) {
        const uint8_t byte = (uint8_t)((uint64_t)number >> shift);
        bilin_sha256_update(&state, &byte, 1);
    }
    bilin_sha256_final(message, &state);
}

/* The default chain has its key in G1. */
static bool verify_chained(const field *key, const uint8_t *message, const field *signature) {
    bilin_bls_min_pk_public_key k;
    bilin_bls_min_pk_signature s;
    must(bilin_bls_min_pk_public_key_from_bytes(&k, key->bytes, key->length), "public_key");
    return bilin_bls_min_pk_signature_from_bytes(&s, signature->bytes, signature->length) ==
               BILIN_OK &&
           bilin_bls_min_pk_verify(&suite, &k, message, BILIN_SHA256_BYTES, &s);
}

/* quicknet has its signatures in G1, which halves them. */
static bool verify_quicknet(const field *key, const uint8_t *message, const field *signature) {
    bilin_bls_min_sig_public_key k;
    bilin_bls_min_sig_signature s;
    must(bilin_bls_min_sig_public_key_from_bytes(&k, key->bytes, key->length), "public_key");
    return bilin_bls_min_sig_signature_from_bytes(&s, signature->bytes, signature->length) ==
               BILIN_OK &&
           bilin_bls_min_sig_verify(&suite, &k, message, BILIN_SHA256_BYTES, &s);
}

int main(int argc, char **argv) {
    require(argc == 3, "usage", "drand_bls12_381 info.json beacon.json");
    cJSON *info = read_json(argv[1]), *beacon = read_json(argv[2]);
    const char *scheme = string_member(info, "schemeID");
    const bool chained = strcmp(scheme, "pedersen-bls-chained") == 0;
    require(chained || strcmp(scheme, "bls-unchained-g1-rfc9380") == 0, "schemeID",
            "neither the default chain's nor quicknet's");

    const field key = hex_member(info, "public_key"), signature = hex_member(beacon, "signature");
    uint8_t message[BILIN_SHA256_BYTES], randomness[BILIN_SHA256_BYTES];
    hash_round(message, beacon, chained);
    bool valid = (chained ? verify_chained : verify_quicknet)(&key, message, &signature);

    bilin_sha256(randomness, signature.bytes, signature.length);
    if (cJSON_HasObjectItem(beacon, "randomness")) {
        const field claimed = hex_member(beacon, "randomness");
        valid = valid && claimed.length == sizeof randomness &&
                memcmp(claimed.bytes, randomness, sizeof randomness) == 0;
    }
    if (valid) {
        print_hex("randomness", randomness, sizeof randomness);
    }
    cJSON_Delete(info);
    cJSON_Delete(beacon);
    return verdict(valid);
}
