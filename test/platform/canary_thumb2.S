/* canary_call for 32-bit ARM. */

#include "canary.inc"

    .syntax unified
    .thumb

.macro for_each_register action
    .set offset, 0
    visit \action, general, 4, r4, r5, r6, r7, r8, r9, r10, r11
#ifdef __ARM_FP
    visit \action, vector, 8, d8, d9, d10, d11, d12, d13, d14, d15
#endif
.endm

.macro load_general register
    ldr \register, [r12, #offset]
.endm

.macro store_general register
    str \register, [r12, #offset]
.endm

.macro spoil_general register
    define_spoiler mvn \register, \register
.endm

.macro load_vector register
    vldr \register, [r12, #offset]
.endm

.macro store_vector register
    vstr \register, [r12, #offset]
.endm

.macro spoil_vector register
    define_spoiler vneg.f64 \register, \register
.endm

.macro return
    bx lr
.endm

    define_spoilers

function SYMBOL(canary_call)
    push {r0, lr}
    sub sp, sp, #CANARY_BYTES
    mov r12, sp
    for_each_register store
    mov r12, r0
    for_each_register load

    mov r12, r1
    mov r0, r2
    add r1, r0, #CANARY_OPERAND_BYTES
    add r2, r1, #CANARY_OPERAND_BYTES
    blx r12

    ldr r12, [sp, #CANARY_BYTES]
    for_each_register store
    mov r12, sp
    for_each_register load
    add sp, sp, #CANARY_BYTES
    pop {r0, pc}
