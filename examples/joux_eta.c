/* TEACHING CODE, not for production: Joux's key agreement as he gave it, on a symmetric pairing.
 * The eta_T curves are broken (see doc/eta.md), so the key protects nothing.
 *
 * Three parties with secrets a, b and c each send one point, and all arrive at e(P, P)^abc. */
#include "example.h"

enum { PARTIES = 3 };

static void begin(bilin_bn *secret, bilin_ep *sent) {
    /* 16 bytes more than the order has, so that the multiple is close to uniform. */
    uint8_t bytes[BILIN_FQ_BYTES + 16];
    must(bilin_os_random(NULL, bytes, sizeof bytes), "secret");
    must(bilin_bn_from_bytes(secret, bytes, sizeof bytes), "secret");
    bilin_ep_generator(sent);
    bilin_ep_mul(sent, sent, secret);
}

/* e([b]P, [c]P)^a */
static void finish(uint8_t key[BILIN_SHA256_BYTES], const bilin_bn *secret, const bilin_ep *second,
                   const bilin_ep *third) {
    bilin_gt shared;
    bilin_pp_map(&shared, second, third);
    require(!bilin_gt_is_one(&shared), "broadcast", "the identity would fix the key");
    bilin_gt_pow(&shared, &shared, secret);
    hash_gt(key, &shared);
}

int main(void) {
    static const char *const names[PARTIES] = {"Alice", "Bob  ", "Carol"};
    bilin_bn secrets[PARTIES];
    bilin_ep sent[PARTIES];
    uint8_t keys[PARTIES][BILIN_SHA256_BYTES];
    for (int i = 0; i < PARTIES; i++) {
        begin(&secrets[i], &sent[i]);
    }
    for (int i = 0; i < PARTIES; i++) {
        finish(keys[i], &secrets[i], &sent[(i + 1) % PARTIES], &sent[(i + 2) % PARTIES]);
        print_hex(names[i], keys[i], sizeof keys[i]);
        require(memcmp(keys[i], keys[0], sizeof keys[i]) == 0, names[i], "has another key");
    }
    return 0;
}
