#ifndef BILIN_EP_GROUP_COFACTOR_H
#define BILIN_EP_GROUP_COFACTOR_H

#include "ep/group/names.h"

/* Maps any point of the curve into the group, as hashing does: by 1 - u in G1 of a BLS12 curve,
 * after Budroni and Pintore in its G2, and after Fuentes-Castaneda et al. in G2 of a BN curve. */
#define point_clear_cofactor GROUP_NAME(clear_cofactor)
void point_clear_cofactor(point *r, const point *p);

#endif
