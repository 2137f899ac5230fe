#include "base/parallel.h"
#include "support/harness.h"

static void every_status_has_its_own_phrase(void **state) {
    (void)state;
    const char *unknown = bilin_status_string((bilin_status)-1);
    for (bilin_status a = BILIN_OK; a <= BILIN_ERROR_RANDOM; a++) {
        assert_string_not_equal(bilin_status_string(a), unknown);
        for (bilin_status b = BILIN_OK; b < a; b++) {
            assert_string_not_equal(bilin_status_string(a), bilin_status_string(b));
        }
    }
}

static void the_system_fills_exactly_what_is_asked(void **state) {
    (void)state;
    static const uint8_t zeros[16];
    uint8_t bytes[1000 + sizeof zeros] = {0};
    assert_int_equal(bilin_os_random(NULL, NULL, 0), BILIN_OK);
    assert_int_equal(bilin_os_random(NULL, bytes, 1000), BILIN_OK);
    for (size_t i = 0; i + sizeof zeros <= 1000; i++) {
        assert_memory_not_equal(bytes + i, zeros, sizeof zeros);
    }
    assert_memory_equal(bytes + 1000, zeros, sizeof zeros);

    bilin_wipe(NULL, 0);
    bilin_wipe(bytes, sizeof zeros);
    assert_memory_equal(bytes, zeros, sizeof zeros);
    assert_memory_not_equal(bytes + sizeof zeros, zeros, sizeof zeros);
}

enum { ITEMS = 11 };

static void visit(void *job, unsigned part, unsigned parts) {
    int *visits = job;
    const size_t end = bilin_parallel_start(ITEMS, part + 1, parts);
    for (size_t i = bilin_parallel_start(ITEMS, part, parts); i < end; i++) {
        visits[i]++;
    }
}

static void the_parts_cover_each_item_once(void **state) {
    (void)state;
    assert_int_equal(bilin_parallel_parts(8, 0), 1);
    for (unsigned threads = 0; threads <= ITEMS + 2; threads++) {
        int visits[ITEMS + 1] = {0};
        bilin_parallel_for(visit, visits, bilin_parallel_parts(threads, ITEMS));
        for (size_t i = 0; i <= ITEMS; i++) {
            assert_int_equal(visits[i], i < ITEMS);
        }
    }
}

static void add_count(void *total, const void *piece) {
    *(unsigned *)total += *(const unsigned *)piece;
}

static void count_part(void *total, unsigned part, unsigned parts) {
    const unsigned piece = part + 1;
    bilin_parallel_merge(add_count, total, &piece, parts);
}

/* This hangs if the library takes the lock of the unnamed critical sections. */
static void a_caller_may_be_in_a_critical_section(void **state) {
    (void)state;
    unsigned total = 0;
#ifdef _OPENMP
#pragma omp critical
#endif
    bilin_parallel_for(count_part, &total, 3);
    assert_int_equal(total, 1 + 2 + 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_status_has_its_own_phrase),
        cmocka_unit_test(the_system_fills_exactly_what_is_asked),
        cmocka_unit_test(the_parts_cover_each_item_once),
        cmocka_unit_test(a_caller_may_be_in_a_critical_section),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
