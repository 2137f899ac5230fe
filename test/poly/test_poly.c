/* Transforms, against Horner's rule and roots that GMP finds. */
#include "curve.h"
#include "support/harness.h"

enum { MOST = 1 << (FR_TWO_ADICITY < 14 ? FR_TWO_ADICITY : 14), MOST_COLUMNS = 11 };

static fr roots[(MOST + 1) / 2];
static fr_domain domain;
static mpz_t order;
static fr a[MOST + 64 * MOST_COLUMNS], b[COUNT_OF(a)], c[COUNT_OF(a)];

#define assert_ok(status) assert_int_equal(status, BILIN_OK)
#define assert_fr_equal(x, y) assert_memory_equal(x, y, sizeof(fr))

static void start(void) {
    static const limb modulus[FR_LIMBS] = {FR_MODULUS};
    limbs_to_mpz(order, modulus, FR_LIMBS);
    assert_int_equal(fr_domain_size(MOST), sizeof roots);
    assert_ok(fr_domain_init(&domain, roots, sizeof roots, MOST, NULL));
}

/* The limbs are awkward as they are stored. With `extreme`, they are all the largest. */
static void fill(fr *r, size_t count, bool extreme) {
    mpz_t x;
    mpz_init(x);
    mpz_sub_ui(x, order, 1);
    for (size_t i = 0; i < count; i++) {
        if (!extreme) {
            (i % 2 == 0 ? awkward_below : random_below)(x, order);
        }
        limbs_from_mpz(r[i].limbs, FR_LIMBS, x);
    }
    mpz_clear(x);
}

static fr point_at(size_t index, size_t count, bilin_fft_order listed) {
    size_t exponent = listed == BILIN_FFT_NATURAL ? index : 0;
    for (size_t bit = 1; listed != BILIN_FFT_NATURAL && bit < count; bit *= 2) {
        exponent = 2 * exponent + ((index & bit) != 0);
    }
    mpz_t x;
    mpz_t g;
    mpz_init(x);
    mpz_init_set_ui(g, FR_GENERATOR);
    mpz_sub_ui(x, order, 1);
    mpz_divexact_ui(x, x, (unsigned long)count);
    mpz_mul_ui(x, x, (unsigned long)exponent);
    mpz_powm(x, g, x, order);
    char digits[FR_BITS];
    fr point;
    assert_ok(fr_from_hex(&point, digits, strlen(mpz_get_str(digits, 16, x))));
    mpz_clears(x, g, NULL);
    return point;
}

static fr horner(const fr *coefficients, size_t count, size_t stride, const fr *x) {
    fr value = {{0}};
    for (size_t i = count; i-- > 0;) {
        fr_mul(&value, &value, x);
        fr_add(&value, &value, &coefficients[i * stride]);
    }
    return value;
}

/* The generators of arkworks and gnark-crypto; 7 is also that of EIP-4844. */
static void the_roots_are_the_usual_ones(void **state) {
    (void)state;
    static const struct {
        const char *curve;
        int generator;
    } known[] = {{"bls12_381", 7}, {"bn254_eth", 5}, {"bls12_377", 22}};
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        assert_true(strcmp(PRESET_NAME, known[i].curve) != 0 || FR_GENERATOR == known[i].generator);
    }
    start();
    for (size_t count = 1; count <= MOST; count *= 2) {
        fr found;
        fr expected = point_at(1, count, BILIN_FFT_NATURAL);
        assert_ok(fr_root_of_unity(&found, count));
        assert_fr_equal(&found, &expected);
        for (bilin_fft_order listed = 0; listed < 2; listed++) {
            const size_t index = (size_t)(random_word() % count);
            expected = point_at(index, count, listed);
            assert_ok(fr_domain_point(&found, index, count, &domain, listed));
            assert_fr_equal(&found, &expected);
        }
    }
}

static void check_transform(size_t count, size_t columns, unsigned variant) {
    const size_t total = count * columns;
    const bilin_fft_order listed = (bilin_fft_order)(variant & 1);
    const unsigned threads = 1 + variant % 3;
    fr offset;
    assert_ok(fr_random(&offset, seeded_random, NULL));
    const fr *shift = variant & 2 ? &offset : NULL;
    fill(a, total + 1, variant % 5 == 4);
    b[total] = c[total] = a[total];

    assert_ok(fr_fft(b, a, count, columns, shift, &domain, listed, threads));
    for (size_t n = 0; n < 8; n++) {
        const size_t i = total <= 8 ? n % total : (size_t)(random_word() % total);
        fr x = point_at(i / columns, count, listed);
        if (shift != NULL) {
            fr_mul(&x, &x, shift);
        }
        const fr expected = horner(a + i % columns, count, columns, &x);
        assert_fr_equal(&b[i], &expected);
    }
    assert_ok(fr_ifft(b, b, count, columns, shift, &domain, listed, threads));
    assert_memory_equal(b, a, (total + 1) * sizeof(fr));

    assert_ok(fr_ifft(c, a, count, columns, shift, &domain, listed, threads));
    assert_ok(fr_fft(c, c, count, columns, shift, &domain, listed, threads));
    assert_memory_equal(c, a, (total + 1) * sizeof(fr));
}

