/* The quadratic work: strips that multiply a whole operand y by up to four limbs x, and add the
 * product to an accumulator t.
 *
 *   r0, r1   two limbs of y
 *   r2, r3   two limbs of t
 *   r4-r7    the window: the four limbs of the sum that are not yet final
 *   r8-r11   x
 *   r12      points to y
 *   lr       points to t, unless sp does
 *
 * umaal adds two limbs to a product and cannot overflow, so a product costs one instruction and
 * leaves the flags alone. Montgomery's top carry waits in the carry flag from strip to strip. */

#define STRIP_LIMBS 4
#define SCRATCH r0, r1, r2, r3
#define WINDOW r4, r5, r6, r7
#define MULTIPLIER r8, r9, r10, r11

/* Runs the macro `body` for each strip, with `.Lfirst` its first limb and `.Lwidth` its width. */
.macro for_each_strip body, arguments:vararg
    .set .Lfirst, 0
    .rept (N + STRIP_LIMBS - 1) / STRIP_LIMBS
        set_to_least .Lwidth, STRIP_LIMBS, (N-.Lfirst)
        \body \arguments
        .set .Lfirst, .Lfirst + STRIP_LIMBS
    .endr
.endm

/* (t, window) = t + window + x y. The window moves up by a limb, in the same registers. */
.macro column width, t, y, x0, x1, x2, x3
    umaal \t, r4, \x0, \y
    .if \width > 1
        umaal r4, r5, \x1, \y
    .endif
    .if \width > 2
        umaal r5, r6, \x2, \y
    .endif
    .if \width > 3
        umaal r6, r7, \x3, \y
    .endif
.endm

.macro clear count, registers:vararg
    .set .Lcleared, 0
    .irp register, \registers
        .if .Lcleared < \count
            movs \register, #0 /* keeps the carry flag */
        .endif
        .set .Lcleared, .Lcleared + 1
    .endr
.endm

/* The columns of y[begin], ..., y[N - 1]. For y[j], t is limb j + `from_shift` at `from`, or zero
 * if that is `nothing`, and goes to limb j + `to_shift` at `to`. In a `triangle` the first columns
 * have widths 1, 2, 3. */
.macro columns begin, from, from_shift, to, to_shift, triangle=0
    .set .Lcolumn, \begin
    .rept (N - \begin + 1) / 2
        set_to_least .Lpair, 2, (N-.Lcolumn)
        transfer ld, .Lpair, r12, (4*.Lcolumn), r0, r1
        .ifc \from, nothing
            clear .Lpair, r2, r3
        .else
            transfer ld, .Lpair, \from, (4*(.Lcolumn+\from_shift)), r2, r3
        .endif
        .set .Lheight, STRIP_LIMBS
        .if \triangle
            .set .Lheight, .Lcolumn - \begin + 1
        .endif
        set_to_least .Lproducts, .Lwidth, .Lheight
        column .Lproducts, r2, r0, MULTIPLIER
        .if .Lpair == 2
            set_to_least .Lproducts, .Lwidth, (.Lheight+1)
            column .Lproducts, r3, r1, MULTIPLIER
        .endif
        transfer st, .Lpair, \to, (4*(.Lcolumn+\to_shift)), r2, r3
        .set .Lcolumn, .Lcolumn + 2
    .endr
.endm

/* Adds y x to the N limbs from limb `shift` at `to`, and stores the window above them. The first
 * strip finds nothing there. */
.macro product_strip to, shift, begin=0, triangle=0
    clear .Lwidth, WINDOW
    .if .Lfirst == 0
        columns \begin, nothing, 0, \to, \shift, \triangle
    .else
        columns \begin, \to, \shift, \to, \shift, \triangle
    .endif
    transfer st, .Lwidth, \to, (4*(\shift+N)), WINDOW
.endm

/* Limb `index` of the Montgomery quotient, and its row over the low limbs of p. The row's lowest
 * limb comes out as zero, so lr stays zero. */
.macro quotient_limb index, limb
    .if \index < .Lwidth
        mul \limb, r4, r11
        column .Lwidth, lr, \limb, SCRATCH
    .endif
.endm

/* t = (t + m p) / 2^(32 width), for the m that makes this exact, with r12 at the constants.
 *
 * The low N limbs of t are at `low` and the next are at limb `high_shift` of `high`. The result
 * goes to sp and the carry flag. Where either is lr, that means the kernel's second argument. */
.macro reduction_strip low, high, high_shift
    .ifc \low, lr
        mov lr, r1
    .endif
    transfer ld, .Lwidth, \low, 0, WINDOW
    transfer ld, .Lwidth, r12, MODULUS, SCRATCH
    ldr r11, [r12, #MONTGOMERY_FACTOR]
    mov lr, #0
    quotient_limb 0, r8
    quotient_limb 1, r9
    quotient_limb 2, r10
    quotient_limb 3, r11
    .ifc \high, lr
        ldr lr, [sp, #ARGUMENT(1)]
    .endif
    columns .Lwidth, \low, 0, sp, (-.Lwidth)

    transfer ld, .Lwidth, \high, (4*\high_shift), SCRATCH
    add_to_window 0, r4, r0
    add_to_window 1, r5, r1
    add_to_window 2, r6, r2
    add_to_window 3, r7, r3
    transfer st, .Lwidth, sp, (4*(N-.Lwidth)), WINDOW
.endm

.macro add_to_window index, limb, operand
    .set .Llimb, .Lfirst + \index
    .if \index < .Lwidth
        add_step \limb, \operand
    .endif
.endm
