/* The fused kernels that the back end defines: the kinds of r, a and b, then the formula. */
#ifdef kernel_fp2_add
KERNEL(add, (r, a, b), REDUCED, REDUCED, REDUCED, .j = 1, .k = 1)
#endif
#ifdef kernel_fp2_sub
KERNEL(sub, (r, a, b), REDUCED, REDUCED, REDUCED, .j = 1, .k = -1)
#endif
#ifdef kernel_fp2_mul
KERNEL(mul, (r, a, b), REDUCED, REDUCED, REDUCED, .j = 0)
#endif
#ifdef kernel_fp2_sqr
KERNEL(sqr, (r, a), REDUCED, REDUCED, NONE, .j = 0)
#endif
#ifdef kernel_fp2_mul_xi
KERNEL(mul_xi, (r, a), REDUCED, REDUCED, NONE, .xi_a = 1)
#endif
#ifdef kernel_fp2_add_lazy
KERNEL(add_lazy, (r, a, b), HALF, HALF, HALF, .j = 1, .k = 1)
#endif
#ifdef kernel_fp2_mul_wide
KERNEL(mul_wide, (r, a, b), PRODUCT, LAZY, LAZY, .j = 0)
#endif
#ifdef kernel_fp2_sqr_wide
KERNEL(sqr_wide, (r, a), PRODUCT, REDUCED, NONE, .j = 0)
#endif
#ifdef kernel_fp2_reduce
KERNEL(reduce, (r, a), REDUCED, REDUCIBLE, NONE, .j = 1)
#endif
#ifdef kernel_fp2_reduce_3w_plus_2a
KERNEL(reduce_3w_plus_2a, (r, a, b), REDUCED, REDUCIBLE, REDUCED, .j = 3, .k = 2)
#endif
#ifdef kernel_fp2_reduce_3w_minus_2a
KERNEL(reduce_3w_minus_2a, (r, a, b), REDUCED, REDUCIBLE, REDUCED, .j = 3, .k = -2)
#endif
#ifdef kernel_fp2_wide_add
KERNEL(wide_add, (r, a, b), EXACT, EXACT, EXACT, .j = 1, .k = 1)
#endif
#ifdef kernel_fp2_wide_sub
KERNEL(wide_sub, (r, a, b), EXACT, EXACT, EXACT, .j = 1, .k = -1)
#endif
#ifdef kernel_fp2_wide_sub_sum
KERNEL(wide_sub_sum, (r, a, b), EXACT, EXACT, EXACT, .keep = 1, .j = -1, .k = -1)
#endif
#ifdef kernel_fp2_wide_mul_xi
KERNEL(wide_mul_xi, (r, a), EXACT, EXACT, NONE, .xi_a = 1)
#endif
#ifdef kernel_fp2_wide_add_xi
KERNEL(wide_add_xi, (r, a, b), EXACT, EXACT, EXACT, .j = 1, .xi_b = 1)
#endif
