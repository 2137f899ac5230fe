/* For AddressSanitizer and UBSan: every function on arrays of exactly the right size, on empty ones
 * that are NULL, and on bytes at an odd address. With an argument, it commits the fault named. */
#include <limits.h>
#include <stdlib.h>

#include "calls.h"

static const size_t counts[] = {3, 1, 0};

/* Gives the bytes before the index-th operand, which is their length, another place and length. */
static int64_t run_with(const call *c, operands o, size_t index, void *bytes, size_t length) {
    o.at[index - 1].pointer = bytes;
    o.at[index].number = (int64_t)length;
    return c->run(&o);
}

static bool moves_and_shrinks(const call *c, const operands *o, size_t index, int64_t expected) {
    const operand *bytes = &o->at[index - 1];
    (void)run_with(c, *o, index, NULL, 0);
    if (bytes->size == 0) {
        return true;
    }
    uint8_t *odd = malloc(bytes->size + 1);
    assert_non_null(odd);
    memcpy(odd + 1, bytes->pointer, bytes->size);
    const bool same = run_with(c, *o, index, odd + 1, bytes->size) == expected;
    (void)run_with(c, *o, index, odd + 2, bytes->size - 1);
    free(odd);
    return same;
}

/* Bisects for the least capacity that an encoder accepts, each time on a block of that size. */
static void try_tight_capacities(const call *c, const operands *o, size_t index) {
    size_t refused = 0;
    size_t accepted = SOME_CAPACITY;
    while (accepted - refused > 1) {
        const size_t capacity = (refused + accepted) / 2;
        void *block = malloc(capacity);
        assert_non_null(block);
        *(run_with(c, *o, index, block, capacity) == BILIN_OK ? &accepted : &refused) = capacity;
        free(block);
    }
}

static bool survives_the_edges(const call *c, const setting *s) {
    operands o = {0};
    c->prepare(&o, s);
    const int64_t result = c->run(&o);
    bool passed = s->count == 0 || went_through(c, result);
    for (size_t i = 0; i < o.count; i++) {
        passed &= !o.at[i].is_length || moves_and_shrinks(c, &o, i, result);
        if (o.at[i].is_length && o.at[i].number == SOME_CAPACITY) {
            try_tight_capacities(c, &o, i);
        }
    }
    release(&o);
    return passed;
}

static void every_function_survives_the_edges(void **state) {
    (void)state;
    int failures = 0;
    for (size_t path = 0; take_path(path); path++) {
        for (const call *c = calls; c < calls + call_count; c++) {
            failures += try_call(survives_the_edges, c, counts, COUNT_OF(counts));
        }
    }
    assert_int_equal(failures, 0);
}

static int commit(const char *fault, int one) {
    if (strcmp(fault, "overflow") == 0) {
        return printf("%d\n", INT_MAX + one);
    }
    operands o = {0};
    uint8_t digest[BILIN_SHA256_BYTES];
    bilin_sha256(digest, add_bytes(&o, 8, PUBLIC), 8 + (size_t)one);
    release(&o);
    return 0;
}

int main(int argc, char **argv) {
    if (argc > 1) {
        return commit(argv[1], argc - 1);
    }
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_function_survives_the_edges)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
