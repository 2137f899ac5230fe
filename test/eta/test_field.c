/* F_q against the generator's arithmetic, which keeps one digit in a byte and shares no code with
 * the library. Elements cross between the two as bytes, converted by GMP. */
#include "eta/gf.h"
#include "support.h"

enum { PATTERNS = 8, SAMPLES = PATTERNS + 4 };

static gf_field field = {.p = ETA_P, .m = ETA_M};
static gf samples[SAMPLES];

/* The first samples reach both ends of every table and fill every position of a product. */
static int sample_digit(int sample, int i) {
    const int patterns[PATTERNS] = {
        0, i == 0, 1, ETA_P - 1, i % ETA_P, i == ETA_M - 1, i % 64 == 63, i >= ETA_M - 4};
    return sample < PATTERNS ? patterns[sample] : (int)(random_word() % ETA_P);
}

static void make_samples(void) {
    static const int minus_modulus[][2] = {ETA_MINUS_MODULUS_TERMS};
    for (size_t t = 0; t < COUNT_OF(minus_modulus); t++) {
        field.modulus.digit[minus_modulus[t][0]] = (uint8_t)digit_of(-minus_modulus[t][1]);
    }
    for (int sample = 0; sample < SAMPLES; sample++) {
        for (int i = 0; i < ETA_M; i++) {
            samples[sample].digit[i] = (uint8_t)sample_digit(sample, i);
        }
    }
}

/* False if the integer does not fit. */
static bool to_bytes(uint8_t bytes[ETA_BYTES], const gf *a) {
    mpz_t integer;
    mpz_init(integer);
    gf_to_integer(integer, &field, a);
    const size_t length = (mpz_sizeinbase(integer, 2) + 7) / 8;
    memset(bytes, 0, ETA_BYTES);
    if (length <= ETA_BYTES) {
        mpz_export(bytes + ETA_BYTES - length, NULL, 1, 1, 0, 0, integer);
    }
    mpz_clear(integer);
    return length <= ETA_BYTES;
}

static fq load(gf a) {
    uint8_t bytes[ETA_BYTES];
    fq r;
    assert_true(to_bytes(bytes, &a));
    assert_ok(fq_from_bytes(&r, bytes, sizeof bytes));
    return r;
}

/* Compares the whole representation, so that a stray digit in the padding shows. */
static void assert_is(const fq *actual, gf expected) {
    const fq loaded = load(expected);
    assert_same(actual, &loaded);
}

static void sums_and_products(void **state) {
    (void)state;
    for (int i = 0; i < SAMPLES; i++) {
        const fq a = load(samples[i]);
        fq r;
        for (int j = i % 2; j < SAMPLES; j += 2) {
            const fq b = load(samples[j]);
            memset(&r, 0xff, sizeof r);
            fq_add(&r, &a, &b);
            assert_is(&r, gf_add(&field, samples[i], 1, samples[j]));
            fq_sub(&r, &a, &b);
            assert_is(&r, gf_add(&field, samples[i], -1, samples[j]));
            memset(&r, 0xff, sizeof r);
            fq_mul(&r, &a, &b);
            assert_is(&r, gf_mul(&field, samples[i], samples[j]));
            assert_true(fq_equal(&a, &b) == gf_equal(&samples[i], &samples[j]));
        }
        fq_neg(&r, &a);
        assert_is(&r, gf_add(&field, samples[0], -1, samples[i]));
        assert_true(fq_is_zero(&a) == (gf_degree(&samples[i]) < 0));
    }
}

static void outputs_may_be_inputs(void **state) {
    (void)state;
    const fq a = random_fq(), b = random_fq();
    void (*const operations[])(fq *, const fq *, const fq *) = {fq_add, fq_sub, fq_mul};
    for (size_t i = 0; i < COUNT_OF(operations); i++) {
        fq expected, left = a, right = b, both = a;
        operations[i](&expected, &a, &b);
        operations[i](&left, &left, &b);
        operations[i](&right, &a, &right);
        assert_same(&left, &expected);
        assert_same(&right, &expected);
        operations[i](&expected, &a, &a);
        operations[i](&both, &both, &both);
        assert_same(&both, &expected);
    }
}

static void powers_and_roots(void **state) {
    (void)state;
    for (int i = 0; i < SAMPLES; i++) {
        const gf power = gf_frobenius(&field, samples[i], 1);
        fq r = load(samples[i]);
        fq_frobenius(&r, &r, 1);
        assert_is(&r, power);
        fq_root(&r, &r);
        assert_is(&r, samples[i]);
        fq_root(&r, &r);
        fq_frobenius(&r, &r, 1);
        assert_is(&r, samples[i]);
        fq_sqr(&r, &r);
        assert_is(&r, gf_mul(&field, samples[i], samples[i]));
    }
}

/* Each eighth of the cycle takes another route. */
static void long_frobenius_powers(void **state) {
    (void)state;
    const fq a = load(samples[SAMPLES - 1]);
    const int stride = ETA_M / 20 + 1;
    gf expected = samples[SAMPLES - 1];
    for (int count = 0; count <= ETA_M + stride; count += stride) {
        fq r;
        fq_frobenius(&r, &a, (size_t)count);
        assert_is(&r, expected);
        expected = gf_frobenius(&field, expected, stride);
    }
}

static void inverses(void **state) {
    (void)state;
    for (int i = 0; i < SAMPLES; i++) {
        fq r = load(samples[i]);
        fq_inv(&r, &r);
        assert_is(&r, gf_inv(&field, samples[i]));
    }
}

static void bytes_are_strict(void **state) {
    (void)state;
    uint8_t expected[ETA_BYTES + 1] = {0}, actual[ETA_BYTES];
    fq r;
    for (int i = 0; i < SAMPLES; i++) {
        r = load(samples[i]);
        fq_to_bytes(actual, &r);
        assert_true(to_bytes(expected, &samples[i]));
        assert_memory_equal(actual, expected, ETA_BYTES);
    }
    assert_int_equal(fq_from_bytes(&r, expected, ETA_BYTES + 1), BILIN_ERROR_LENGTH);
    assert_int_equal(fq_from_bytes(&r, expected, ETA_BYTES - 1), BILIN_ERROR_LENGTH);
    assert_int_equal(fq_from_bytes(&r, NULL, 0), BILIN_ERROR_LENGTH);

    gf q = {{0}};
    q.digit[ETA_M] = 1;
    assert_true(to_bytes(expected, &q));
    assert_int_equal(fq_from_bytes(&r, expected, ETA_BYTES), BILIN_ERROR_RANGE);
    memset(expected, 0xff, ETA_BYTES);
    assert_int_equal(fq_from_bytes(&r, expected, ETA_BYTES), BILIN_ERROR_RANGE);
    assert_is(&r, samples[SAMPLES - 1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sums_and_products), cmocka_unit_test(outputs_may_be_inputs),
        cmocka_unit_test(powers_and_roots),  cmocka_unit_test(long_frobenius_powers),
        cmocka_unit_test(inverses),          cmocka_unit_test(bytes_are_strict)};
    make_samples();
    return run_with_each_multiplier(tests, COUNT_OF(tests));
}
