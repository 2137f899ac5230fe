/* G1 on the ifma engine. */
#include "engine/ifma/offer.h"

#if ifma_offers_ep_multiples
#include "ep/traits.h"

#include "engine/ifma/traits.h"

#include "engine/ifma/law.c"
#include "group/on_engine/multiples.c"

LANES_END
#endif
