/* The limb kernels of src/arch/kernels.h against GMP, on limbs that provoke carries. */
#include "arch/kernels.h"
#include "support/harness.h"

enum { N = FIELD_LIMBS, WIDE = FIELD_WIDE_LIMBS, ROUNDS = 4000 };

static mpz_t p, radix, radix_inverse, wide_limit, x, y, expected, found;

static void draw(limb *a, size_t count, mpz_t value, const mpz_t limit) {
    awkward_below(value, limit);
    limbs_from_mpz(a, count, value);
}

static void expect_limbs(const limb *r, size_t count) {
    mpz_fdiv_r_2exp(expected, expected, count * LIMB_BITS);
    limbs_to_mpz(found, r, count);
    assert_mpz_equal(found, expected);
}

static void expect_reduced(const limb *r) {
    mpz_mod(expected, expected, p);
    expect_limbs(r, N);
}

static void montgomery_product(mpz_t r, const mpz_t a, const mpz_t b) {
    mpz_mul(r, a, b);
    mpz_mul(r, r, radix_inverse);
}

/* The output is apart, or either input, in turn. */
static limb *output(int round, limb *apart, limb *a, limb *b) {
    return round % 3 == 0 ? apart : round % 3 == 1 ? a : b;
}

static limb small_factor(void) {
    const limb largest = (limb)1 << FIELD_SLACK_BITS;
    const limb choices[] = {0, 1, 3, 12, largest, (limb)random_word() % largest};
    return choices[random_word() % COUNT_OF(choices)];
}

#define FOR_OPERANDS(count, limit)                                                                 \
    limb a[count], b[count], apart[count], *r;                                                     \
    (void)state;                                                                                   \
    for (int i = 0, n = rounds(ROUNDS);                                                            \
         draw(a, count, x, limit), draw(b, count, y, limit), r = output(i, apart, a, b), i < n;    \
         i++)

static void adds(void **state) {
    FOR_OPERANDS(N, p) {
        kernel_add(r, a, b);
        mpz_add(expected, x, y);
        expect_reduced(r);
    }
}

static void subtracts(void **state) {
    FOR_OPERANDS(N, p) {
        kernel_sub(r, a, b);
        mpz_sub(expected, x, y);
        expect_reduced(r);
    }
}

static void multiplies(void **state) {
    FOR_OPERANDS(N, p) {
        kernel_mul(r, a, b);
        montgomery_product(expected, x, y);
        expect_reduced(r);
    }
}

static void squares(void **state) {
    FOR_OPERANDS(N, p) {
        kernel_sqr(r, a);
        montgomery_product(expected, x, x);
        expect_reduced(r);
    }
}

/* Random operands give random sums, which never reach a rare carry. Here a is solved for, so that
 * the result, or the running sum after the first limbs of b, is awkward. */
static void multiplies_to_awkward_sums(void **state) {
    FOR_OPERANDS(N, p) {
        const mp_bitcnt_t bits = (mp_bitcnt_t)(i % 2 == 0 ? N : 1 + i / 2 % N) * LIMB_BITS;
        mpz_fdiv_r_2exp(expected, y, bits);
        if (mpz_invert(expected, expected, p)) {
            awkward_residue(x, p);
            mpz_mul_2exp(x, x, bits);
            mpz_mul(x, x, expected);
            mpz_mod(x, x, p);
            limbs_from_mpz(a, N, x);
            kernel_mul(r, a, b);
            montgomery_product(expected, x, y);
            expect_reduced(r);
        }
    }
}

/* The same for a square, whose a = low + 2^bits high cannot be solved for. But its running sum
 * after the rows of `low` is (low^2 + m p) / 2^bits + low high, or twice that last term where each
 * cross product is taken once, and m depends on `low` alone. So `high` steers the sum's upper
 * limbs. */
