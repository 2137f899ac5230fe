/* bilin_bn against GMP. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <bilin/bn.h>
#include <cmocka.h>
#include <gmp.h>

enum { SAMPLE_COUNT = 48 };

typedef struct {
    mpz_t expected;
    bilin_bn value;
} sample;

static sample samples[SAMPLE_COUNT];

static void import(bilin_bn *r, const mpz_t a) {
    uint8_t bytes[BILIN_BN_BYTES];
    size_t length = 0;
    mpz_export(bytes, &length, 1, 1, 1, 0, a);
    assert_int_equal(bilin_bn_from_bytes(r, bytes, length), BILIN_OK);
    if (mpz_sgn(a) < 0) {
        bilin_bn_neg(r, r);
    }
}

static void assert_value(const bilin_bn *a, const mpz_t expected) {
    uint8_t bytes[BILIN_BN_BYTES];
    bilin_bn magnitude;
    mpz_t found;
    bilin_bn_abs(&magnitude, a);
    assert_int_equal(bilin_bn_to_bytes(bytes, sizeof bytes, &magnitude), BILIN_OK);
    mpz_init(found);
    mpz_import(found, sizeof bytes, 1, 1, 1, 0, bytes);
    assert_true(mpz_cmpabs(found, expected) == 0);
    assert_true(bilin_bn_sign(a) == mpz_sgn(expected));
    mpz_clear(found);
}

/* `r` held `before`, and must still do so if the result does not fit. */
static void assert_result(bilin_status status, const bilin_bn *r, const mpz_t expected,
                          const mpz_t before) {
    const bool fits = mpz_sizeinbase(expected, 2) <= BILIN_BN_BITS;
    assert_int_equal(status, fits ? BILIN_OK : BILIN_ERROR_OVERFLOW);
    assert_value(r, fits ? expected : before);
}

/* Powers of two and their predecessors at the limb and capacity boundaries, then long runs of ones
 * and zeros; each with both signs. */
static int make_samples(void **state) {
    static const unsigned powers[] = {0, 32, 64, BILIN_BN_BITS / 2, BILIN_BN_BITS - 1};
    const size_t edges = 2 * (sizeof powers / sizeof powers[0]);
    gmp_randstate_t random;
    (void)state;
    gmp_randinit_default(random);
    for (size_t i = 0; i < SAMPLE_COUNT / 2; i++) {
        mpz_ptr a = samples[2 * i].expected;
        mpz_init(a);
        if (i <= edges) {
            mpz_setbit(a, i < edges ? powers[i / 2] : BILIN_BN_BITS);
            mpz_sub_ui(a, a, 1 - i % 2);
        } else {
            mpz_rrandomb(a, random, 1 + gmp_urandomm_ui(random, BILIN_BN_BITS));
        }
        mpz_init(samples[2 * i + 1].expected);
        mpz_neg(samples[2 * i + 1].expected, a);
    }
    for (size_t i = 0; i < SAMPLE_COUNT; i++) {
        import(&samples[i].value, samples[i].expected);
    }
    gmp_randclear(random);
    return 0;
}

static int free_samples(void **state) {
    (void)state;
    for (size_t i = 0; i < SAMPLE_COUNT; i++) {
        mpz_clear(samples[i].expected);
    }
    return 0;
}

static void check_operation(bilin_status (*ours)(bilin_bn *, const bilin_bn *, const bilin_bn *),
                            void (*theirs)(mpz_ptr, mpz_srcptr, mpz_srcptr)) {
    mpz_t expected;
    mpz_init(expected);
    for (const sample *a = samples; a < samples + SAMPLE_COUNT; a++) {
        for (const sample *b = samples; b < samples + SAMPLE_COUNT; b++) {
            bilin_bn r = a->value;
            theirs(expected, a->expected, b->expected);
            assert_result(ours(&r, &r, &b->value), &r, expected, a->expected);
            r = b->value;
            assert_result(ours(&r, &a->value, &r), &r, expected, b->expected);
        }
    }
    mpz_clear(expected);
}

static void sums_and_products_report_overflow(void **state) {
    (void)state;
    check_operation(bilin_bn_add, mpz_add);
    check_operation(bilin_bn_sub, mpz_sub);
    check_operation(bilin_bn_mul, mpz_mul);
}

