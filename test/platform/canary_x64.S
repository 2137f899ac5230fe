/* canary_call for System V and Win64. */

#include "canary.inc"

#ifdef _WIN32
#define FIRST %rcx
#define SECOND %rdx
#define THIRD %r8
#else
#define FIRST %rdi
#define SECOND %rsi
#define THIRD %rdx
#endif

/* The frame: Win64's home space, the caller's registers, the pointer to the canaries. */
#define SAVED 32
#define CANARIES (SAVED + CANARY_BYTES)
#define FRAME (CANARIES + 8)

.macro for_each_register action
    .set offset, 0
    visit \action, general, 8, rbx, rbp, r12, r13, r14, r15
#ifdef _WIN32
    visit \action, general, 8, rdi, rsi
    visit \action, vector, 16, xmm6, xmm7, xmm8, xmm9, xmm10, xmm11, xmm12, xmm13, xmm14, xmm15
#endif
.endm

.macro load_general register
    mov offset(%rax), %\register
.endm

.macro store_general register
    mov %\register, offset(%rax)
.endm

.macro spoil_general register
    define_spoiler not %\register
.endm

.macro load_vector register
    movups offset(%rax), %\register
.endm

.macro store_vector register
    movups %\register, offset(%rax)
.endm

.macro spoil_vector register
    define_spoiler movlhps %\register, %\register
.endm

.macro return
    ret
.endm

    define_spoilers

function SYMBOL(canary_call)
    sub $(FRAME), %rsp
    lea SAVED(%rsp), %rax
    for_each_register store
    mov FIRST, CANARIES(%rsp)
    mov FIRST, %rax
    for_each_register load

    mov SECOND, %rax
    mov THIRD, FIRST
    lea CANARY_OPERAND_BYTES(FIRST), SECOND
    lea CANARY_OPERAND_BYTES(SECOND), THIRD
    call *%rax

    mov CANARIES(%rsp), %rax
    for_each_register store
    lea SAVED(%rsp), %rax
    for_each_register load
    add $(FRAME), %rsp
    ret
