/* A user's program: short names for one curve, and full names for another. */
#include <bilin/bilin.h>
#include <bilin/bn254_eth.h>

#include <stdio.h>

static bool scalars_move_between_the_arguments(void) {
    bilin_fr k;
    bilin_ep p[2];
    bilin_ep2 q[2];
    bilin_gt e;
    if (bilin_fr_random(&k, bilin_os_random, NULL) != BILIN_OK) {
        return false;
    }
    bilin_ep_generator(&p[0]);
    bilin_ep2_generator(&q[1]);
    bilin_ep_mul(&p[1], &p[0], &k);
    bilin_ep2_mul(&q[0], &q[1], &k);
    bilin_ep_neg(&p[0], &p[0]);
    bilin_pp_product_threads(&e, p, q, 2, 2);
    return bilin_gt_is_one(&e);
}

static bool the_other_pairing_is_not_trivial(void) {
    bilin_bn254_eth_ep p;
    bilin_bn254_eth_ep2 q;
    bilin_bn254_eth_gt e;
    bilin_bn254_eth_ep_generator(&p);
    bilin_bn254_eth_ep2_generator(&q);
    bilin_bn254_eth_pp_map(&e, &p, &q);
    return !bilin_bn254_eth_gt_is_one(&e);
}

int main(void) {
    const bool ok = scalars_move_between_the_arguments() && the_other_pairing_is_not_trivial();
    puts(ok ? "ok" : "FAILED");
    return ok ? 0 : 1;
}