static void comparison_is_signed(void **state) {
    (void)state;
    for (const sample *a = samples; a < samples + SAMPLE_COUNT; a++) {
        for (const sample *b = samples; b < samples + SAMPLE_COUNT; b++) {
            const int order = mpz_cmp(a->expected, b->expected);
            assert_true(bilin_bn_compare(&a->value, &b->value) == (order > 0) - (order < 0));
        }
    }
}

static void division_is_euclidean(void **state) {
    mpz_t quotient;
    mpz_t remainder;
    (void)state;
    mpz_inits(quotient, remainder, NULL);
    for (size_t pair = 0; pair < (size_t)SAMPLE_COUNT * SAMPLE_COUNT; pair += 5) {
        const sample *a = &samples[pair / SAMPLE_COUNT];
        const sample *b = &samples[pair % SAMPLE_COUNT];
        bilin_bn q = b->value;
        bilin_bn r = a->value;
        const bilin_status status = bilin_bn_divide(&q, &r, &r, &q);
        if (mpz_sgn(b->expected) == 0) {
            assert_int_equal(status, BILIN_ERROR_DIVIDE_BY_ZERO);
            assert_value(&r, a->expected);
            continue;
        }
        mpz_mod(remainder, a->expected, b->expected);
        mpz_sub(quotient, a->expected, remainder);
        mpz_divexact(quotient, quotient, b->expected);
        assert_int_equal(status, BILIN_OK);
        assert_value(&q, quotient);
        assert_value(&r, remainder);
        if (pair % 7 == 0) {
            assert_int_equal(bilin_bn_mod(&r, &a->value, &b->value), BILIN_OK);
            assert_value(&r, remainder);
        }
    }
    mpz_clears(quotient, remainder, NULL);
}

static void shifts_and_bits(void **state) {
    static const size_t counts[] = {0, 1, 31, 32, 33, 63, 64, 65, 1280, 2559, 2560, 2561, 9999};
    mpz_t expected;
    (void)state;
    mpz_init(expected);
    for (const sample *a = samples; a < samples + SAMPLE_COUNT; a++) {
        const bool zero = mpz_sgn(a->expected) == 0;
        bilin_bn r = a->value;
        assert_int_equal(bilin_bn_bit_length(&r), zero ? 0 : mpz_sizeinbase(a->expected, 2));
        assert_int_equal(bilin_bn_shift_left(&r, &r, SIZE_MAX) == BILIN_OK, zero);
        for (size_t i = 0; i < sizeof counts / sizeof counts[0]; i++) {
            r = a->value;
            mpz_mul_2exp(expected, a->expected, counts[i]);
            assert_result(bilin_bn_shift_left(&r, &r, counts[i]), &r, expected, a->expected);
            r = a->value;
            mpz_tdiv_q_2exp(expected, a->expected, counts[i]);
            bilin_bn_shift_right(&r, &r, counts[i]);
            assert_value(&r, expected);
            assert_int_equal(bilin_bn_bit(&a->value, counts[i]), mpz_odd_p(expected));
        }
    }
    mpz_clear(expected);
}

static void text_in_both_bases(void **state) {
    (void)state;
    for (const sample *a = samples; a < samples + SAMPLE_COUNT; a++) {
        char expected[BILIN_BN_TEXT_SIZE];
        char text[BILIN_BN_TEXT_SIZE];
        bilin_bn r;
        size_t length = (size_t)gmp_snprintf(expected, sizeof expected, "%Zd", a->expected);
        assert_int_equal(bilin_bn_to_decimal(text, length, &a->value), BILIN_ERROR_BUFFER);
        assert_int_equal(bilin_bn_to_decimal(text, length + 1, &a->value), BILIN_OK);
        assert_string_equal(text, expected);
        assert_int_equal(bilin_bn_from_decimal(&r, text, length), BILIN_OK);
        assert_value(&r, a->expected);

        const char *layout = mpz_sgn(a->expected) == 0 ? "0x%Zx" : "%#Zx";
        length = (size_t)gmp_snprintf(expected, sizeof expected, layout, a->expected);
        assert_int_equal(bilin_bn_to_hex(text, length, &a->value, 0), BILIN_ERROR_BUFFER);
        assert_int_equal(bilin_bn_to_hex(text, length + 1, &a->value, 0), BILIN_OK);
        assert_string_equal(text, expected);
        length = (size_t)gmp_snprintf(text, sizeof text, "%#ZX", a->expected);
        assert_int_equal(bilin_bn_from_hex(&r, text, length), BILIN_OK);
        assert_value(&r, a->expected);
    }
}

