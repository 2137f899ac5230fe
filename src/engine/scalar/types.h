/* The scalar engine works on the tower's own types. */
#ifndef BILIN_ENGINE_SCALAR_TYPES_H
#define BILIN_ENGINE_SCALAR_TYPES_H

#include "engine/scalar/steps.h"

#define ENGINE_SYMBOL(name) CURVE_SYMBOL(scalar_##name)

typedef fp12 engine_fp12;
typedef twist_point engine_point;
typedef ep2_affine engine_affine;
typedef ep_affine engine_argument;
typedef fp12_line engine_line;

#endif
