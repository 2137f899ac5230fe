/* TEACHING CODE, not for production: a BLS signature that any three of five signers can make.
 *
 * A dealer splits the key, and so must be trusted; a real system would make the shares by a
 * distributed key generation. The verifier sees an ordinary signature under one public key. */
#include <bilin/bls.h>

#include "example.h"

enum { SIGNERS = 5, THRESHOLD = 3 };

static const bilin_bls_suite suite = {.scheme = BILIN_BLS_BASIC};
static const uint8_t message[] = "Pay Carol 10 coins.";

static void deal(bilin_bls_min_pk_public_key *group_key, bilin_bls_secret_key shares[SIGNERS],
                 bilin_bls_min_pk_public_key share_keys[SIGNERS]) {
    bilin_bls_secret_key key;
    must(bilin_bls_keygen_random(&key, bilin_os_random, NULL), "key");
    must(bilin_bls_min_pk_public_key_from_secret(group_key, &key), "key");
    must(bilin_bls_secret_key_split(shares, SIGNERS, THRESHOLD, &key, bilin_os_random, NULL),
         "split");
    bilin_wipe(&key, sizeof key);
    for (int i = 0; i < SIGNERS; i++) {
        must(bilin_bls_min_pk_public_key_from_secret(&share_keys[i], &shares[i]), "share");
    }
}

static bool verifies(const bilin_bls_min_pk_public_key *key,
                     const bilin_bls_min_pk_signature *signature) {
    return bilin_bls_min_pk_verify(&suite, key, message, sizeof message - 1, signature);
}

int main(void) {
    bilin_bls_min_pk_public_key group_key, share_keys[SIGNERS];
    bilin_bls_secret_key shares[SIGNERS];
    deal(&group_key, shares, share_keys);

    /* Signers count from 1. Each part is checked, since one bad part would spoil the whole. */
    const uint32_t present[THRESHOLD] = {5, 1, 3};
    bilin_bls_min_pk_signature parts[THRESHOLD], whole;
    for (int i = 0; i < THRESHOLD; i++) {
        const uint32_t signer = present[i] - 1;
        must(bilin_bls_min_pk_sign(&parts[i], &suite, &shares[signer], message, sizeof message - 1),
             "part");
        require(verifies(&share_keys[signer], &parts[i]), "part", "invalid");
    }
    bilin_wipe(shares, sizeof shares);

    must(bilin_bls_min_pk_signature_combine(&whole, parts, present, THRESHOLD), "combine");
    require(verifies(&group_key, &whole), "three signers", "not enough");
    puts("Three signers make a valid signature.");

    must(bilin_bls_min_pk_signature_combine(&whole, parts, present, THRESHOLD - 1), "combine");
    require(!verifies(&group_key, &whole), "two signers", "enough");
    puts("Two do not.");
    return 0;
}
