#include "ep2/psi.h"

void ep2_affine_psi(ep2_affine *r, const ep2_affine *q) {
    static const fp2 x_factor = PSI_X;
    static const fp2 y_factor = PSI_Y;
    fp2_conj(&r->x, &q->x);
    fp2_mul(&r->x, &r->x, &x_factor);
    fp2_conj(&r->y, &q->y);
    fp2_mul(&r->y, &r->y, &y_factor);
}
