/* One variant's calls on many signers. Signer i has the secret i + 1, so the key and the signature
 * of any set of them follow from a sum of integers. */
#include "variant_test.h"

/* More than are sorted at a time without scratch, as single signatures and as aggregates. */
enum { MOST = 1100, MOST_SETS = 60, MESSAGES = 40 };

static uint8_t texts[MOST][2];
static bilin_span messages[MOST];
static bls_key keys[MOST];
static bls_compact_key compact[MOST];
static bls_signature signatures[MOST];
static bool is_right[MOST], valid[MOST];

static bls_secret_key secret_of(size_t number) {
    bls_secret_key secret;
    bilin_fr_from_int(&secret.scalar, (int64_t)number);
    return secret;
}

static void sign_as(const bls_suite *suite, size_t i, size_t number) {
    const bls_secret_key secret = secret_of(number);
    assert_ok(bls_sign(&signatures[i], suite, &secret, messages[i].bytes, messages[i].length));
}

/* Messages repeat with the period, each at its own address. They have lengths from 0 to 2. */
static void sign_all(const bls_suite *suite, size_t count, size_t period) {
    signature_point steps[MESSAGES]; /* from one signature of a message to the next */
    KEY_POINT(generator)(&keys[0].point);
    for (size_t i = 0; i < count; i++) {
        const size_t kind = i % period;
        texts[i][0] = (uint8_t)(kind * 77);
        messages[i] = (bilin_span){i == 0 ? NULL : texts[i], kind == 0 ? 0 : 1 + kind % 2};
        is_right[i] = true;
        if (i > 0) {
            KEY_POINT(add)(&keys[i].point, &keys[i - 1].point, &keys[0].point);
        }
        if (i < period && i + period < count) {
            sign_as(suite, i, period);
            steps[i] = signatures[i].point;
        }
        if (i < period || suite == &augmented) {
            sign_as(suite, i, i + 1);
        } else {
            SIGNATURE_POINT(add)(&signatures[i].point, &signatures[i - period].point, &steps[kind]);
        }
    }
    bls_public_key_to_compact_batch(compact, keys, count);
}

/* The sum stays right, so only unequal weights can tell. */
static void exchange(size_t i, size_t j) {
    const bls_signature first = signatures[i];
    signatures[i] = signatures[j];
    signatures[j] = first;
    is_right[i] = !is_right[i];
    is_right[j] = !is_right[j];
}

/* Judges the signatures, or the aggregates of `sets`, in `size` bytes at an odd address. */
static bool judge(bool *verdicts, const bls_suite *suite, const bls_key_set *sets, size_t count,
                  size_t size, unsigned threads) {
    uint8_t *block = test_malloc(size + 1);
    void *scratch = size > 0 ? block + 1 : NULL;
    const bool all =
        sets == NULL
            ? bls_batch_verify_each(verdicts, suite, keys, messages, signatures, count,
                                    seeded_random, NULL, scratch, size, threads)
            : bls_batch_verify_aggregates(verdicts, suite, sets, messages, signatures, count,
                                          seeded_random, NULL, scratch, size, threads);
    test_free(block);
    return all;
}

static void check(const bls_suite *suite, const bls_key_set *sets, size_t count, size_t size,
                  unsigned threads) {
    bool all = true;
    for (size_t i = 0; i < count; i++) {
        valid[i] = !is_right[i];
        all &= is_right[i];
    }
    assert_int_equal(judge(valid, suite, sets, count, size, threads), all);
    assert_memory_equal(valid, is_right, count * sizeof *valid);
    assert_int_equal(judge(NULL, suite, sets, count, size, threads), all);
}

static void a_wrong_item_is_found_in_each_position(void **state) {
    (void)state;
    for (size_t count = 1; count <= 6; count++) {
        sign_all(&pop, count, 3);
        check(&pop, NULL, count, 0, 1);
        for (size_t i = 0; i < count; i++) {
            sign_as(&pop, i, i + 2);
            is_right[i] = false;
            check(&pop, NULL, count, 0, 1);
            sign_as(&pop, i, i + 1);
            is_right[i] = true;
        }
    }
}

static void errors_that_cancel_are_found_in_any_scratch(void **state) {
    (void)state;
    static const struct {
        const bls_suite *suite;
        size_t count, period, other, divisor; /* of the scratch that is asked for */
        unsigned threads;
    } cases[] = {{&augmented, 9, 2, 2, 1, 2}, {&basic, 35, 35, 34, 1, 1},
                 {&pop, 70, 1, 69, 1, 1},     {&basic, 70, 4, 8, 3, 3},
                 {&pop, MOST, 2, 2, 1, 2},    {&pop, MOST, 1, 1025, SIZE_MAX, 1}};
    for (size_t c = 0; c < COUNT_OF(cases); c++) {
        const size_t count = cases[c].count;
        const size_t size =
            bls_batch_verify_scratch_size(count, cases[c].threads) / cases[c].divisor;
        sign_all(cases[c].suite, count, cases[c].period);
        assert_true(judge(NULL, cases[c].suite, NULL, count, size, cases[c].threads));
        exchange(0, cases[c].other);
        check(cases[c].suite, NULL, count, size, cases[c].threads);
    }
}

static void identities_are_wrong_and_spoil_no_other_item(void **state) {
    (void)state;
    sign_all(&pop, 5, 1);
    memset(&keys[1], 0, sizeof *keys);
    memset(&signatures[1], 0, sizeof *signatures);
    is_right[1] = false;
    check(&pop, NULL, 5, 0, 1);
    memset(&signatures[3], 0, sizeof *signatures);
    is_right[3] = false;
    check(&pop, NULL, 5, 0, 1);

    /* Unlike the signers of an aggregate, those of a batch may have opposite keys. */
    KEY_POINT(neg)(&keys[1].point, &keys[0].point);
    SIGNATURE_POINT(neg)(&signatures[1].point, &signatures[0].point);
    is_right[1] = true;
    check(&pop, NULL, 2, 0, 1);
}

