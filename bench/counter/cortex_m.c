/* Cortex-M: the cycle counter of the DWT unit, or SysTick where that is missing, as it is in qemu.
 * SysTick's interrupt extends either to 64 bits, so this file also has the vector table. */
#include "counter.h"

#include <stdbool.h>
#include <stdlib.h>

#define DWT_CONTROL (*(volatile uint32_t *)0xe0001000)
#define DWT_CYCLES (*(volatile uint32_t *)0xe0001004)
#define SYSTICK_CONTROL (*(volatile uint32_t *)0xe000e010)
#define SYSTICK_RELOAD (*(volatile uint32_t *)0xe000e014)
#define SYSTICK_VALUE (*(volatile uint32_t *)0xe000e018)
#define INTERRUPT_STATE (*(volatile uint32_t *)0xe000ed04)
#define COPROCESSOR_ACCESS (*(volatile uint32_t *)0xe000ed88)
#define DEBUG_CONTROL (*(volatile uint32_t *)0xe000edfc)

enum {
    DWT_COUNT_CYCLES = 1,
    SYSTICK_INTERRUPT_ON_PROCESSOR_CLOCK = 7,
    SYSTICK_PERIOD = 1 << 24,
    SYSTICK_PENDING = 1 << 26,
    FLOATING_POINT_ALLOWED = 0xf << 20,
    DEBUG_TRACE_ENABLED = 1 << 24
};

static bool has_dwt;
static volatile uint64_t period_start; /* the count when SysTick last reached zero */

static uint64_t read_dwt(void) {
    return period_start + (uint32_t)(DWT_CYCLES - (uint32_t)period_start);
}

static void on_systick(void) {
    period_start = has_dwt ? read_dwt() : period_start + SYSTICK_PERIOD;
}

static uint64_t read_systick(void) {
    const uint32_t elapsed = (SYSTICK_PERIOD - SYSTICK_VALUE) % SYSTICK_PERIOD;
    const bool wrapped = (INTERRUPT_STATE & SYSTICK_PENDING) && elapsed < SYSTICK_PERIOD / 2;
    return period_start + (wrapped ? SYSTICK_PERIOD : 0) + elapsed;
}

uint64_t counter_read(void) {
    __asm__ volatile("cpsid i" ::: "memory");
    const uint64_t ticks = has_dwt ? read_dwt() : read_systick();
    __asm__ volatile("cpsie i" ::: "memory");
    return ticks;
}

counter_info counter_open(void) {
    DEBUG_CONTROL |= DEBUG_TRACE_ENABLED;
    DWT_CONTROL |= DWT_COUNT_CYCLES;
    const uint32_t first = DWT_CYCLES;
    has_dwt = DWT_CYCLES != first;

    SYSTICK_RELOAD = SYSTICK_PERIOD - 1;
    SYSTICK_VALUE = 0;
    SYSTICK_CONTROL = SYSTICK_INTERRUPT_ON_PROCESSOR_CLOCK;
    return has_dwt ? (counter_info){"DWT", "cycles", "Cortex-M", PROCESSOR_HERTZ}
                   : (counter_info){"SysTick", "ticks", "Cortex-M", PROCESSOR_HERTZ};
}

/* newlib's start-up code, which asks the debugger where the real stack and the heap go. */
void _start(void); /* NOLINT: the name is newlib's */

static void on_reset(void) {
#ifdef __ARM_FP
    COPROCESSOR_ACCESS |= FLOATING_POINT_ALLOWED;
    __asm__ volatile("dsb\n\tisb" ::: "memory");
#endif
    _start();
}

static uint64_t first_stack[8];

__attribute__((section(".vectors"), used)) static const struct {
    uint64_t *stack;
    void (*reset)(void), (*nmi)(void), (*hard_fault)(void), (*unused[11])(void), (*systick)(void);
} vectors = {first_stack + 8, on_reset, abort, abort, {NULL}, on_systick};
