/* G2 on the ifma engine. */
#include "engine/ifma/offer.h"

#if CURVE_HAS_IFMA && !CURVE_IS_SYMMETRIC
#include "ep2/traits.h"

#include "engine/ifma/traits.h"

#include "engine/ifma/law.c"
#include "group/on_engine/multiples.c"

LANES_END
#endif