static void scalars_are_transformed(void **state) {
    (void)state;
    start();
    unsigned variant = 0;
    for (size_t count = 1; count <= MOST && count <= (size_t)rounds(1 << 14); count *= 2) {
        for (int round = 0; round < (count <= 256 ? 5 : 1); round++) {
            check_transform(count, 1, variant++);
        }
        for (size_t columns = 2; count <= 64 && columns <= MOST_COLUMNS; columns += 3) {
            check_transform(count, columns, variant++);
        }
    }
}

/* Equal and zero logarithms make butterflies that double, cancel and hold the identity. */
static void points_follow_their_logarithms(void **state) {
    (void)state;
    enum { COUNT = MOST < 16 ? MOST : 16 };
    ep generator;
    ep p[COUNT];
    ep q[COUNT];
    start();
    ep_generator(&generator);
    for (unsigned variant = 0; variant < 8; variant++) {
        const size_t columns = variant % 3 == 2 ? 2 : 1;
        const bilin_fft_order listed = (bilin_fft_order)(variant & 1);
        fr offset;
        assert_ok(fr_random(&offset, seeded_random, NULL));
        const fr *shift = variant & 2 ? &offset : NULL;
        fill(a, COUNT, variant == 1);
        memset(a, 0, (variant % 3 == 0) * COUNT / 2 * sizeof *a);
        for (size_t i = 0; i < COUNT; i++) {
            ep_mul_vartime(&p[i], &generator, &a[i]);
        }
        assert_ok((variant & 4 ? fr_ifft : fr_fft)(b, a, COUNT / columns, columns, shift, &domain,
                                                   listed, 1));
        assert_ok((variant & 4 ? ep_ifft : ep_fft)(q, p, COUNT / columns, columns, shift, &domain,
                                                   listed, 2));
        for (size_t i = 0; i < COUNT; i++) {
            ep_mul_vartime(p, &generator, &b[i]);
            assert_true(ep_equal(p, &q[i]));
        }
    }
}

static void values_give_any_value(void **state) {
    (void)state;
    start();
    for (size_t count = 1; count <= MOST; count *= count < 256 ? 2 : 4) {
        const bilin_fft_order listed = (bilin_fft_order)(random_word() % 4 > 0);
        fill(a, count, false);
        assert_ok(fr_fft(b, a, count, 1, NULL, &domain, listed, 1));
        fr places[] = {a[count - 1], {{0}}, point_at(count - 1, count, listed)};
        for (fr *x = places; x < places + COUNT_OF(places); x++) {
            const fr expected = horner(a, count, 1, x);
            assert_ok(fr_poly_eval_barycentric(x, b, count, x, &domain, listed));
            assert_fr_equal(x, &expected);
        }
    }
}

static void products_are_the_schoolbook_s(void **state) {
    (void)state;
    static const size_t lengths[][2] = {{1, 1}, {1, 2}, {2, 3}, {3, 3}, {17, 16}, {5, 125}};
    start();
    for (size_t n = 0; n < COUNT_OF(lengths); n++) {
        const size_t left = lengths[n][0], right = lengths[n][1], count = left + right - 1;
        const size_t size = fr_poly_mul_scratch_size(left, right);
        char *scratch = test_malloc(size + 1);
        fill(a, count + 1, false);
        fill(b, right, false);
        memset(c, 0, count * sizeof *c);
        c[count] = a[count];
        for (size_t i = 0; i < left * right; i++) {
            fr term;
            fr_mul(&term, &a[i / right], &b[i % right]);
            fr_add(&c[i / right + i % right], &c[i / right + i % right], &term);
        }
        if (count > MOST) {
            assert_int_equal(fr_poly_mul(a, a, left, b, right, &domain, scratch, size, 1),
                             BILIN_ERROR_DOMAIN);
        } else {
            assert_int_equal(fr_poly_mul(a, a, left, b, right, &domain, scratch, size - 1, 1),
                             BILIN_ERROR_BUFFER);
            assert_ok(fr_poly_mul(a, a, left, b, right, &domain, scratch + 1, size, 1));
            assert_memory_equal(a, c, (count + 1) * sizeof *a);
        }
        test_free(scratch);
    }
    assert_ok(fr_poly_mul(NULL, NULL, 0, b, 1, &domain, NULL, 0, 1));
    assert_int_equal(fr_poly_mul(a, a, SIZE_MAX, b, 2, &domain, NULL, 0, 1), BILIN_ERROR_DOMAIN);
}

