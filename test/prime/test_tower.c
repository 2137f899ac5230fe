/* Fp2, Fp6, Fp12 and the products with lines, against schoolbook polynomials on GMP. */
#include "fpx/line.h"
#include "prime/support/reference.h"
#include "prime/support/sample.h"

/* Every coefficient is 0 or has the largest limbs, which is where lazy sums peak. */
static void sample_extreme(fp *r, size_t count) {
    static const fp largest = {{FP_MODULUS}};
    const bool all = random_word() % 4 == 0;
    for (size_t i = 0; i < count; i++) {
        r[i] = largest;
        r[i].limbs[0]--;
        if (!all && random_word() % 2 == 0) {
            fp_zero(&r[i]);
        }
    }
}

#define sample(element)                                                                            \
    (random_word() % 2 ? sample_awkward_fp : sample_extreme)((fp *)(element),                      \
                                                             sizeof *(element) / (sizeof(fp)))

#define TEST_ARITHMETIC(T)                                                                         \
    static void T##_follows_the_reference(void **state) {                                          \
        (void)state;                                                                               \
        for (int i = rounds(300); i > 0; i--) {                                                    \
            T a, b, r;                                                                             \
            sample(&a);                                                                            \
            sample(&b);                                                                            \
            const ref12 x = ref_of(&a);                                                            \
            const ref12 y = ref_of(&b);                                                            \
            T##_add(&r, &a, &b);                                                                   \
            assert_value(&r, ref_add(x, y));                                                       \
            T##_sub(&r, &a, &b);                                                                   \
            assert_value(&r, ref_sub(x, y));                                                       \
            T##_neg(&r, &a);                                                                       \
            assert_value(&r, ref_sub(ref_int(0), x));                                              \
            T##_mul(&r, &a, &b);                                                                   \
            assert_value(&r, ref_mul(x, y));                                                       \
            T##_sqr(&r, &a);                                                                       \
            assert_value(&r, ref_mul(x, x));                                                       \
            T##_select(&r, i % 2, &a, &b);                                                         \
            assert_value(&r, i % 2 ? x : y);                                                       \
            assert_int_equal(T##_equal(&r, &a), ref_equal(ref_of(&r), x));                         \
            assert_int_equal(T##_is_zero(&a), ref_equal(x, ref_int(0)));                           \
            T##_inv(&r, &a);                                                                       \
            assert_true(ref_equal(ref_mul(ref_of(&r), x), ref_int(!T##_is_zero(&a))));             \
        }                                                                                          \
        T r;                                                                                       \
        T##_one(&r);                                                                               \
        assert_value(&r, ref_int(1));                                                              \
        T##_zero(&r);                                                                              \
        T##_inv(&r, &r);                                                                           \
        assert_value(&r, ref_int(0));                                                              \
    }

TEST_ARITHMETIC(fp2)
TEST_ARITHMETIC(fp6)
TEST_ARITHMETIC(fp12)

static ref12 w_to_the(int k) {
    ref12 r = ref_int(0);
    r.c[k][0][0] = 1;
    return r;
}

static void fp2_has_its_special_products(void **state) {
    (void)state;
    static const fp2 twist_b = G2_B;
    const ref12 xi = ref_mul(w_to_the(3), w_to_the(3));
    for (int i = rounds(300); i > 0; i--) {
        fp2 a, r;
        fp norm;
        sample(&a);
        const ref12 x = ref_of(&a);
        fp2_mul_xi(&r, &a);
        assert_value(&r, ref_mul(x, xi));
        fp2_mul_3b(&r, &a);
        assert_value(&r, ref_mul(x, ref_mul(ref_int(3), ref_of(&twist_b))));
        fp2_conj(&r, &a);
        fp2_norm(&norm, &a);
        assert_value(&norm, ref_mul(x, ref_of(&r)));
        r = a;
        fp2_mul_fp(&r, &r, &r.c[0]);
        assert_value(&r, ref_mul(x, ref_of(&a.c[0])));
    }
}

static void fp2_inverts_in_batches(void **state) {
    (void)state;
    enum { COUNT = 70 };
    fp2 a[COUNT], r[COUNT];
    sample(&a);
    fp2_zero(&a[33]);
    memcpy(r, a, sizeof a);
    fp2_inv_batch(NULL, NULL, 0);
    fp2_inv_batch(r, r, COUNT);
    for (size_t i = 0; i < COUNT; i++) {
        fp2_inv(&a[i], &a[i]);
    }
    assert_memory_equal(r, a, sizeof a);
}

static void frobenius_is_the_power_of_p(void **state) {
    (void)state;
    fp12 a, r;
    sample_cyclotomic(&a);
    fp12_one(&r);
    fp12_add(&a, &a, &r);
    ref12 expected = ref_of(&a);
    for (unsigned power = 0; power <= 13; power++) {
        fp12_frobenius(&r, &a, power);
        assert_value(&r, expected);
        if (power == 6) {
            fp12_conj(&r, &a);
            assert_value(&r, expected);
        }
        expected = ref_pow(expected, ref_p);
    }
}

static ref12 line_value(const fp12_line *l) {
    const ref12 y = ref_mul(ref_of(&l->y), w_to_the(TWIST_IS_M ? 3 : 0));
    const ref12 x = ref_mul(ref_of(&l->x), w_to_the(TWIST_IS_M ? 2 : 1));
    return ref_add(ref_add(y, x), ref_mul(ref_of(&l->constant), w_to_the(TWIST_IS_M ? 0 : 3)));
}

static void lines_multiply_as_full_elements(void **state) {
    (void)state;
    for (int i = rounds(200); i > 0; i--) {
        fp12 a, f;
        fp12_line l, m;
        sample(&a);
        sample(&l);
        sample(&m);
        const ref12 once = ref_mul(ref_of(&a), line_value(&l));
        fp12_set_line(&f, &l);
        assert_value(&f, line_value(&l));
        f = a;
        fp12_mul_line(&f, &l);
        assert_value(&f, once);
        f = a;
        fp12_mul_lines(&f, &l, &m);
        assert_value(&f, ref_mul(once, line_value(&m)));
        f = a;
        fp2_one(&l.y);
        fp12_mul_unit_line(&f, &l.x, &l.constant);
        assert_value(&f, ref_mul(ref_of(&a), line_value(&l)));
    }
}

int main(void) {
    reference_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fp2_follows_the_reference),
        cmocka_unit_test(fp6_follows_the_reference),
        cmocka_unit_test(fp12_follows_the_reference),
        cmocka_unit_test(fp2_has_its_special_products),
        cmocka_unit_test(fp2_inverts_in_batches),
        cmocka_unit_test(frobenius_is_the_power_of_p),
        cmocka_unit_test(lines_multiply_as_full_elements),
    };
    return run_on_every_path(tests);
}
