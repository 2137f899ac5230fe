/* TEACHING CODE, not for production: verify_kzg_proof of EIP-4844.
 *
 *     kzg_bls12_381 TAU_G2 COMMITMENT Z Y PROOF
 *
 * All are bytes in hex; TAU_G2 is [tau]Q from the trusted setup. The commitment is [f(tau)]P.
 * f(z) = y exactly if x - z divides f(x) - y, and the proof is the commitment to that quotient. */
#include "example.h"

static void read_g1(bilin_ep *r, const char *hex, const char *what) {
    uint8_t bytes[BILIN_EP_BYTES];
    const size_t length = read_hex(bytes, sizeof bytes, hex, what);
    must(bilin_ep_from_bytes(r, bytes, length, BILIN_FORMAT_ZCASH), what);
}

static void read_g2(bilin_ep2 *r, const char *hex, const char *what) {
    uint8_t bytes[BILIN_EP2_BYTES];
    const size_t length = read_hex(bytes, sizeof bytes, hex, what);
    must(bilin_ep2_from_bytes(r, bytes, length, BILIN_FORMAT_ZCASH), what);
}

/* A scalar of r or more is an error: it is not reduced. */
static void read_scalar(bilin_fr *r, const char *hex, const char *what) {
    uint8_t bytes[BILIN_FR_BYTES];
    const size_t length = read_hex(bytes, sizeof bytes, hex, what);
    must(bilin_fr_from_bytes(r, bytes, length), what);
}

/* e(C - [y]P, Q) = e(proof, [tau - z]Q). Moving z into G1 leaves both points of G2 fixed:
 * e([y]P - [z]proof - C, Q) e(proof, [tau]Q) = 1. */
static bool opens_to(const bilin_pp_prepared *tau, const bilin_ep *commitment, const bilin_fr *z,
                     const bilin_fr *y, const bilin_ep *proof) {
    const bilin_pp_prepared *const q[] = {bilin_pp_prepared_generator(), tau};
    bilin_ep p[2], shifted;
    bilin_ep_generator(&p[0]);
    bilin_ep_mul_vartime(&p[0], &p[0], y);
    bilin_ep_mul_vartime(&shifted, proof, z);
    bilin_ep_sub(&p[0], &p[0], &shifted);
    bilin_ep_sub(&p[0], &p[0], commitment);
    p[1] = *proof;

    bilin_gt product;
    bilin_pp_product_mixed(&product, NULL, NULL, 0, p, q, 2);
    return bilin_gt_is_one(&product);
}

int main(int argc, char **argv) {
    require(argc == 6, "usage", "kzg_bls12_381 TAU_G2 COMMITMENT Z Y PROOF");
    bilin_ep2 tau_g2;
    bilin_pp_prepared tau;
    read_g2(&tau_g2, argv[1], "setup");
    bilin_pp_prepare(&tau, &tau_g2);

    bilin_ep commitment, proof;
    bilin_fr z, y;
    read_g1(&commitment, argv[2], "commitment");
    read_scalar(&z, argv[3], "z");
    read_scalar(&y, argv[4], "y");
    read_g1(&proof, argv[5], "proof");
    return verdict(opens_to(&tau, &commitment, &z, &y, &proof));
}
