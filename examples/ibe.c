/* TEACHING CODE, not for production: Boneh and Franklin's identity-based encryption (FullIdent).
 *
 * An authority with the secret s publishes [s]P. Anyone can then encrypt to a name, whose owner
 * gets the key [s]H(name) from the authority. It works since e([s]P, H)^k = e([k]P, [s]H). */
#include "example.h"

enum { BLOCK = BILIN_SHA256_BYTES };

/* Each use of a hash has a tag of its own. */
#define TAG(use) (const uint8_t *)"BILIN-EXAMPLE-IBE-" use, sizeof("BILIN-EXAMPLE-IBE-" use) - 1

typedef struct {
    bilin_ep u;       /* [k]P */
    uint8_t v[BLOCK]; /* a random seed, masked by the pairing */
    uint8_t w[BLOCK]; /* the message, masked by the seed */
} ciphertext;

static void hash_name(bilin_ep2 *r, const char *name) {
    must(bilin_ep2_hash(r, (const uint8_t *)name, strlen(name), TAG("NAME")), "name");
}

static void xor_blocks(uint8_t r[BLOCK], const uint8_t a[BLOCK], const uint8_t b[BLOCK]) {
    for (size_t i = 0; i < BLOCK; i++) {
        r[i] = a[i] ^ b[i];
    }
}

static void mask_by_pairing(uint8_t r[BLOCK], const uint8_t a[BLOCK], const bilin_gt *shared) {
    uint8_t mask[BLOCK];
    hash_gt(mask, shared);
    xor_blocks(r, a, mask);
}

static void mask_by_seed(uint8_t r[BLOCK], const uint8_t a[BLOCK], const uint8_t seed[BLOCK]) {
    uint8_t mask[BLOCK];
    must(bilin_expand_message_xmd(mask, BLOCK, seed, BLOCK, TAG("MASK")), "mask");
    xor_blocks(r, a, mask);
}

/* k comes from the seed and the message, so the receiver can check u (Fujisaki and Okamoto). */
static void commit(bilin_ep *u, bilin_fr *k, const uint8_t seed[BLOCK],
                   const uint8_t message[BLOCK]) {
    uint8_t both[2 * BLOCK];
    memcpy(both, seed, BLOCK);
    memcpy(both + BLOCK, message, BLOCK);
    must(bilin_fr_hash(k, both, sizeof both, TAG("SCALAR")), "scalar");
    bilin_ep_generator(u);
    bilin_ep_mul(u, u, k);
}

static void extract(bilin_ep2 *key, const bilin_fr *master, const char *name) {
    hash_name(key, name);
    bilin_ep2_mul(key, key, master);
}

static void encrypt_to(ciphertext *c, const bilin_ep *authority, const char *name,
                       const uint8_t message[BLOCK]) {
    uint8_t seed[BLOCK];
    bilin_fr k;
    bilin_ep2 h;
    bilin_gt shared;
    must(bilin_os_random(NULL, seed, BLOCK), "seed");
    commit(&c->u, &k, seed, message);
    hash_name(&h, name);
    bilin_pp_map(&shared, authority, &h);
    bilin_gt_pow(&shared, &shared, &k);
    mask_by_pairing(c->v, seed, &shared);
    mask_by_seed(c->w, message, seed);
}

static bool decrypt_with(uint8_t message[BLOCK], const bilin_ep2 *key, const ciphertext *c) {
    uint8_t seed[BLOCK];
    bilin_fr k;
    bilin_ep u;
    bilin_gt shared;
    bilin_pp_map(&shared, &c->u, key); /* in constant time, as it must be: the point is a key */
    mask_by_pairing(seed, c->v, &shared);
    mask_by_seed(message, c->w, seed);
    commit(&u, &k, seed, message);
    const bool intact = bilin_ep_equal(&u, &c->u);
    if (!intact) {
        bilin_wipe(message, BLOCK);
    }
    return intact;
}

int main(void) {
    bilin_fr master;
    bilin_ep authority;
    must(bilin_fr_random(&master, bilin_os_random, NULL), "master key");
    bilin_ep_generator(&authority);
    bilin_ep_mul(&authority, &authority, &master);

    const uint8_t sent[BLOCK] = "Meet me at noon.";
    ciphertext c;
    encrypt_to(&c, &authority, "bob@example.com", sent);

    bilin_ep2 bob, eve;
    uint8_t received[BLOCK];
    extract(&bob, &master, "bob@example.com");
    extract(&eve, &master, "eve@example.com");
    require(decrypt_with(received, &bob, &c) && memcmp(received, sent, BLOCK) == 0, "Bob",
            "cannot read");
    printf("Bob reads: %s\n", (const char *)received);
    require(!decrypt_with(received, &eve, &c), "Eve", "can read");
    puts("Eve's key is refused.");
    c.w[0] ^= 1;
    require(!decrypt_with(received, &bob, &c), "an altered ciphertext", "accepted");
    puts("An altered ciphertext is refused.");
    return 0;
}
