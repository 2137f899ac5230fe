/* Core cycles from Linux's perf, for 32-bit ARM, where a program may have no counter to read. If
 * the kernel refuses, the monotonic clock; the report names the one that was used. */
#define _DEFAULT_SOURCE /* NOLINT: the name is the C library's */
#include "counter.h"

#include <linux/perf_event.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

static int cycles_file = -1;

static uint64_t nanoseconds(clockid_t clock) {
    struct timespec now = {0};
    (void)clock_gettime(clock, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

/* 0 if there is no counter. */
static uint64_t cycles(void) {
    uint64_t count = 0;
    return read(cycles_file, &count, sizeof count) == sizeof count ? count : 0;
}

static double cycles_per_second(void) {
    const uint64_t start = nanoseconds(CLOCK_THREAD_CPUTIME_ID);
    const uint64_t first = cycles();
    uint64_t elapsed = 0;
    for (; elapsed < 20000000; elapsed = nanoseconds(CLOCK_THREAD_CPUTIME_ID) - start) {
        /* Only cycles outside the kernel are counted, so the time must be spent here. */
        for (volatile int i = 0; i < 1000000; i++) {
        }
    }
    return 1e9 * (double)(cycles() - first) / (double)elapsed;
}

counter_info counter_open(void) {
    struct perf_event_attr event = {.type = PERF_TYPE_HARDWARE,
                                    .size = sizeof event,
                                    .config = PERF_COUNT_HW_CPU_CYCLES,
                                    .exclude_kernel = 1,
                                    .exclude_hv = 1};
    cycles_file = (int)syscall(SYS_perf_event_open, &event, 0, -1, -1, 0);
    const double rate = cycles_per_second();
    if (rate > 0) {
        return (counter_info){"perf", "cycles", "unknown", rate};
    }
    cycles_file = -1;
    return (counter_info){"CLOCK_MONOTONIC", "ns", "unknown", 1e9};
}

uint64_t counter_read(void) {
    return cycles_file >= 0 ? cycles() : nanoseconds(CLOCK_MONOTONIC);
}
