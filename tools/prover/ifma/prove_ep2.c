/* The proof for G2. */
#include "curve.h"

#if CURVE_IS_SYMMETRIC
#include "ep/traits.h"
#else
#include "ep2/traits.h"
#endif

#include "bounds.h"

#include "engine/ifma/law.c"

#include "group.h"
