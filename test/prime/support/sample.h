/* Seeded operands of each type. */
#ifndef BILIN_TEST_SAMPLE_H
#define BILIN_TEST_SAMPLE_H

#include "curve.h"
#include "support/harness.h"

/* `count` elements of Fp, with awkward limbs in Montgomery form: an fp, fp2, fp6 or fp12. */
#define sample_awkward(element) sample_awkward_fp((fp *)(element), sizeof *(element) / sizeof(fp))
void sample_awkward_fp(fp *r, size_t count);

void sample_fr(fr *r);

/* A random point of the group, with a random Z. */
void sample_ep(ep *r);
void sample_ep2(ep2 *r);

/* The same point, or the identity, with another Z. */
void rescale_ep(ep *p);
void rescale_ep2(ep2 *p);

/* A random element of the cyclotomic subgroup, which is almost surely outside GT. */
void sample_cyclotomic(fp12 *r);

#endif
