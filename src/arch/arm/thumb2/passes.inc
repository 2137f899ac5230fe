/* The linear work: passes that combine a value with an operand, limb by limb.
 *
 *   r0       the result
 *   r1, r2   pointers; then the constants and a multiplier
 *   r3-r10   a chunk of the value
 *   r11      the carry of a multiplying pass, or a ninth limb of a wide chunk
 *   r12, lr  two limbs of the operand
 *
 * A value of one chunk stays in registers from pass to pass. A longer one waits in the result. */

#define CHUNK_LIMBS 8
#define WIDE_CHUNK_LIMBS 9
#define IS_RESIDENT (N <= CHUNK_LIMBS)

/* Loads or stores the `.Lsize` limbs of a chunk, and leaves `base` after them if `advance`. */
.macro transfer_chunk op, base, advance
    .if .Lsize == 1 && \advance
        \op\()r r3, [\base], #4
    .elseif .Lsize == 1
        \op\()r r3, [\base]
    .endif
    .irp last, 4, 5, 6, 7, 8, 9, 10, 11
        .if \last == .Lsize + 2 && \advance
            \op\()m \base!, {r3-r\last}
        .elseif \last == .Lsize + 2
            \op\()m \base, {r3-r\last}
        .endif
    .endr
.endm

.macro step_through_chunk step, operand, offset
    .irp number, 3, 4, 5, 6, 7, 8, 9, 10, 11
        .set .Lindex, \number - 3
        .set .Llimb, .Ldone + .Lindex
        .if .Lindex < .Lsize && .Lindex % 2 == 0
            set_to_least .Lpair, 2, (.Lsize-.Lindex)
            transfer ld, .Lpair, \operand, (\offset+4*.Llimb), r12, lr
            \step r\number, r12
        .elseif .Lindex < .Lsize
            \step r\number, lr
        .endif
    .endr
.endm

/* Applies `step` to each limb of the value and of the array at `operand` + `offset`.
 *
 * The value is read through the pointer `from`, which advances; it is `previous` to continue from
 * the last pass, and `nothing` for a step that only writes. The `final` pass stores the result and
 * leaves r0 after it. Only steps touch the carry flag. */
.macro pass step, from, operand, offset=0, final=0, limbs=N, chunk=CHUNK_LIMBS
    .set .Ldone, 0
    .rept (\limbs + \chunk - 1) / \chunk
        set_to_least .Lsize, \chunk, (\limbs-.Ldone)
        .ifc \from, previous
            .if !IS_RESIDENT
                transfer_chunk ld, r0, 0
            .endif
        .else
            .ifnc \from, nothing
                transfer_chunk ld, \from, 1
            .endif
        .endif
        step_through_chunk \step, \operand, \offset
        .if \final || !IS_RESIDENT
            transfer_chunk st, r0, 1
        .endif
        .set .Ldone, .Ldone + .Lsize
    .endr
    .if !\final && !IS_RESIDENT
        sub r0, r0, #4 * N
    .endif
.endm

.macro wide_pass step, from, operand, offset=0
    pass \step, \from, \operand, \offset, 1, (2*N+1), WIDE_CHUNK_LIMBS
.endm

.macro add_step value, operand
    .if .Llimb == 0
        adds \value, \value, \operand
    .else
        adcs \value, \value, \operand
    .endif
.endm

.macro subtract_step value, operand
    .if .Llimb == 0
        subs \value, \value, \operand
    .else
        sbcs \value, \value, \operand
    .endif
.endm

/* value += r2 operand */
.macro add_multiple_step value, operand
    .if .Llimb == 0
        mov r11, #0
    .endif
    umaal \value, r11, r2, \operand
.endm

/* value = r2 value + operand */
.macro scale_and_add_step value, operand
    add_multiple_step \operand, \value
    mov \value, \operand
.endm

/* value = r2 operand */
.macro multiple_step value, operand
    .if .Llimb == 0
        umull \value, r11, r2, \operand
    .else
        mov \value, #0
        umaal \value, r11, r2, \operand
    .endif
.endm

/* The final pass for a value in [-p, p), with r2 = 1 if it is negative and 0 if not. */
.macro add_modulus_if_negative
    pass add_multiple_step, previous, r1, MODULUS, final=1
.endm

/* The final passes for a value in [0, 2p), whose bit of weight R is the carry flag. */
.macro reduce_once from
    .if FIELD_HEADROOM >= 2
        pass subtract_step, \from, r1, MODULUS
        sbc r2, r2, r2
    .else
        mov r11, #0
        adc r11, r11, #0
        pass subtract_step, \from, r1, MODULUS
        sbc r2, r11, #0
    .endif
    negs r2, r2
    add_modulus_if_negative
.endm

/* Copies a limb of the value, whose limb N is r11. */
.macro read_limb register, index
    .if (\index) == N
        mov \register, r11
    .elseif !IS_RESIDENT
        ldr \register, [r0, #4 * (\index)]
    .else
        .irp number, 3, 4, 5, 6, 7, 8, 9, 10
            .if \number == (\index) + 3
                mov \register, r\number
            .endif
        .endr
    .endif
.endm

/* The final passes for a small multiple t (see arch/kernels.h), whose limb N is r11. With q the
 * estimated quotient, t - (q + 1) p = t + (q + 1)(R - p) - (q + 1) R is in [-p, p). It uses the
 * limb at sp. */
.macro reduce_small_multiple
    .set .Lbit, FIELD_QUOTIENT_SHIFT % 32
    read_limb r2, (FIELD_QUOTIENT_SHIFT/32)
    .if .Lbit != 0
        read_limb r12, (FIELD_QUOTIENT_SHIFT/32+1)
        lsr r2, r2, #.Lbit
        orr r2, r2, r12, lsl #32 - .Lbit
    .endif
    ldr r12, [r1, #QUOTIENT_FACTOR]
    umull r12, r2, r12, r2
    adds r2, r2, #1
    sub r11, r2, r11
    str r11, [sp]
    pass add_multiple_step, previous, r1, NEGATED_MODULUS
    ldr r2, [sp]
    sub r2, r2, r11
    add_modulus_if_negative
.endm
