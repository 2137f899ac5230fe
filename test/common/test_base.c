#include "support/harness.h"

static void every_status_has_its_own_phrase(void **state) {
    (void)state;
    const char *unknown = bilin_status_string((bilin_status)-1);
    const bilin_status last = BILIN_ERROR_MISMATCH;
    assert_string_equal(bilin_status_string((bilin_status)(last + 1)), unknown);
    for (bilin_status a = BILIN_OK; a <= last; a++) {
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_status_has_its_own_phrase),
        cmocka_unit_test(the_system_fills_exactly_what_is_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
