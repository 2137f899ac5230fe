#include "board.h"

/* From sections.ld. */
extern uint32_t stack_bottom[], stack_top[];

int main(void);
void board_reset(void);

/* ---- Semihosting ---- */

enum { SYS_WRITE0 = 0x04, SYS_EXIT = 0x18 };
enum { STOPPED_BY_ERROR = 0x20023, STOPPED_BY_EXIT = 0x20026 };

static void call_host(uint32_t operation, uintptr_t argument) {
    register uint32_t r0 __asm__("r0") = operation;
    register uintptr_t r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
}

void board_print(const char *text) {
    call_host(SYS_WRITE0, (uintptr_t)text);
}

void board_exit(bool success) {
    for (;;) {
        call_host(SYS_EXIT, success ? STOPPED_BY_EXIT : STOPPED_BY_ERROR);
    }
}

/* ---- Measurement ---- */

#define SYSTICK_CONTROL (*(volatile uint32_t *)0xe000e010)
#define SYSTICK_RELOAD (*(volatile uint32_t *)0xe000e014)
#define SYSTICK_VALUE (*(volatile uint32_t *)0xe000e018)
#define SYSTICK_ON_PROCESSOR_CLOCK 5u
#define SYSTICK_WRAPPED (1u << 16)
#define SYSTICK_MAXIMUM 0xffffffu

#define PAINT 0xa5c3965au

/* SysTick has 24 bits. A job that outlasts them reports UINT32_MAX ticks. */
board_cost board_measure(void (*job)(void *), void *argument) {
    uint32_t *sp;
    __asm__ volatile("mov %0, sp" : "=r"(sp));
    for (volatile uint32_t *word = stack_bottom; word < sp; word++) {
        *word = PAINT;
    }

    SYSTICK_RELOAD = SYSTICK_MAXIMUM;
    SYSTICK_VALUE = 0;
    SYSTICK_CONTROL = SYSTICK_ON_PROCESSOR_CLOCK;
    job(argument);
    const uint32_t ticks = SYSTICK_MAXIMUM - SYSTICK_VALUE;
    const bool wrapped = SYSTICK_CONTROL & SYSTICK_WRAPPED;

    const volatile uint32_t *deepest = stack_bottom;
    while (*deepest == PAINT) {
        deepest++;
    }
    const board_cost cost = {wrapped ? UINT32_MAX : ticks, (uintptr_t)sp - (uintptr_t)deepest};
    return cost;
}

/* ---- Start ---- */

#define COPROCESSOR_ACCESS (*(volatile uint32_t *)0xe000ed88)
#define FLOATING_POINT_ALLOWED (0xfu << 20)

/* There is no static data to copy or clear: sections.ld refuses any. */
void board_reset(void) {
#ifdef __ARM_FP
    COPROCESSOR_ACCESS |= FLOATING_POINT_ALLOWED;
    __asm__ volatile("dsb\n\tisb" ::: "memory");
#endif
    board_exit(main() == 0);
}

static void fault(void) {
    board_print("fault\n");
    board_exit(false);
}

__attribute__((section(".vectors"), used)) static const struct {
    uint32_t *stack;
    void (*reset)(void), (*nmi)(void), (*hard_fault)(void);
} vectors = {stack_top, board_reset, fault, fault};
