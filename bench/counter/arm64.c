/* AArch64's virtual counter. It ticks at a fixed rate, often far below the core's clock. */
#include "counter.h"

counter_info counter_open(void) {
    uint64_t hertz = 0;
    __asm__("mrs %0, cntfrq_el0" : "=r"(hertz));
    return (counter_info){"CNTVCT_EL0", "ticks", "unknown", (double)hertz};
}

uint64_t counter_read(void) {
    uint64_t ticks = 0;
    __asm__ volatile("isb\n\tmrs %0, cntvct_el0" : "=r"(ticks) : : "memory");
    return ticks;
}
