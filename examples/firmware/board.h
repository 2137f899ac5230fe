/* The little that the firmware needs from a Cortex-M. Text and the exit status go to the debugger
 * or emulator by semihosting, so on a board without a debugger replace those two. */
#ifndef BOARD_H
#define BOARD_H

#include <stdbool.h>
#include <stdint.h>

void board_print(const char *text);

void board_exit(bool success);

/* What one call costs. */
typedef struct {
    uint32_t ticks;       /* of SysTick, which counts processor cycles on hardware */
    uint32_t stack_bytes; /* the deepest use below the caller */
} board_cost;

board_cost board_measure(void (*job)(void *), void *argument);

#endif