static void squares_to_awkward_sums(void **state) {
    mpz_t power, sum;
    mpz_inits(power, sum, NULL);
    FOR_OPERANDS(N, p) {
        const mp_bitcnt_t bits = (mp_bitcnt_t)(1 + i / 2 % N) * LIMB_BITS;
        mpz_ui_pow_ui(power, 2, bits);
        mpz_mod(y, y, power);
        if (mpz_sgn(y) == 0) {
            continue;
        }
        mpz_invert(sum, p, power);
        mpz_mul(x, y, y);
        mpz_mul(sum, sum, x);
        mpz_neg(sum, sum);
        mpz_mod(sum, sum, power);
        mpz_addmul(x, sum, p);
        mpz_fdiv_q_2exp(sum, x, bits);

        awkward_residue(x, p);
        if (random_word() % 2 == 0) { /* just above R, which a modulus with no spare bit allows */
            mpz_fdiv_q_2exp(x, x, LIMB_BITS);
            mpz_add(x, x, radix);
        }
        mpz_sub(x, x, sum);
        mpz_cdiv_q(x, x, y);
        mpz_fdiv_q_2exp(x, x, (mp_bitcnt_t)(i % 2));
        mpz_addmul(y, x, power);
        mpz_mod(x, y, p);
        limbs_from_mpz(a, N, x);
        kernel_sqr(r, a);
        montgomery_product(expected, x, x);
        expect_reduced(r);
    }
    mpz_clears(power, sum, NULL);
}

/* Where p = 3 mod 4, a power gives a root of an awkward result or of its negative. */
static void squares_to_awkward_results(void **state) {
    FOR_OPERANDS(N, p) {
        awkward_residue(x, p);
        mpz_mul(x, x, radix);
        mpz_cdiv_q_2exp(y, p, 2);
        mpz_powm(x, x, y, p);
        limbs_from_mpz(a, N, x);
        kernel_sqr(r, a);
        montgomery_product(expected, x, x);
        expect_reduced(r);
    }
}

static void multiplies_by_small_factors(void **state) {
    FOR_OPERANDS(N, p) {
        const limb k = small_factor();
        if (i % 2 == 0 && k != 0) { /* just beside a multiple of p, where the quotient changes */
            mpz_mul_ui(x, p, (unsigned long)(random_word() % k));
            mpz_fdiv_q_ui(x, x, (unsigned long)k);
            mpz_add_ui(x, x, i % 4 / 2);
            mpz_mod(x, x, p);
            limbs_from_mpz(a, N, x);
        } else if (i % 4 == 1 && k != 0) { /* k a just above an awkward number, to make it carry */
            mpz_mul_ui(y, p, (unsigned long)k);
            awkward_below(x, y);
            mpz_cdiv_q_ui(x, x, (unsigned long)k);
            mpz_mod(x, x, p);
            limbs_from_mpz(a, N, x);
        } else if (k != 0) { /* an awkward result */
            mpz_set_ui(x, (unsigned long)k);
            (void)mpz_invert(x, x, p);
            awkward_residue(y, p);
            mpz_mul(x, x, y);
            mpz_mod(x, x, p);
            limbs_from_mpz(a, N, x);
        }
        kernel_mul_small(r, a, k);
        mpz_mul_ui(expected, x, (unsigned long)k);
        expect_reduced(r);
    }
}

#if FIELD_IS_FP

static void adds_lazily(void **state) {
    FOR_OPERANDS(N, radix) {
        mpz_add(expected, x, y);
        if (mpz_cmp(expected, radix) < 0) {
            kernel_add_lazy(r, a, b);
            expect_limbs(r, N);
        }
    }
}

static void multiplies_wide(void **state) {
    FOR_OPERANDS(N, radix) {
        limb w[WIDE];
        memset(w, 0xa5, sizeof w);
        (void)r;
        kernel_mul_wide(w, a, b);
        mpz_mul(expected, x, y);
        expect_limbs(w, WIDE);
    }
}

#ifdef kernel_sqr_wide
static void squares_wide(void **state) {
    FOR_OPERANDS(N, p) {
        limb w[WIDE];
        memset(w, 0xa5, sizeof w);
        (void)r;
        kernel_sqr_wide(w, a);
        mpz_mul(expected, x, x);
        expect_limbs(w, WIDE);
    }
}
#endif

static void combines_wide_values(void **state) {
    FOR_OPERANDS(WIDE, wide_limit) {
        const limb k = i % 2 == 0 ? small_factor() : (limb)random_word();
        switch (random_word() % 3) {
        case 0:
            kernel_wide_add(r, a, b);
            mpz_add(expected, x, y);
            break;
        case 1:
            kernel_wide_sub(r, a, b);
            mpz_sub(expected, x, y);
            break;
        default:
            kernel_wide_mul_small(r, a, k);
            limbs_to_mpz(y, &k, 1);
            mpz_mul(expected, x, y);
        }
        expect_limbs(r, WIDE);
    }
}