static void nothing_is_right_without_a_scheme_or_a_source(void **state) {
    (void)state;
    const bls_key_set set = {compact, 1, NULL, 1};
    sign_all(&basic, 1, 1);
    check(&basic, NULL, 1, 0, 1);
    assert_false(bls_batch_verify_each(valid, &basic, keys, messages, signatures, 1, failing_random,
                                       NULL, NULL, 0, 1));
    assert_false(valid[0]);
    assert_false(judge(NULL, &pop, NULL, 0, 0, 1) || judge(NULL, &pop, &set, 0, 0, 1));
    is_right[0] = false;
    check(&(bls_suite){0}, NULL, 1, 0, 1);
    check(&basic, &set, 1, 0, 1);
}

static void sets_of_keys_sum_or_name_the_fault(void **state) {
    (void)state;
    bls_key sum;
    sign_all(&pop, 8, 1);
    assert_ok(bls_key_set_aggregate(&sum, &(bls_key_set){compact, 3, NULL, 3}));
    assert_true(KEY_POINT(equal)(&sum.point, &keys[1 + 2 + 3 - 1].point));
    assert_ok(bls_key_set_aggregate(&sum, &(bls_key_set){compact, 3, (uint32_t[]){2, 0, 2}, 3}));

    memset(&compact[2], 0, sizeof *compact);
    KEY_POINT(neg)(&keys[1].point, &keys[0].point);
    bls_public_key_to_compact_batch(compact, keys, 2);
    const struct {
        bls_key_set set;
        bilin_status cause;
    } faults[] = {{{0}, BILIN_ERROR_ARGUMENT},
                  {{compact, 1, NULL, 2}, BILIN_ERROR_ARGUMENT},
                  {{compact, 4, (uint32_t[]){0, 4}, 2}, BILIN_ERROR_ARGUMENT},
                  {{compact, 4, (uint32_t[]){3, 2}, 2}, BILIN_ERROR_IDENTITY},
                  {{compact, 4, NULL, 2}, BILIN_ERROR_IDENTITY}};
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        assert_int_equal(bls_key_set_aggregate(&sum, &faults[i].set), faults[i].cause);
    }
    assert_true(KEY_POINT(equal)(&sum.point, &keys[3 + 1 + 3 - 1].point));
}

static void aggregates_are_judged_one_by_one(void **state) {
    (void)state;
    static uint32_t indices[MOST_SETS][MOST_SETS];
    bls_key_set sets[MOST_SETS];
    sign_all(&pop, MOST_SETS, 3);
    for (size_t i = 0; i < MOST_SETS; i++) {
        size_t secret = 0;
        for (size_t j = 0; j <= i; j++) {
            indices[i][j] = (uint32_t)(random_word() % MOST_SETS);
            secret += indices[i][j] + 1;
        }
        sets[i] = (bls_key_set){compact, MOST_SETS, indices[i], i + 1};
        sign_as(&pop, i, secret);
    }
    check(&pop, sets, MOST_SETS, 0, 1);

    sets[0].count = 0;
    memset(&signatures[0], 0, sizeof *signatures);
    indices[20][7] = MOST_SETS;
    sets[MOST_SETS - 1].count--;
    is_right[0] = is_right[20] = is_right[MOST_SETS - 1] = false;
    check(&pop, sets, MOST_SETS, 0, 1);
    check(&pop, sets, MOST_SETS, bls_batch_verify_scratch_size(MOST_SETS, 2), 2);
}

/* With all the scratch, and with too little. */
static void check_aggregate(const bls_suite *suite, size_t count, size_t signed_count,
                            bool expected) {
    bls_signature aggregate;
    assert_ok(bls_signature_aggregate(&aggregate, signatures, signed_count));
    for (unsigned divisor = 1; divisor <= 2; divisor++) {
        const size_t size = bls_aggregate_verify_scratch_size(count) / divisor;
        uint8_t *block = test_malloc(size + 1);
        assert_int_equal(
            bls_aggregate_verify_with(suite, keys, messages, count, &aggregate, block + 1, size, 3),
            expected);
        test_free(block);
    }
}

static void sorting_finds_the_repeats_of_an_aggregate(void **state) {
    (void)state;
    sign_all(&basic, 12, 11);
    check_aggregate(&basic, 11, 11, true);
    check_aggregate(&basic, 11, 10, false);
    check_aggregate(&basic, 12, 12, false);
    sign_all(&augmented, 5, 2);
    check_aggregate(&augmented, 5, 5, true);
    sign_all(&pop, 100, 4);
    check_aggregate(&pop, 100, 100, true);
    check_aggregate(&pop, 100, 99, false);

    /* The first and the last are the only signers of their message, and cancel. */
    KEY_POINT(neg)(&keys[4].point, &keys[0].point);
    SIGNATURE_POINT(neg)(&signatures[4].point, &signatures[0].point);
    check_aggregate(&pop, 5, 5, false);
    check_aggregate(&pop, 9, 9, true);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wrong_item_is_found_in_each_position),
        cmocka_unit_test(errors_that_cancel_are_found_in_any_scratch),
        cmocka_unit_test(identities_are_wrong_and_spoil_no_other_item),
        cmocka_unit_test(nothing_is_right_without_a_scheme_or_a_source),
        cmocka_unit_test(sets_of_keys_sum_or_name_the_fault),
        cmocka_unit_test(aggregates_are_judged_one_by_one),
        cmocka_unit_test(sorting_finds_the_repeats_of_an_aggregate),
    };
    return run_on_every_path(tests);
}
