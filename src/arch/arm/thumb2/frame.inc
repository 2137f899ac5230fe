/* Stack frames, the field's constants, and moves between memory and registers. */

    .syntax unified
    .thumb
    .cfi_sections .debug_frame

/* Offsets into the table of constants. */
#define MODULUS 0
#define NEGATED_MODULUS (4 * N) /* R - p */
#define BIAS (8 * N)
#define MONTGOMERY_FACTOR (12 * N + 4)
#define QUOTIENT_FACTOR (12 * N + 8)

/* p is odd, so negating it carries nothing out of the first limb. */
.macro negated_limbs first, rest:vararg
    .word 0x100000000 - \first
    .irp limb, \rest
        .word 0xffffffff - \limb
    .endr
.endm

    read_only_data
constants:
    .word FIELD_MODULUS
    negated_limbs FIELD_MODULUS
    .word FIELD_BIAS
    .word FIELD_MONTGOMERY_FACTOR
    .word FIELD_QUOTIENT_FACTOR

.macro point_to_constants register
#ifdef __PIC__
    movw \register, #:lower16:(constants - (.Lhere\@ + 4))
    movt \register, #:upper16:(constants - (.Lhere\@ + 4))
.Lhere\@:
    add \register, pc
#else
    movw \register, #:lower16:constants
    movt \register, #:upper16:constants
#endif
.endm

/* Every kernel uses all the registers. One that asks for `locals` limbs at sp also has its three
 * arguments saved above them. */
#define ARGUMENT(index) (.Llocal_bytes + 4 * (index))

.macro kernel symbol, locals=-1
    function \symbol
    .set .Llocal_bytes, 4 * (\locals)
    .if .Llocal_bytes < 0
        push {r4-r11, lr}
        .cfi_adjust_cfa_offset 36
    .else
        push {r0-r2, r4-r11, lr}
        .cfi_adjust_cfa_offset 48
    .endif
    .irp number, 4, 5, 6, 7, 8, 9, 10, 11
        .cfi_offset r\number, 4 * \number - 52
    .endr
    .cfi_offset lr, -4
    .if .Llocal_bytes > 0
        sub sp, sp, #.Llocal_bytes
        .cfi_adjust_cfa_offset .Llocal_bytes
    .endif
.endm

.macro end_kernel symbol
    .if .Llocal_bytes >= 0
        add sp, sp, #ARGUMENT(3)
        .cfi_def_cfa_offset 36
    .endif
    pop {r4-r11, pc}
    end_function \symbol
.endm

/* Loads (`op` is ld) or stores (st) the first `count` of up to four ascending registers. */
.macro transfer op, count, base, offset, a, b, c, d
    .if (\count) == 4 && (\offset) == 0
        \op\()m \base, {\a, \b, \c, \d}
    .elseif (\count) == 1
        \op\()r \a, [\base, #\offset]
    .else
        \op\()rd \a, \b, [\base, #\offset]
        .if (\count) > 2
            transfer \op, (\count-2), \base, (\offset+8), \c, \d
        .endif
    .endif
.endm

.macro set_to_least symbol, a, b
    .if (\a) < (\b)
        .set \symbol, \a
    .else
        .set \symbol, \b
    .endif
.endm
