#include "samples.h"

void make_bn(void *r, size_t index) {
    bilin_ep_order(r);
    bilin_bn_shift_right(r, r, index + 1);
}

void make_ep(void *r, size_t index) {
    const uint8_t message = (uint8_t)index;
    assert_int_equal(bilin_ep_hash(r, &message, 1, (const uint8_t *)"tag", 3), BILIN_OK);
}

void make_fq(void *r, size_t index) {
    *(bilin_fq *)r = SAMPLE(ep, index)->x;
}

void make_gt(void *r, size_t index) {
    bilin_pp_map(r, SAMPLE(ep, 0), SAMPLE(ep, index));
}

void make_fqk(void *r, size_t index) {
    bilin_gt_to_fqk(r, SAMPLE(gt, index));
}

void make_pp_prepared(void *r, size_t index) {
    bilin_pp_prepare(r, SAMPLE(ep, index));
}

void make_ep_coordinate(void *r, size_t index) {
    bilin_fq xy[2];
    bilin_ep_to_coordinates(&xy[0], &xy[1], SAMPLE(ep, 0));
    memcpy(r, &xy[index], sizeof xy[0]);
}
