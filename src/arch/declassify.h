/* The one place where a value that depends on a secret becomes public. */
#ifndef BILIN_ARCH_DECLASSIFY_H
#define BILIN_ARCH_DECLASSIFY_H

#include "arch/limb.h"

#ifdef BILIN_VALGRIND
#include <valgrind/memcheck.h>
#endif

/* Whether `verdict` is non-zero, for a branch that the API allows: on validity, or on a length. */
static ALWAYS_INLINE bool declassify(limb verdict) {
    limb bit = ~mask_if_zero(verdict) & 1;
#ifdef BILIN_VALGRIND
    (void)VALGRIND_MAKE_MEM_DEFINED(&bit, sizeof bit);
#endif
    return bit;
}

#endif
