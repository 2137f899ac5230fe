/* G2, in the terms of src/ep/group. */
#ifndef BILIN_EP2_AS_GROUP_H
#define BILIN_EP2_AS_GROUP_H

#include "fp2/small.h"

typedef ep2 point;
typedef ep2_affine affine_point;
typedef fp2 coord;

#define GROUP_NAME(name) CURVE_SYMBOL(ep2_##name)
#define COORD_NAME(name) fp2_##name
#define GROUP_CONSTANT(name) G2_##name

#endif
