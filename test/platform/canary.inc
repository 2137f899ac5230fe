/* What the three versions of canary_call share. Each lists its callee-saved registers once, in a
 * macro `for_each_register action` that runs `action` with a register and its kind. */

#define JOIN_TOKENS(a, b) a##b
#define JOIN(a, b) JOIN_TOKENS(a, b)
#define SYMBOL(name) JOIN(__USER_LABEL_PREFIX__, name)

#include "canary.h"

#ifdef __ELF__
    .section .note.GNU-stack, "", %progbits
#endif

.macro function symbol
    .text
    .p2align 2
#ifdef __ELF__
    .type \symbol, %function
#endif
\symbol:
.endm

/* Applies `action` to each register, with `offset` its place in an array of canaries. */
.macro visit action, kind, bytes, registers:vararg
    .irp register, \registers
        \action\()_\kind \register
        .set offset, offset + \bytes
    .endr
.endm

.macro define_spoiler instruction:vararg
    function spoiler\@
    \instruction
    return
    .data
    .dc.a spoiler\@
.endm

.macro define_spoilers
    .data
    .p2align 3
    .globl SYMBOL(canary_spoilers)
SYMBOL(canary_spoilers):
    for_each_register spoil
    .dc.a 0
    .globl SYMBOL(canary_call)
.endm
