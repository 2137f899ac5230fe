#include "prime/support/sample.h"

void sample_awkward_fp(fp *r, size_t count) {
    static const limb modulus[FP_LIMBS] = {FP_MODULUS};
    mpz_t p;
    mpz_t value;
    mpz_inits(p, value, NULL);
    limbs_to_mpz(p, modulus, FP_LIMBS);
    for (size_t i = 0; i < count; i++) {
        awkward_below(value, p);
        limbs_from_mpz(r[i].limbs, FP_LIMBS, value);
    }
    mpz_clears(p, value, NULL);
}

static void sample_unit(fp *r) {
    do {
        assert_int_equal(fp_random(r, seeded_random, NULL), BILIN_OK);
    } while (fp_is_zero(r));
}

void sample_fr(fr *r) {
    do {
        assert_int_equal(fr_random(r, seeded_random, NULL), BILIN_OK);
    } while (fr_is_zero(r));
}

void rescale_ep(ep *p) {
    fp z;
    sample_unit(&z);
    fp_mul(&p->x, &p->x, &z);
    fp_mul(&p->y, &p->y, &z);
    fp_mul(&p->z, &p->z, &z);
}

void rescale_ep2(ep2 *p) {
    fp2 z;
    sample_unit(&z.c[0]);
    sample_unit(&z.c[1]);
    fp2_mul(&p->x, &p->x, &z);
    fp2_mul(&p->y, &p->y, &z);
    fp2_mul(&p->z, &p->z, &z);
}

void sample_ep(ep *r) {
    fr k;
    sample_fr(&k);
    ep_generator(r);
    ep_mul(r, r, &k);
    rescale_ep(r);
}

void sample_ep2(ep2 *r) {
    fr k;
    sample_fr(&k);
    ep2_generator(r);
    ep2_mul(r, r, &k);
    rescale_ep2(r);
}

void sample_cyclotomic(fp12 *r) {
    fp12 t;
    for (size_t i = 0; i < 12; i++) {
        sample_unit(&t.c[i / 6].c[i / 2 % 3].c[i % 2]);
    }
    fp12_conj(r, &t);
    fp12_inv(&t, &t);
    fp12_mul(r, r, &t);
    fp12_frobenius(&t, r, 2);
    fp12_mul(r, r, &t);
}
