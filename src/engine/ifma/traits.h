/* The ifma engine's types. engine/tower.h and engine/element.h say what each is for. */
#ifndef BILIN_ENGINE_IFMA_TRAITS_H
#define BILIN_ENGINE_IFMA_TRAITS_H

#include "engine/ifma/rns.h"

#define ENGINE ifma

/* A pair takes 5 coordinates and 2 elements more, of 128 bytes or more each. */
#define ENGINE_LOOP_PAIRS (TWIST_DEGREE == 1 ? 16 : 32 / TWIST_DEGREE)

#if CURVE_IS_SYMMETRIC

typedef struct {
    rns c[2]; /* the coefficients of 1 and i */
} engine_target;

#else

/* A fraction (A + B w + C w^2) / 3d, in that order. The parts A, B and C are in the twist's field
 * with w^3, and d is in Fp. So the engine divides for free, and inverts only when it stores. If d
 * is 0, so is the element. */
enum {
    PART_SIZE = 2 * TWIST_DEGREE,
    PART_A = 0,
    PART_B = PART_SIZE,
    PART_C = 2 * PART_SIZE,
    DENOMINATOR = 3 * PART_SIZE,
    FRACTION_SIZE = DENOMINATOR + 1
};

/* Where the coefficient of w^k starts. */
#define W_POWER(k) ((k) % 3 * PART_SIZE + (k) / 3 * TWIST_DEGREE)

typedef struct {
    rns c[FRACTION_SIZE];
} engine_target;

#endif

typedef struct {
    rns c[3 * TWIST_DEGREE]; /* X, Y and Z */
} engine_point;

typedef struct {
    rns c[2 * TWIST_DEGREE]; /* x and y */
} engine_affine;

typedef struct {
    rns c[2]; /* x and y */
} engine_argument;

/* The terms are named as in fpx/sextic/line.h. */
enum { LINE_X = 0, LINE_Y = TWIST_DEGREE, LINE_CONSTANT = 2 * TWIST_DEGREE };

typedef struct {
    rns c[3 * TWIST_DEGREE];
} engine_line;

#ifdef COORD_DEGREE
enum { ELEMENT_SIZE = 3 * COORD_DEGREE };

typedef struct {
    rns c[ELEMENT_SIZE]; /* X, Y and Z */
} element;
#endif

#endif
