/* The kernels on GMP's mpn layer. Unlike the other back ends, this one is variable-time. */
#include "arch/prototypes.h"
