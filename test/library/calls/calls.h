/* A table of every public function of one curve, which ../calls.py writes from the headers, and the
 * ways to call each. */
#ifndef BILIN_TEST_CALLS_H
#define BILIN_TEST_CALLS_H

#include "operands.h"

/* What varies between the calls of one function. */
typedef struct {
    size_t count; /* of array elements; also each public number that has no other rule */
    bilin_format format;
    bilin_coords coords;
    unsigned threads;
} setting;

enum {
    CONSTANT_TIME = 1 << 0,
    GIVES_STATUS = 1 << 1,
    TAKES_FORMAT = 1 << 2,
    TAKES_COORDS = 1 << 3,
    TAKES_THREADS = 1 << 4,
    TAKES_COUNT = 1 << 5,
    TAKES_SCRATCH = 1 << 6,
    GIVES_G1 = 1 << 7, /* the first operand is an output that starts with such a point */
    GIVES_G2 = 1 << 8,
    GIVES_BOOL = 1 << 9
};

typedef struct {
    const char *name;
    void (*prepare)(operands *o, const setting *s);
    int64_t (*run)(const operands *o);
    unsigned traits;
    size_t stack_kib;
} call;

extern const call calls[];
extern const size_t call_count;

/* Tries one call, and returns whether it behaved. */
typedef bool trial(const call *c, const setting *s);

/* Runs the trial in every setting that applies to the function, with each of the counts that does.
 * Returns how many failed, having named them. */
int try_call(trial *t, const call *c, const size_t *counts, size_t count_count);

/* Whether the call did its work, or refused only because the type has no such format. A call that
 * stops early proves nothing. */
bool went_through(const call *c, int64_t result);

/* Makes the library use the index-th combination of kernels and engine, checks that it says so,
 * and prints which. False past the last. */
bool take_path(size_t index);

#endif
