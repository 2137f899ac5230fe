/* The kernels on GMP's mpn layer. Unlike the other back ends, this one is variable-time. */
#ifndef BILIN_ARCH_GMP_KERNELS_H
#define BILIN_ARCH_GMP_KERNELS_H

#define kernel_add FIELD_SYMBOL(gmp_add)
void kernel_add(limb *r, const limb *a, const limb *b);

#define kernel_sub FIELD_SYMBOL(gmp_sub)
void kernel_sub(limb *r, const limb *a, const limb *b);

#define kernel_mul FIELD_SYMBOL(gmp_mul)
void kernel_mul(limb *r, const limb *a, const limb *b);

#define kernel_sqr FIELD_SYMBOL(gmp_sqr)
void kernel_sqr(limb *r, const limb *a);

#define kernel_mul_small FIELD_SYMBOL(gmp_mul_small)
void kernel_mul_small(limb *r, const limb *a, limb k);

#if FIELD_IS_FP

#define kernel_add_lazy FIELD_SYMBOL(gmp_add_lazy)
void kernel_add_lazy(limb *r, const limb *a, const limb *b);

#define kernel_mul_wide FIELD_SYMBOL(gmp_mul_wide)
void kernel_mul_wide(limb *w, const limb *a, const limb *b);

#define kernel_wide_add FIELD_SYMBOL(gmp_wide_add)
void kernel_wide_add(limb *w, const limb *x, const limb *y);

#define kernel_wide_sub FIELD_SYMBOL(gmp_wide_sub)
void kernel_wide_sub(limb *w, const limb *x, const limb *y);

#define kernel_wide_mul_small FIELD_SYMBOL(gmp_wide_mul_small)
void kernel_wide_mul_small(limb *w, const limb *x, limb k);

#define kernel_reduce FIELD_SYMBOL(gmp_reduce)
void kernel_reduce(limb *r, const limb *w);

#endif

#endif
