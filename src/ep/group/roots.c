#include "engine/dispatch.h"
#include "engine/vector/root.h"
#include "ep/group/map.h"

void take_roots(ratios *x, size_t count) {
#if GROUP_PARTS == 4 && FP2_HAS_ROOT_POWER
    if (USES_VECTOR_ENGINE && count == 2) {
        vector_sqrt_ratios(x->root, x->is_square, x->u, x->v);
        return;
    }
#endif
    coord_sqrt_ratios(x->root, x->is_square, x->u, x->v, count);
}
