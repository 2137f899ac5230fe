/* GT, the subgroup of order r of the cyclotomic subgroup of Fp12. */
#include "arch/declassify.h"
#include "fp/integer.h"
#include "fpx/cyclotomic.h"
#include "pp/dispatch.h"

void gt_one(gt *r) {
    fp12_one(&r->value);
}

bilin_status gt_from_fp12(gt *r, const fp12 *a) {
    const gt candidate = {*a};
    if (!declassify(gt_is_in_subgroup(&candidate))) {
        return BILIN_ERROR_NOT_IN_SUBGROUP;
    }
    *r = candidate;
    return BILIN_OK;
}

void gt_to_fp12(fp12 *r, const gt *a) {
    *r = a->value;
}

void gt_mul(gt *r, const gt *a, const gt *b) {
    fp12_mul(&r->value, &a->value, &b->value);
}

void gt_sqr(gt *r, const gt *a) {
    fp12_sqr_cyclotomic(&r->value, &a->value);
}

void gt_inv(gt *r, const gt *a) {
    fp12_conj(&r->value, &a->value);
}

void gt_pow(gt *r, const gt *a, const fr *k) {
    limb integer[FR_LIMBS];
    fr_to_limbs(integer, k);
    ON_ENGINE(run_gt_pow)(&r->value, &a->value, integer);
    bilin_wipe(integer, sizeof integer);
}

void gt_select(gt *r, bool condition, const gt *a, const gt *b) {
    fp12_select(&r->value, condition, &a->value, &b->value);
}

bool gt_equal(const gt *a, const gt *b) {
    return fp12_equal(&a->value, &b->value);
}

bool gt_is_one(const gt *a) {
    gt one;
    gt_one(&one);
    return gt_equal(a, &one);
}

bool gt_is_in_subgroup(const gt *a) {
    static const limb order[FR_LIMBS] = {FR_MODULUS};
    fp12 p2;
    fp12 p4;
    fp12_frobenius(&p2, &a->value, 2);
    fp12_frobenius(&p4, &p2, 2);
    fp12_mul(&p4, &p4, &a->value);
    const unsigned is_cyclotomic = fp12_equal(&p4, &p2);

    gt power;
    ON_ENGINE(run_gt_pow)(&power.value, &a->value, order);
    return is_cyclotomic & (unsigned)gt_is_one(&power);
}
