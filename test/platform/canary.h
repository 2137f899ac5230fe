/* Calls to assembly routines with known values in every callee-saved register. */
#ifndef BILIN_TEST_CANARY_H
#define BILIN_TEST_CANARY_H

#define CANARY_BYTES 256
#define CANARY_OPERAND_BYTES 2048

#ifndef __ASSEMBLER__

typedef void canary_routine(void);

/* Loads the registers from `canaries`, calls `routine` with three operands that follow each other
 * at `operands`, and stores the registers back. */
void canary_call(void *canaries, canary_routine *routine, void *operands);

/* For each register, a routine that changes it and nothing else. The list ends with NULL. */
extern canary_routine *const canary_spoilers[];

#endif

#endif
