/* What this build is, and what it chose on this processor. */
#include <bilin/base.h>

#include "arch/cpu.h"

const char *bilin_version(void) {
    return BILIN_VERSION;
}

const char *bilin_arith_name(void) {
#ifdef BILIN_ARITH_FALLBACK_NAME
    return cpu_has(CPU_MULX) ? "x64-mulx" : BILIN_ARITH_FALLBACK_NAME;
#else
    return BILIN_ARITH_NAME;
#endif
}

const char *bilin_coords_name(void) {
    static const char names[][sizeof "projective"] = {
        [BILIN_COORDS_PROJECTIVE] = "projective",
        [BILIN_COORDS_AFFINE] = "affine",
        [BILIN_COORDS_JACOBIAN] = "jacobian",
    };
    return names[BILIN_CONFIGURED_COORDS];
}