static void malformed_text_is_refused(void **state) {
    static const char *const malformed[] = {"", "-", "0x", "-0x", "--1", "+1", "0x-1", "1 ", "x1"};
    bilin_bn r;
    (void)state;
    for (size_t i = 0; i < sizeof malformed / sizeof malformed[0]; i++) {
        const size_t length = strlen(malformed[i]);
        assert_int_equal(bilin_bn_from_hex(&r, malformed[i], length), BILIN_ERROR_SYNTAX);
        assert_int_equal(bilin_bn_from_decimal(&r, malformed[i], length), BILIN_ERROR_SYNTAX);
    }
    for (int c = 0; c < 256; c++) {
        const char text[] = {'1', (char)c};
        const bool hex = c != 0 && strchr("0123456789abcdefABCDEF", c) != NULL;
        assert_int_equal(bilin_bn_from_hex(&r, text, 2) == BILIN_OK, hex);
        assert_int_equal(bilin_bn_from_decimal(&r, text, 2) == BILIN_OK, c >= '0' && c <= '9');
    }
    assert_int_equal(bilin_bn_from_hex(&r, NULL, 0), BILIN_ERROR_SYNTAX);
    assert_int_equal(bilin_bn_from_decimal(&r, NULL, 0), BILIN_ERROR_SYNTAX);
}

static void limits_of_the_conversions(void **state) {
    uint8_t bytes[BILIN_BN_BYTES + 1] = {0, 1};
    char text[BILIN_BN_TEXT_SIZE];
    bilin_bn r;
    mpz_t limit;
    (void)state;
    assert_int_equal(bilin_bn_from_bytes(&r, bytes, sizeof bytes), BILIN_OK);
    assert_int_equal(bilin_bn_to_bytes(bytes, BILIN_BN_BYTES - 1, &r), BILIN_ERROR_BUFFER);
    bytes[0] = 1;
    assert_int_equal(bilin_bn_from_bytes(&r, bytes, sizeof bytes), BILIN_ERROR_OVERFLOW);
    assert_int_equal(bilin_bn_from_bytes(&r, NULL, 0), BILIN_OK);
    assert_int_equal(bilin_bn_to_bytes(NULL, 0, &r), BILIN_OK);

    mpz_init(limit);
    mpz_setbit(limit, BILIN_BN_BITS);
    mpz_get_str(text, 10, limit);
    assert_int_equal(bilin_bn_from_decimal(&r, text, strlen(text)), BILIN_ERROR_OVERFLOW);
    mpz_get_str(text, 16, limit);
    assert_int_equal(bilin_bn_from_hex(&r, text, strlen(text)), BILIN_ERROR_OVERFLOW);
    mpz_clear(limit);

    bilin_bn_from_int(&r, INT64_MIN);
    assert_int_equal(bilin_bn_to_bytes(bytes, sizeof bytes, &r), BILIN_ERROR_ARGUMENT);
    assert_int_equal(bilin_bn_to_hex(text, sizeof text, &r, SIZE_MAX), BILIN_ERROR_BUFFER);
    assert_int_equal(bilin_bn_to_hex(text, sizeof text, &r, 18), BILIN_OK);
    assert_string_equal(text, "-0x008000000000000000");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sums_and_products_report_overflow),
        cmocka_unit_test(comparison_is_signed),
        cmocka_unit_test(division_is_euclidean),
        cmocka_unit_test(shifts_and_bits),
        cmocka_unit_test(text_in_both_bases),
        cmocka_unit_test(malformed_text_is_refused),
        cmocka_unit_test(limits_of_the_conversions),
    };
    return cmocka_run_group_tests(tests, make_samples, free_samples);
}
