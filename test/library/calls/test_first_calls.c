/* For ThreadSanitizer: many threads make the process's first call at once, for every function. With
 * the argument `planted` they race, and it must say so. */
#define _POSIX_C_SOURCE 200809L /* NOLINT */

#include <pthread.h>

#include "arch/cpu.h"
#include "calls.h"

enum { THREADS = 16 };

static const size_t counts[] = {2};

typedef struct {
    pthread_t thread;
    const call *call;
    operands operands;
    int64_t result;
} worker;

static pthread_barrier_t start;

static void *work(void *argument) {
    worker *w = argument;
    (void)pthread_barrier_wait(&start);
    w->result = w->call->run(&w->operands);
    return NULL;
}

static bool runs_in_many_threads(const call *c, const setting *s) {
    static worker workers[THREADS];
    for (worker *w = workers; w < workers + THREADS; w++) {
        w->call = c;
        c->prepare(&w->operands, s);
    }
#ifdef BILIN_RUNTIME_DISPATCH
    bilin_cpu_cache = 0; /* all that the library remembers */
#endif
    for (worker *w = workers; w < workers + THREADS; w++) {
        assert_int_equal(pthread_create(&w->thread, NULL, work, w), 0);
    }
    bool passed = true;
    for (worker *w = workers; w < workers + THREADS; w++) {
        assert_int_equal(pthread_join(w->thread, NULL), 0);
        passed &= went_through(c, w->result) && w->result == workers[0].result;
        release(&w->operands);
    }
    return passed;
}

static void every_function_can_be_the_first_call(void **state) {
    (void)state;
    int failures = 0;
    for (const call *c = calls; c < calls + call_count; c++) {
        failures += try_call(runs_in_many_threads, c, counts, COUNT_OF(counts));
    }
    assert_int_equal(failures, 0);
}

static void prepare_nothing(operands *o, const setting *s) {
    (void)o;
    (void)s;
}

static int64_t fills_a_table_lazily(const operands *o) {
    static volatile size_t table;
    if (table == 0) {
        table = o->count + 1;
    }
    return 0;
}

int main(int argc, char **argv) {
    (void)pthread_barrier_init(&start, NULL, THREADS);
    if (argc > 1 && strcmp(argv[1], "planted") == 0) {
        const call planted = {"a planted race", prepare_nothing, fills_a_table_lazily, 0, 0};
        return try_call(runs_in_many_threads, &planted, counts, COUNT_OF(counts));
    }
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_function_can_be_the_first_call)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
