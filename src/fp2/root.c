/* Square roots in Fp2 by the complex method: two roots in Fp, and no inversion. fp/root.h says
 * what g is. */
#include "fp2/root.h"
#include "arch/declassify.h"
#include "fp/root.h"
#include "fp2/small.h"

/* Returns whether a is a square, and otherwise multiplies it by xi, which makes it one. Then
 * s^2 is the norm of a. */
static bool root_of_norm(fp *s, fp2 *a) {
    static const fp xi_factor = FP2_ROOT_XI_FACTOR; /* sqrt(norm(xi) / g) */
    fp t;
    fp2_norm(&t, a);
    const bool is_square = fp_inverse_root(s, &t);
    fp_mul(s, s, &t);

    fp2 other;
    fp2_mul_xi(&other, a);
    fp2_select(a, is_square, a, &other);
    fp_mul(&t, s, &xi_factor);
    fp_select(s, is_square, s, &t);
    return is_square;
}

/* Write u/v = a/n with n in Fp, and d = a0 + s. If r^2 = a/n, then 2 r0 r1 = a1/n, and d/2n is
 * r0^2 if that is a square and beta r1^2 if it is not. The inverse root of 2 d n gives both. */
bool fp2_sqrt_ratio(fp2 *r, const fp2 *u, const fp2 *v) {
    static const fp beta_factor = FP2_ROOT_BETA_FACTOR; /* 1 / sqrt(g beta) */
    fp2 a;
    fp n, s, d, t;
    fp2_conj(&a, v);
    fp2_mul(&a, &a, u);
    fp2_norm(&n, v);
    const bool is_square = root_of_norm(&s, &a);

    /* Either sign of s will do, unless it cancels a0. */
    fp_add(&d, &a.c[0], &s);
    fp_sub(&t, &a.c[0], &s);
    fp_select(&d, fp_is_zero(&d), &t, &d);

    fp_add(&t, &d, &d);
    fp_mul(&t, &t, &n);
    const bool d_gives_r0 = fp_inverse_root(&t, &t);
    fp_mul(&r->c[0], &t, &d);
    fp_mul(&r->c[1], &t, &a.c[1]);

    fp2 swapped = {{r->c[1], r->c[0]}};
    fp_mul_int(&swapped.c[0], &swapped.c[0], FP2_BETA);
    fp2_mul_fp(&swapped, &swapped, &beta_factor);
    fp2_select(r, d_gives_r0, r, &swapped);
    return is_square;
}

bool fp2_is_square(const fp2 *a) {
    fp norm;
    fp2_norm(&norm, a);
    return fp_is_square(&norm);
}

bool fp2_sgn0(const fp2 *a) {
    fp first;
    fp_select(&first, fp_is_zero(&a->c[0]), &a->c[1], &a->c[0]);
    return fp_sgn0(&first);
}

bilin_status fp2_sqrt(fp2 *r, const fp2 *a) {
    fp2 root;
    fp2 one;
    fp2_one(&one);
    if (!declassify(fp2_sqrt_ratio(&root, a, &one))) {
        return BILIN_ERROR_NOT_SQUARE;
    }
    fp2_neg(r, &root);
    fp2_select(r, fp2_sgn0(&root), r, &root);
    return BILIN_OK;
}
