#ifndef BILIN_EP_GROUP_COFACTOR_H
#define BILIN_EP_GROUP_COFACTOR_H

#include "ep/group/names.h"

/* clear_cofactor of RFC 9380, for any point of the curve. */
#define point_clear_cofactor GROUP_NAME(clear_cofactor)
void point_clear_cofactor(point *r, const point *p);

#endif