/* a = quotient (x^degree - constant) + remainder, at a random x. */
static void division_leaves_a_remainder(void **state) {
    (void)state;
    enum { COUNT = 20 };
    start();
    for (uint8_t degree = 1; degree <= (uint8_t)(COUNT + 1); degree++) {
        const size_t low = degree < COUNT ? degree : COUNT;
        fr x;
        fr sum;
        assert_ok(fr_random(&x, seeded_random, NULL));
        fill(a, COUNT + 1, false);
        assert_ok(fr_poly_div_vanishing(b, a, COUNT, degree, &a[COUNT]));
        const fr whole = horner(a, COUNT, 1, &x), remainder = horner(b, low, 1, &x);
        const fr quotient = horner(b + low, COUNT - low, 1, &x);
        fr_pow(&sum, &x, &degree, 1);
        fr_sub(&sum, &sum, &a[COUNT]);
        fr_mul(&sum, &sum, &quotient);
        fr_add(&sum, &sum, &remainder);
        assert_fr_equal(&sum, &whole);
    }
    assert_int_equal(fr_poly_div_vanishing(b, a, COUNT, 0, a), BILIN_ERROR_ARGUMENT);
}

static void another_root_may_be_given(void **state) {
    (void)state;
    start();
    fr_domain other;
    fr found;
    fr root = point_at(MOST - 1, MOST, BILIN_FFT_NATURAL);
    assert_ok(fr_domain_init(&other, a, sizeof a, MOST, &root));
    assert_ok(fr_domain_point(&found, 1, MOST, &other, BILIN_FFT_NATURAL));
    assert_fr_equal(&found, &root);
    assert_int_equal(fr_domain_init(&other, a, sizeof a, MOST / 2, &root), BILIN_ERROR_ARGUMENT);
    fr_sqr(&root, &root);
    assert_int_equal(fr_domain_init(&other, a, sizeof a, MOST, &root), BILIN_ERROR_ARGUMENT);
}

static void missing_sizes_are_refused(void **state) {
    (void)state;
    static const fr zero;
    static const fr_domain zeroed;
    const size_t beyond = FR_TWO_ADICITY < 8 * sizeof(size_t) - 1
                              ? (size_t)2 << FR_TWO_ADICITY % (8 * sizeof(size_t))
                              : 0;
    const size_t sizes[] = {0, 3, 6, SIZE_MAX, beyond};
    start();
    fill(a, 2, false);
    b[0] = a[1];
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        assert_int_equal(fr_domain_size(sizes[i]), 0);
        assert_int_equal(fr_root_of_unity(b, sizes[i]), BILIN_ERROR_DOMAIN);
        assert_int_equal(fr_domain_init(&domain, b, sizeof b, sizes[i], NULL), BILIN_ERROR_DOMAIN);
        assert_int_equal(fr_fft(b, a, sizes[i], 1, NULL, &domain, BILIN_FFT_NATURAL, 1),
                         BILIN_ERROR_DOMAIN);
    }
    assert_int_equal(fr_ifft(b, a, 2 * MOST, 1, NULL, &domain, BILIN_FFT_NATURAL, 1),
                     BILIN_ERROR_DOMAIN);
    assert_int_equal(fr_poly_eval_barycentric(b, a, 1, a, &zeroed, BILIN_FFT_NATURAL),
                     BILIN_ERROR_DOMAIN);
    assert_int_equal(fr_domain_init(&domain, b, sizeof roots - 1, MOST, NULL), BILIN_ERROR_BUFFER);
    assert_int_equal(fr_domain_point(b, 2, 2, &domain, BILIN_FFT_NATURAL), BILIN_ERROR_ARGUMENT);
    assert_int_equal(fr_domain_point(b, 2, 3, &domain, BILIN_FFT_NATURAL), BILIN_ERROR_DOMAIN);
    assert_int_equal(fr_fft(b, a, 2, 1, NULL, &domain, (bilin_fft_order)2, 1),
                     BILIN_ERROR_ARGUMENT);
    assert_int_equal(fr_fft(b, a, 2, SIZE_MAX / 2, NULL, &domain, BILIN_FFT_NATURAL, 1),
                     BILIN_ERROR_ARGUMENT);
    assert_int_equal(fr_ifft(b, a, 2, 1, &zero, &domain, BILIN_FFT_NATURAL, 1),
                     BILIN_ERROR_DIVIDE_BY_ZERO);
    assert_ok(fr_fft(NULL, NULL, 2, 0, NULL, &domain, BILIN_FFT_NATURAL, 1));
    assert_fr_equal(&b[0], &a[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_roots_are_the_usual_ones),
        cmocka_unit_test(scalars_are_transformed),
        cmocka_unit_test(points_follow_their_logarithms),
        cmocka_unit_test(values_give_any_value),
        cmocka_unit_test(products_are_the_schoolbook_s),
        cmocka_unit_test(division_leaves_a_remainder),
        cmocka_unit_test(another_root_may_be_given),
        cmocka_unit_test(missing_sizes_are_refused),
    };
    mpz_init(order);
    const int status = run_on_every_path(tests);
    mpz_clear(order);
    return status;
}
