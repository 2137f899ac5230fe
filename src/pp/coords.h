#ifndef BILIN_PP_COORDS_H
#define BILIN_PP_COORDS_H

#include <bilin/base.h>

/* Anything but a named system stands for the configured one. */
static inline bilin_coords resolve_coords(bilin_coords coords) {
    const bool named = coords == BILIN_COORDS_PROJECTIVE || coords == BILIN_COORDS_AFFINE ||
                       coords == BILIN_COORDS_JACOBIAN;
    return named ? coords : BILIN_CONFIGURED_COORDS;
}

#endif
