/* All that engine/tower.h asks for. */
#include "engine/ifma/steps.c"

#if CURVE_IS_SYMMETRIC
#include "engine/ifma/fp2/target.c"
#else
#include "engine/ifma/cyclotomic.c"
#include "engine/ifma/lines.c"
#include "engine/ifma/target.c"
#if TWIST_DEGREE <= 2
#include "engine/ifma/fp12/special.c"
#else
#include "engine/ifma/high/special.c"
#endif
#endif
