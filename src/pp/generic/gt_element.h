/* GT on any engine, written additively. See ep/generic/element.h. */
#ifndef BILIN_PP_GENERIC_GT_ELEMENT_H
#define BILIN_PP_GENERIC_GT_ELEMENT_H

#include "pp/as_group.h"
#include "pp/generic/generic.h"

typedef engine_fp12 element;

#define element_identity engine_one
#define element_add engine_mul
#define element_neg engine_conj
#define element_lookup engine_select

static inline void element_load(element *r, const gt *a) {
    engine_load(r, &a->value);
}

static inline void element_store(gt *r, const element *a) {
    engine_store(&r->value, a);
}

static inline void element_double(element *r, const element *a, unsigned times) {
    for (unsigned i = 0; i < times; i++) {
        engine_sqr_cyclotomic(r, i == 0 ? a : r);
    }
}

static inline void element_endomorphism(element *r, const element *a) {
    engine_frobenius(r, a, 1);
}

#endif
