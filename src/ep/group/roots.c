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
    for (size_t i = 0; i < count; i++) {
        x->is_square[i] = coord_sqrt_ratio(&x->root[i], &x->u[i], &x->v[i]);
    }
}
