/* The vector engine's types. See engine/engine.h. */
#ifndef BILIN_ENGINE_VECTOR_TYPES_H
#define BILIN_ENGINE_VECTOR_TYPES_H

#include "engine/vector/quad.h"

#define ENGINE_SYMBOL(name) CURVE_SYMBOL(vector_##name)

/* Fp12 = Fp4[w] / (w^3 - s), so c[k] holds the coefficients [of w^k | of w^(k+3)]. */
typedef struct {
    quad c[3];
} engine_fp12;

/* [X | Z], and Y in the low half. */
typedef struct {
    quad xz, y;
} engine_point;

/* [x | y] */
typedef struct {
    quad xy;
} engine_affine;

/* (y, y, x, x) */
typedef struct {
    quad yx;
} engine_argument;

/* [the term in y | the term in x], and the constant term in the low half. */
typedef struct {
    quad yx, constant;
} engine_line;

#endif
