/* Products, reductions and conversions, which the engine's other instances share. */
#include "engine/ifma/offer.h"

#if CURVE_HAS_IFMA
#include "fp/fp_traits.h"

#include "engine/ifma/load.c"
#include "engine/ifma/reduce.c"
#include "engine/ifma/store.c"

LANES_END
#endif
