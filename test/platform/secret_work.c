/* secret_work A B [leak]: works on the secret A - B, where the two words are read as big-endian
 * bytes. compare-traces checks that every secret makes it run the same instructions. */
#include <bilin/bilin.h>
#ifdef WITH_SIGNATURES
#include <bilin/bls.h>
#endif

#include <stdlib.h>
#include <string.h>

static void require(bilin_status status) {
    if (status != BILIN_OK) {
        exit(1);
    }
}

static void use_fields_and_hashes(const bilin_fr *k) {
    bilin_fr square;
    bilin_fr_inv(&square, k);
    bilin_fr_sqr(&square, &square);
    bilin_fr_add(&square, &square, k);

    uint8_t bytes[BILIN_FR_BYTES];
    bilin_fr_to_bytes(bytes, k);
#ifdef bilin_fp2_sqrt /* BW6 has no Fp2 */
    bilin_fp2 a;
    bilin_fp_from_bytes_reduced(&a.c[0], bytes, sizeof bytes);
    bilin_fp_neg(&a.c[1], &a.c[0]);
    bilin_fp2_inv(&a, &a);
    bilin_fp2_sqr(&a, &a);
    require(bilin_fp2_sqrt(&a, &a));
#endif

    static const uint8_t tag[] = "tag";
    bilin_ep p;
    bilin_ep2 q;
    require(bilin_ep_hash(&p, bytes, sizeof bytes, tag, sizeof tag));
    require(bilin_ep2_hash(&q, bytes, sizeof bytes, tag, sizeof tag));
}

/* With the secret 0, the points are the identity. */
static void use_groups(const bilin_fr *k) {
    bilin_ep p;
    bilin_ep2 q;
    bilin_ep_generator(&p);
    bilin_ep2_generator(&q);
    bilin_ep_mul(&p, &p, k);
    bilin_ep_msm(&p, &p, k, 1);
    bilin_ep2_mul(&q, &q, k);

    bilin_gt e;
    bilin_pp_map(&e, &p, &q);
    bilin_gt_pow(&e, &e, k);

    static bilin_pp_prepared prepared;
    bilin_pp_prepare(&prepared, &q);
    bilin_pp_map_prepared(&e, &p, &prepared);
}

static void sign(const bilin_fr *k) {
    uint8_t material[BILIN_FR_BYTES];
    bilin_fr_to_bytes(material, k);
#ifdef WITH_SIGNATURES
    const bilin_bls_suite suite = {.scheme = BILIN_BLS_AUGMENTED};
    bilin_bls_secret_key key;
    bilin_bls_min_sig_signature signature;
    require(bilin_bls_keygen(&key, material, sizeof material));
    require(bilin_bls_min_sig_sign(&signature, &suite, &key, NULL, 0));
#endif
}

/* The control: one branch on one bit. */
static void leak(const bilin_fr *k) {
    uint8_t bytes[BILIN_FR_BYTES];
    bilin_fr_to_bytes(bytes, k);
    if (bytes[sizeof bytes - 1] & 1) {
        bilin_wipe(bytes, 1);
    }
}

static void read_word(bilin_fr *r, const char *word) {
    bilin_fr_from_bytes_reduced(r, (const uint8_t *)word, strlen(word));
}

int main(int argc, char **argv) {
    if (argc < 3) {
        return 2;
    }
    bilin_fr k;
    bilin_fr b;
    read_word(&k, argv[1]);
    read_word(&b, argv[2]);
    bilin_fr_sub(&k, &k, &b);

    if (argc > 3) {
        leak(&k);
    } else {
        use_fields_and_hashes(&k);
        use_groups(&k);
        sign(&k);
    }
    return 0;
}
