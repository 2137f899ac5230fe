/* The operating system's monotonic clock, for targets without a counter of their own. */
#define _POSIX_C_SOURCE 200809L /* NOLINT: the name is POSIX's */
#include "counter.h"

#include <time.h>

counter_info counter_open(void) {
    return (counter_info){"CLOCK_MONOTONIC", "ns", "unknown", 1e9};
}

uint64_t counter_read(void) {
    struct timespec now = {0};
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}
