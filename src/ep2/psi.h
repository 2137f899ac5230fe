/* The Frobenius map of E(Fp12), seen on the twist. On G2 it multiplies by p. */
#ifndef BILIN_EP2_PSI_H
#define BILIN_EP2_PSI_H

#include "curve.h"

#define ep2_affine_psi CURVE_SYMBOL(ep2_affine_psi)
void ep2_affine_psi(ep2_affine *r, const ep2_affine *q);

#endif