#ifdef kernel_wide_sub_sum
static void combines_three_wide_values(void **state) {
    FOR_OPERANDS(WIDE, wide_limit) {
        if (i % 2 == 0) {
            r = apart;
            draw(r, WIDE, expected, wide_limit);
            kernel_wide_sub_sum(r, a, b);
            mpz_sub(expected, expected, x);
            mpz_sub(expected, expected, y);
        } else {
            kernel_wide_add_xi(r, a, b);
            mpz_mul_si(expected, y, FP2_XI0);
            mpz_add(expected, expected, x);
        }
        expect_limbs(r, WIDE);
    }
}

static void reduces_triples(void **state) {
    mpz_t limit;
    mpz_init(limit);
    mpz_mul_2exp(limit, p, N * LIMB_BITS + FIELD_SLACK_BITS - 2);
    FOR_OPERANDS(WIDE, limit) {
        if (random_word() % 2 == 0) {
            mpz_neg(x, x);
        }
        limbs_from_mpz(a, WIDE, x);
        r = r == a ? apart : r;
        for (long sign = -1; sign <= 1; sign += 2) {
            mpz_mul(expected, x, radix_inverse);
            mpz_mul_ui(expected, expected, 3);
            draw(b, N, y, p);
            if (i % 2 == 0) { /* an awkward result: b is half of what is missing */
                awkward_residue(y, p);
                mpz_sub(y, y, expected);
                mpz_addmul_ui(y, p, (unsigned long)mpz_odd_p(y));
                mpz_divexact_ui(y, y, 2);
                mpz_mul_si(y, y, sign);
                mpz_mod(y, y, p);
                limbs_from_mpz(b, N, y);
            }
            if (sign > 0) {
                kernel_reduce_3w_plus_2a(r, a, b);
                mpz_addmul_ui(expected, y, 2);
            } else {
                kernel_reduce_3w_minus_2a(r, a, b);
                mpz_submul_ui(expected, y, 2);
            }
            expect_reduced(r);
        }
    }
    mpz_clear(limit);
}
#endif

static void reduces(void **state) {
    mpz_t limit;
    mpz_init(limit);
    mpz_mul(limit, p, radix);
    mpz_mul_2exp(limit, limit, FIELD_SLACK_BITS);
    mpz_add_ui(limit, limit, 1);
    FOR_OPERANDS(WIDE, limit) {
        if (i % 4 == 0) { /* (an awkward result + a multiple of p) R */
            awkward_residue(y, p);
            mpz_mul_ui(x, p, (unsigned long)(random_word() % (1UL << FIELD_SLACK_BITS)));
            mpz_add(x, x, y);
            mpz_mul(x, x, radix);
        } else if (i % 4 == 1) { /* an awkward multiple of R, once the bias is added */
            mpz_mul_2exp(y, p, FIELD_SLACK_BITS);
            awkward_below(x, y);
            mpz_sub(x, x, y);
            mpz_mul(x, x, radix);
        }
        if (random_word() % 2 == 0) {
            mpz_neg(x, x);
        }
        limbs_from_mpz(a, WIDE, x);
        r = apart;
        kernel_reduce(r, a);
        mpz_mul(expected, x, radix_inverse);
        expect_reduced(r);
    }
    mpz_clear(limit);
}

#endif

int main(void) {
    static const limb modulus[N] = {FIELD_MODULUS};
    mpz_inits(p, radix, radix_inverse, wide_limit, x, y, expected, found, NULL);
    limbs_to_mpz(p, modulus, N);
    mpz_setbit(radix, (mp_bitcnt_t)N * LIMB_BITS);
    mpz_invert(radix_inverse, radix, p);
    mpz_setbit(wide_limit, (mp_bitcnt_t)WIDE * LIMB_BITS);

    const struct CMUnitTest tests[] = {
        cmocka_unit_test(adds),
        cmocka_unit_test(subtracts),
        cmocka_unit_test(multiplies),
        cmocka_unit_test(squares),
        cmocka_unit_test(multiplies_to_awkward_sums),
        cmocka_unit_test(squares_to_awkward_sums),
        cmocka_unit_test(squares_to_awkward_results),
        cmocka_unit_test(multiplies_by_small_factors),
#if FIELD_IS_FP
        cmocka_unit_test(adds_lazily),
        cmocka_unit_test(multiplies_wide),
#ifdef kernel_sqr_wide
        cmocka_unit_test(squares_wide),
#endif
        cmocka_unit_test(combines_wide_values),
#ifdef kernel_wide_sub_sum
        cmocka_unit_test(combines_three_wide_values),
        cmocka_unit_test(reduces_triples),
#endif
        cmocka_unit_test(reduces),
#endif
    };
    return run_on_every_path(tests);
}
