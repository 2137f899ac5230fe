/* canary_call for AArch64. */

#include "canary.inc"

.macro for_each_register action
    .set offset, 0
#ifndef __APPLE__ /* where the system itself may change x18 at any time */
    visit \action, general, 8, x18
#endif
    visit \action, general, 8, x19, x20, x21, x22, x23, x24, x25, x26, x27, x28, x29
    visit \action, vector, 8, d8, d9, d10, d11, d12, d13, d14, d15
.endm

.macro load_general register
    ldr \register, [x9, #offset]
.endm

.macro store_general register
    str \register, [x9, #offset]
.endm

.macro spoil_general register
    define_spoiler mvn \register, \register
.endm

.macro load_vector register
    ldr \register, [x9, #offset]
.endm

.macro store_vector register
    str \register, [x9, #offset]
.endm

.macro spoil_vector register
    define_spoiler fneg \register, \register
.endm

.macro return
    ret
.endm

    define_spoilers

function SYMBOL(canary_call)
    stp x0, x30, [sp, #-16]!
    sub sp, sp, #CANARY_BYTES
    mov x9, sp
    for_each_register store
    mov x9, x0
    for_each_register load

    mov x9, x1
    mov x0, x2
    add x1, x0, #CANARY_OPERAND_BYTES
    add x2, x1, #CANARY_OPERAND_BYTES
    blr x9

    ldr x9, [sp, #CANARY_BYTES]
    for_each_register store
    mov x9, sp
    for_each_register load
    add sp, sp, #CANARY_BYTES
    ldp x0, x30, [sp], #16
    ret
