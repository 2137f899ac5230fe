/* The clock of bilin-bench. Each other file here implements this for one kind of target. */
#ifndef BILIN_BENCH_COUNTER_H
#define BILIN_BENCH_COUNTER_H

#include <stdint.h>

typedef struct {
    const char *name;      /* "TSC" */
    const char *unit;      /* "cycles" */
    const char *processor; /* its model, or "unknown" */
    double ticks_per_second;
} counter_info;

/* Called once, before any reading. */
counter_info counter_open(void);

/* Ticks since some moment in the past. */
uint64_t counter_read(void);

#endif
