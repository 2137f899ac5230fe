/* How to write a suite of bilin-bench.
 *
 * A suite is a file NAME.c that defines BENCH_SUITE(NAME). Those in common/ run once. Those in
 * prime/ and eta/ are compiled for each curve of that kind, and see it behind the short names of
 * <bilin/bilin.h>, or through "curve.h" and the internal headers. A row's name starts with its
 * layer: fp2_mul. */
#ifndef BILIN_BENCH_BENCH_H
#define BILIN_BENCH_BENCH_H

#include <bilin/base.h>

#define BENCH_JOIN(curve, name) bench_##curve##_##name
#define BENCH_SYMBOL(curve, name) BENCH_JOIN(curve, name)
#define BENCH_SUITE(name)                                                                          \
    void BENCH_SYMBOL(BENCH_CURVE, name)(void);                                                    \
    void BENCH_SYMBOL(BENCH_CURVE, name)(void)

/* Times the statement, if the command line asks for the row, and divides by `items`. The statement
 * may use `repeat`, which counts its runs, to vary its input. `name` must outlive the program. */
#define BENCH_EACH(name, items, ...)                                                               \
    for (size_t repeat = 0, end = bench_start(name, items); end > 0; end = bench_lap(repeat))      \
        for (; repeat < end; repeat++) {                                                           \
            __VA_ARGS__;                                                                           \
        }

#define BENCH(name, ...) BENCH_EACH(name, 1, __VA_ARGS__)

/* Whether the row will be timed: a suite asks before a slow set-up. */
bool bench_wants(const char *name);

/* A source of fixed pseudorandom bytes. It ignores `state`. */
bilin_status bench_random(void *state, uint8_t *out, size_t length);

/* Ends the program if `condition` is false. It also takes results that must be used. */
void bench_require(bool condition);

/* Names the tower engine that the curve uses. */
void bench_set_engine(const char *name);

/* Both return the value of `repeat` at which the next batch ends, or 0 when the row is done. */
size_t bench_start(const char *name, size_t items);
size_t bench_lap(size_t repeat);

#endif
