/* A field in limbs of 52 bits; see src/engine/ifma_batch/oct_limbs.h. */
#ifndef BILIN_GENERATOR_ENGINE_OCT_LIMBS_H
#define BILIN_GENERATOR_ENGINE_OCT_LIMBS_H

#include "number.h"

enum { LANE_COUNT = 8, DIGIT_BITS = 52 };

/* How many digits hold a. */
long oct_length(number a);

/* Part of each field.*, whose scalar form has the factor `montgomery`. */
void write_oct_limbs(number modulus, number montgomery);

#endif
