/* G1 and G2 on the scalar engine, where an element is a point. See ep/generic/element.h. */
#ifndef BILIN_EP_SCALAR_ELEMENT_H
#define BILIN_EP_SCALAR_ELEMENT_H

#include "ep/group/law.h"

typedef point element;

#define element_identity point_identity
#define element_add point_add
#define element_double point_double_times
#define element_neg point_neg
#define element_endomorphism point_endomorphism

static inline void element_load(element *r, const point *p) {
    *r = *p;
}

static inline void element_store(point *r, const element *a) {
    *r = *a;
}

static inline void element_lookup(element *r, const element *table, size_t count, limb index) {
    limbs_lookup(LIMBS_OF(r), CONST_LIMBS_OF(table), count, index, LIMB_COUNT(*r));
}

#endif
