/* The kernels of arch/kernels.h in Thumb-2, for any limb count: ARMv7-A, ARMv7E-M and ARMv8-M with
 * the DSP extension. Each is straight-line code, and every address is an argument plus a constant.
 * They use no floating-point register. */

#include "arch/arm/object.inc"

#include "arch/arm/thumb2/frame.inc"
#include "arch/arm/thumb2/passes.inc"
#include "arch/arm/thumb2/strips.inc"

/* ---- Fp and Fr ---- */

.macro modular_add offset=0
    pass add_step, r1, r2, \offset
    point_to_constants r1
    reduce_once previous
.endm

.macro modular_subtract offset=0
    pass subtract_step, r1, r2, \offset
    sbc r2, r2, r2
    negs r2, r2
    point_to_constants r1
    add_modulus_if_negative
.endm

kernel KERNEL(add)
    modular_add
end_kernel KERNEL(add)

kernel KERNEL(sub)
    modular_subtract
end_kernel KERNEL(sub)

kernel KERNEL(mul_small), 0
    pass multiple_step, nothing, r1
    point_to_constants r1
    reduce_small_multiple
end_kernel KERNEL(mul_small)

/* Leaves the strips' registers for those of the passes, with r2 at the accumulator. */
.macro begin_passes
    ldr r0, [sp, #ARGUMENT(0)]
    mov r1, r12
    mov r2, sp
.endm

/* Montgomery multiplication by coarsely integrated operand scanning, as in Acar et al., but with
 * digits of four limbs: t = (t + a b_i + m p) / 2^128, which stays below 2p. */
.macro scan_digit
    ldrd r12, lr, [sp, #ARGUMENT(1)]
    transfer ld, .Lwidth, lr, (4*.Lfirst), MULTIPLIER
    product_strip sp, 0
    point_to_constants r12
    reduction_strip sp, sp, N
.endm

kernel KERNEL(mul), (N+STRIP_LIMBS)
    for_each_strip scan_digit
    begin_passes
    reduce_once r2
end_kernel KERNEL(mul)

/* The products a_i a_j with i < j, for the i of one strip. */
.macro cross_products
    transfer ld, .Lwidth, r12, (4*.Lfirst), MULTIPLIER
    product_strip sp, .Lfirst, (.Lfirst+1), triangle=1
.endm

/* t = 2t + the squares a_i^2, with r4 as the carry. */
.macro double_and_add_squares
    movs r4, #0
    movs r5, #2
    .set .Lindex, 0
    .rept N
        ldr r0, [r12, #4 * .Lindex]
        ldrd r2, r3, [sp, #8 * .Lindex]
        umull r0, r1, r0, r0
        umaal r0, r4, r2, r5
        umaal r1, r4, r3, r5
        strd r0, r1, [sp, #8 * .Lindex]
        .set .Lindex, .Lindex + 1
    .endr
.endm

.macro reduce_square
    reduction_strip sp, sp, (N+.Lfirst)
.endm

kernel KERNEL(sqr), (2*N)
    mov r12, r1
    movs r0, #0
    str r0, [sp]
    for_each_strip cross_products
    double_and_add_squares
    point_to_constants r12
    for_each_strip reduce_square
    begin_passes
    reduce_once r2
end_kernel KERNEL(sqr)

/* ---- Lazy reduction ---- */

#if FIELD_IS_FP

kernel KERNEL(add_lazy)
    pass add_step, r1, r2, final=1
end_kernel KERNEL(add_lazy)

kernel KERNEL(wide_add)
    wide_pass add_step, r1, r2
end_kernel KERNEL(wide_add)

kernel KERNEL(wide_sub)
    wide_pass subtract_step, r1, r2
end_kernel KERNEL(wide_sub)

kernel KERNEL(wide_mul_small)
    pass multiple_step, nothing, r1, final=1, limbs=(2*N+1)
end_kernel KERNEL(wide_mul_small)

.macro multiply_strip
    .if .Lfirst != 0
        ldr r2, [sp, #ARGUMENT(2)]
    .endif
    transfer ld, .Lwidth, r2, (4*.Lfirst), MULTIPLIER
    product_strip lr, .Lfirst
.endm

kernel KERNEL(mul_wide), 0
    mov lr, r0
    mov r12, r1
    for_each_strip multiply_strip
    movs r0, #0
    str r0, [lr, #8 * N]
end_kernel KERNEL(mul_wide)

.macro reduce_argument
    .if .Lfirst == 0
        reduction_strip lr, lr, N
    .else
        reduction_strip sp, lr, (N+.Lfirst)
    .endif
.endm

/* Leaves w / R, for the second argument w, in the N limbs at sp and in r11. */
.macro divide_by_radix
    point_to_constants r12
    for_each_strip reduce_argument
    ldr r11, [lr, #8 * N]
    adc r11, r11, #0
    begin_passes
.endm

/* The final passes for a small multiple of either sign. */
.macro reduce_signed from
    pass add_step, \from, r1, BIAS
    ldr r12, [r1, #BIAS + 4 * N]
    adc r11, r11, r12
    reduce_small_multiple
.endm

kernel KERNEL(reduce), N
    divide_by_radix
    reduce_signed r2
end_kernel KERNEL(reduce)

/* With t = w / R, r = 2 (t + a) + t or 2 (t - a) + t, reduced once. Only the first pass reads a,
 * which may be r. */
.macro reduce_3w_2a step, carry
    divide_by_radix
    ldr r1, [sp, #ARGUMENT(2)]
    pass \step, r2, r1
    \carry r1, r11, #0
    add r1, r11, r1, lsl #1
    movs r2, #2
    pass scale_and_add_step, previous, sp
    add r11, r11, r1
    point_to_constants r1
    reduce_signed previous
.endm

kernel KERNEL(reduce_3w_plus_2a), N
    reduce_3w_2a add_step, adc
end_kernel KERNEL(reduce_3w_plus_2a)

kernel KERNEL(reduce_3w_minus_2a), N
    reduce_3w_2a subtract_step, sbc
end_kernel KERNEL(reduce_3w_minus_2a)

/* ---- Fp2 ----
 *
 * Saving and restoring the registers is a good part of a sum's cost, so the two coefficients share
 * one call. */

.macro both_coefficients operation
    \operation
    ldrd r1, r2, [sp, #ARGUMENT(1)]
    adds r1, r1, #4 * N
    \operation (4*N)
.endm

kernel KERNEL(fp2_add), 0
    both_coefficients modular_add
end_kernel KERNEL(fp2_add)

kernel KERNEL(fp2_sub), 0
    both_coefficients modular_subtract
end_kernel KERNEL(fp2_sub)

/* Each sum fits, so no carry passes from one to the next. */
kernel KERNEL(fp2_add_lazy)
    pass add_step, r1, r2, final=1, limbs=(2*N), chunk=WIDE_CHUNK_LIMBS
end_kernel KERNEL(fp2_add_lazy)

kernel KERNEL(fp2_wide_add)
    wide_pass add_step, r1, r2
    wide_pass add_step, r1, r2, (8*N+4)
end_kernel KERNEL(fp2_wide_add)

kernel KERNEL(fp2_wide_sub)
    wide_pass subtract_step, r1, r2
    wide_pass subtract_step, r1, r2, (8*N+4)
end_kernel KERNEL(fp2_wide_sub)

#endif
