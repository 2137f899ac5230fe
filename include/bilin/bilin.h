/** @file
 *  One curve under short names: bilin_pp_map for bilin_CURVE_pp_map, and so on.
 *
 *  The curve is the library's default, or the one named by the macro BILIN_CURVE, as in
 *  `-DBILIN_CURVE=bn254_eth`. */
#ifndef BILIN_BILIN_H
#define BILIN_BILIN_H

#include <bilin/base.h>

#ifndef BILIN_CURVE
/** The curve behind the short names. */
#define BILIN_CURVE BILIN_DEFAULT_CURVE
#endif

/** @cond */
/* clang-format off */
#define BILIN_QUOTE_(path) #path
#define BILIN_SHORT_NAMES_(curve) BILIN_QUOTE_(bilin/short/curve.h) /* NOLINT */
/* clang-format on */
/** @endcond */

/* If this file is not found, the curve is missing from the library's BILIN_CURVES. */
#include BILIN_SHORT_NAMES_(BILIN_CURVE)

#endif
