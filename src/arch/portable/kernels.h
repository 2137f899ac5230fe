/* The kernels in plain C. */
#ifndef BILIN_ARCH_PORTABLE_KERNELS_H
#define BILIN_ARCH_PORTABLE_KERNELS_H

#include "arch/prototypes.h"

#endif
