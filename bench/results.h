/* What measure.c gathers and report.c prints. */
#ifndef BILIN_BENCH_RESULTS_H
#define BILIN_BENCH_RESULTS_H

#include "counter/counter.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *curve;
    const char *engine; /* NULL where there is none */
    const char *name;
    double minimum, median; /* ticks per item */
} result;

typedef struct {
    counter_info counter;
    result *rows; /* a curve's rows are adjacent */
    size_t count;
} results;

/* Opens the counter. `only` is a list of words between commas, or NULL: a row is timed if one of
 * them is part of its name, or is its suite's name. */
void measure_open(const char *only);

void measure_suite(const char *curve, const char *name, void (*suite)(void));

/* The caller frees the rows. */
results measure_close(void);

void report_table(const results *all);
void report_json(const results *all);

/* The tables of the papers, for those of one curve's rows that were timed. */
void report_papers(const results *curve);

#endif
