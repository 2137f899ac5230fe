/* A sum of public multiples whose terms arrive one at a time, in a bounded stack. Before including
 * this, define POINT(name) as the group's prefix, and the type `point`. */
#ifndef BILIN_PROTO_SUM_H
#define BILIN_PROTO_SUM_H

#include <bilin/bilin.h>

enum { HELD_TERMS = __STDC_HOSTED__ ? 64 : 2, SCRATCH_BYTES = __STDC_HOSTED__ ? 32768 : 1 };

typedef struct {
    point p[HELD_TERMS];
    bilin_fr k[HELD_TERMS];
    size_t held;
    point earlier; /* the terms that are no longer held */
} point_sum;

static inline void sum_start(point_sum *s) {
    s->held = 0;
    POINT(identity)(&s->earlier);
}

static inline void sum_flush(point_sum *s) {
    POINT(affine) affine[HELD_TERMS];
    uint8_t scratch[SCRATCH_BYTES];
    point more;
    POINT(to_affine_batch)(affine, s->p, s->held);
    if (POINT(msm_vartime)(&more, affine, s->k, s->held, scratch, sizeof scratch, 1) != BILIN_OK) {
        POINT(msm)(&more, s->p, s->k, s->held); /* slower, but it needs no scratch */
    }
    POINT(add)(&s->earlier, &s->earlier, &more);
    s->held = 0;
}

static inline void sum_append(point_sum *s, const point *p, const bilin_fr *k) {
    if (s->held == HELD_TERMS) {
        sum_flush(s);
    }
    s->p[s->held] = *p;
    s->k[s->held++] = *k;
}

static inline void sum_finish(point *r, point_sum *s) {
    sum_flush(s);
    *r = s->earlier;
}

#endif
