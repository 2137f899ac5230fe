/* The kernels of thumb2/ or arm64/. */
#ifndef BILIN_ARCH_ARM_KERNELS_H
#define BILIN_ARCH_ARM_KERNELS_H

#include "arch/prototypes.h"

#endif
