/* Square roots in Fp2, judged by squaring them. */
#include "fp2/root.h"
#include "fp2/small.h"
#include "prime/support/sample.h"

/* The method branches, by masks, on elements with a zero coefficient. */
static void draw(fp2 *a, int round) {
    sample_awkward(a);
    if (round % 4 < 2) {
        fp_zero(&a->c[round % 4]);
    }
}

static void squares_and_their_multiples_by_xi(void **state) {
    (void)state;
    for (int round = 0; round < rounds(60); round++) {
        fp2 x, a, r;
        draw(&x, round);
        if (round == 0) {
            fp2_zero(&x);
        }
        fp2_sqr(&a, &x);
        const bool odd = fp_sgn0(&x.c[fp_is_zero(&x.c[0])]);
        assert_int_equal(fp2_sgn0(&x), odd);
        if (odd) {
            fp2_neg(&x, &x);
        }
        r = a;
        assert_true(fp2_is_square(&a));
        assert_int_equal(fp2_sqrt(&r, &r), BILIN_OK);
        assert_true(fp2_equal(&r, &x));
        if (!fp2_is_zero(&a)) {
            fp2_mul_xi(&a, &a);
            assert_false(fp2_is_square(&a));
            assert_int_equal(fp2_sqrt(&r, &a), BILIN_ERROR_NOT_SQUARE);
            assert_true(fp2_equal(&r, &x));
        }
    }
}

static void roots_of_ratios(void **state) {
    (void)state;
    for (int round = 0; round < rounds(64); round++) {
        fp2 u, v, r;
        draw(&u, round);
        draw(&v, round / 4);
        if (fp2_is_zero(&v)) {
            continue;
        }
        bool is_square = false;
        fp2_sqrt_ratios(&r, &is_square, &u, &v, 1);
        if (!is_square) {
            assert_false(fp2_is_zero(&u));
            fp2_mul_xi(&u, &u);
        }
        fp2_sqr(&r, &r);
        fp2_mul(&r, &r, &v);
        assert_true(fp2_equal(&r, &u));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(squares_and_their_multiples_by_xi),
        cmocka_unit_test(roots_of_ratios),
    };
    return run_on_every_path(tests);
}
