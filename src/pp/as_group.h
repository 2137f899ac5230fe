/* GT, in the terms of src/ep/generic. */
#ifndef BILIN_PP_AS_GROUP_H
#define BILIN_PP_AS_GROUP_H

#include "curve.h"

typedef gt member;

#define GROUP_ENTRY(name) run_gt_##name
#define GROUP_CONSTANT(name) GT_##name
#define GROUP_PARTS 4
#define GROUP_HAS_POINTS 0

#endif
