/* The fused Fp2 kernels that the back end has, against GMP, on limbs that provoke carries. */
#include "arch/kernels.h"
#include "curve.h"
#include "support/harness.h"

enum { N = FIELD_LIMBS, WIDE = FIELD_WIDE_LIMBS, ROUNDS = 3000 };

typedef enum {
    NONE,
    REDUCED,
    LAZY,     /* below FP2_LAZY_BOUND p */
    HALF,     /* below R/2, so that a sum fits */
    EXACT,    /* wide, and any value modulo its width */
    PRODUCT,  /* wide: any representative within FP2_PRODUCT_BOUND p^2 */
    REDUCIBLE /* wide, and within a quarter of what kernel_reduce takes */
} kind;

typedef struct {
    mpz_t c[2];
} element;

/* The kernel computes r = (keep r + j a + k b + xi_a xi a + xi_b xi b), or a b where all of those
 * are 0. A reduced result has been divided by R if it comes from a product or from a wide a. */
typedef struct {
    const char *name;
    void (*run)(limb *r, const limb *a, const limb *b);
    kind r, a, b;
    long keep, j, k, xi_a, xi_b;
} kernel;

static mpz_t p, radix, radix_inverse, limit, t;
static element old, x, y, expected;

static size_t width(kind k) {
    return k >= EXACT ? WIDE : N;
}

static void draw_value(mpz_t value, kind k) {
    mpz_set(limit, p);
    if (k == LAZY) {
        mpz_mul_ui(limit, p, FP2_LAZY_BOUND);
    } else if (k == HALF || k == EXACT) {
        mpz_ui_pow_ui(limit, 2, width(k) * LIMB_BITS - (k == HALF));
    } else if (k == REDUCIBLE) {
        mpz_mul_2exp(limit, p, N * LIMB_BITS + FIELD_SLACK_BITS - 2);
    }
    awkward_below(value, limit);
    if (k == REDUCIBLE && random_word() % 2 == 0) { /* (an awkward result + a multiple of p) R */
        const unsigned long multiples = random_word() % 2 == 0 ? 2 : 1UL << (FIELD_SLACK_BITS - 2);
        awkward_residue(value, p);
        mpz_addmul_ui(value, p, (unsigned long)(random_word() % multiples));
        mpz_mul(value, value, radix);
    }
    if (k == REDUCIBLE && random_word() % 2 == 0) {
        mpz_neg(value, value);
    }
}

static void draw(limb *limbs, element *value, kind k) {
    for (size_t i = 0; i < 2; i++) {
        draw_value(value->c[i], k);
        limbs_from_mpz(limbs + i * width(k), width(k), value->c[i]);
    }
}

static void add_multiple(mpz_t r, const mpz_t a, long k) {
    mpz_mul_si(t, a, k);
    mpz_add(r, r, t);
}

/* expected += (k + xi_k xi) a */
static void add_term(const element *a, long k, long xi_k) {
    add_multiple(expected.c[0], a->c[0], k + xi_k * FP2_XI0);
    add_multiple(expected.c[0], a->c[1], xi_k * FP2_XI1 * FP2_BETA);
    add_multiple(expected.c[1], a->c[0], xi_k * FP2_XI1);
    add_multiple(expected.c[1], a->c[1], k + xi_k * FP2_XI0);
}

static void compute_expected(const kernel *k) {
    const bool is_product = k->j == 0 && k->xi_a == 0;
    mpz_set_ui(expected.c[0], 0);
    mpz_set_ui(expected.c[1], 0);
    if (is_product) {
        const element *other = k->b == NONE ? &x : &y;
        mpz_mul(expected.c[0], x.c[1], other->c[1]);
        mpz_mul_si(expected.c[0], expected.c[0], FP2_BETA);
        mpz_addmul(expected.c[0], x.c[0], other->c[0]);
        mpz_addmul(expected.c[1], x.c[0], other->c[1]);
        mpz_addmul(expected.c[1], x.c[1], other->c[0]);
    }
    add_term(&x, k->j, k->xi_a);
    for (int i = 0; i < 2 && k->r == REDUCED && (is_product || k->a == REDUCIBLE); i++) {
        mpz_mul(expected.c[i], expected.c[i], radix_inverse);
    }
    add_term(&y, k->k, k->xi_b);
    add_term(&old, k->keep, 0);
}

/* The wide w may be any representative that is no larger than so many products. */
static void check_residue(const limb *w, unsigned long products, mpz_t wanted) {
    limbs_to_mpz(t, w, WIDE);
    if ((signed_limb)w[WIDE - 1] < 0) {
        mpz_ui_pow_ui(limit, 2, (unsigned long)WIDE * LIMB_BITS);
        mpz_sub(t, t, limit);
    }
    mpz_mul(limit, p, p);
    mpz_mul_ui(limit, limit, products * FP2_PRODUCT_BOUND);
    assert_true(mpz_cmpabs(t, limit) <= 0);
    mpz_mod(t, t, p);
    mpz_mod(wanted, wanted, p);
    assert_mpz_equal(t, wanted);
}

static void check_coefficient(const limb *r, kind k, mpz_t wanted) {
    if (k == PRODUCT) {
        check_residue(r, 1, wanted);
        return;
    }
    limbs_to_mpz(t, r, width(k));
    mpz_ui_pow_ui(limit, 2, width(k) * LIMB_BITS);
    mpz_mod(wanted, wanted, k == REDUCED ? p : limit);
    assert_mpz_equal(t, wanted);
}

/* Changes b, which the kernel adds k->k times, so that the result is awkward. */
static void aim_at_awkward_result(limb *b, const kernel *k) {
    compute_expected(k);
    for (size_t i = 0; i < 2; i++) {
        awkward_residue(t, p);
        mpz_sub(t, t, expected.c[i]);
        mpz_set_si(limit, k->k);
        mpz_invert(limit, limit, p);
        mpz_addmul(y.c[i], t, limit);
        mpz_mod(y.c[i], y.c[i], p);
        limbs_from_mpz(b + i * N, N, y.c[i]);
    }
}

/* Changes a, so that the limbs from which the quotient's multiple of p is taken are awkward. */
static void aim_at_awkward_sum(limb *a, const kernel *k) {
    for (size_t i = 0; i < 2; i++) {
        mpz_mul_2exp(limit, p, FIELD_SLACK_BITS - 3);
        awkward_below(x.c[i], limit);
        mpz_mul_2exp(t, p, FIELD_SLACK_BITS);
        mpz_mod(t, t, radix);
        mpz_fdiv_r(t, t, limit); /* no change, unless p is far below R */
        mpz_sub(x.c[i], x.c[i], t);
        add_multiple(x.c[i], y.c[i], -k->k);
        mpz_fdiv_q_ui(x.c[i], x.c[i], (unsigned long)k->j);
        mpz_mul(x.c[i], x.c[i], radix);
        limbs_from_mpz(a + i * WIDE, WIDE, x.c[i]);
    }
}

/* Whether the output may be this input. A product with xi that is wide may not overwrite it. */
static bool may_overlap(const kernel *k, kind input, long xi_factor) {
    return input != NONE && width(input) == width(k->r) && k->keep == 0 &&
           (k->r != EXACT || xi_factor == 0);
}

static void agrees_with_gmp(void **state) {
    const kernel *k = *state;
    for (int i = 0, n = rounds(ROUNDS); i < n; i++) {
        limb a[2 * WIDE], b[2 * WIDE], apart[2 * WIDE];
        draw(a, &x, k->a);
        draw(b, &y, k->b);
        draw(apart, &old, EXACT);
        if (k->a == REDUCIBLE && i % 4 == 1) {
            aim_at_awkward_sum(a, k);
        } else if (k->a == REDUCIBLE && k->b == REDUCED && i % 2 == 0) {
            aim_at_awkward_result(b, k);
        }
        limb *r = apart;
        if (i % 3 == 1 && may_overlap(k, k->a, k->xi_a)) {
            r = a;
        } else if (i % 3 == 2 && may_overlap(k, k->b, k->xi_b)) {
            r = b;
        }
        k->run(r, a, b);
        compute_expected(k);
        check_coefficient(r, k->r, expected.c[0]);
        check_coefficient(r + width(k->r), k->r, expected.c[1]);
    }
}

#ifdef kernel_fp2_mul_xi
/* Here a is solved for, as y / xi, so that the result y is awkward or a little below p. */
static void multiplies_by_xi_to_awkward_results(void **state) {
    (void)state;
    mpz_t norm_inverse;
    mpz_init_set_si(norm_inverse, (long)FP2_XI0 * FP2_XI0 - (long)FP2_BETA * FP2_XI1 * FP2_XI1);
    mpz_invert(norm_inverse, norm_inverse, p);
    for (int i = 0, n = rounds(ROUNDS); i < n; i++) {
        limb a[2 * N], r[2 * N];
        for (size_t j = 0; j < 2; j++) {
            awkward_residue(y.c[j], p);
            if (i % 4 == 0) {
                mpz_fdiv_r_2exp(t, y.c[j], (mp_bitcnt_t)(random_word() % N) * LIMB_BITS);
                mpz_sub(y.c[j], p, t);
            }
            mpz_set_ui(expected.c[j], 0);
        }
        add_term(&y, 2L * FP2_XI0, -1); /* the conjugate of xi */
        for (size_t j = 0; j < 2; j++) {
            mpz_mul(t, expected.c[j], norm_inverse);
            mpz_mod(t, t, p);
            limbs_from_mpz(a + j * N, N, t);
        }
        kernel_fp2_mul_xi(r, a);
        check_coefficient(r, REDUCED, y.c[0]);
        check_coefficient(r + N, REDUCED, y.c[1]);
    }
    mpz_clear(norm_inverse);
}
#endif

#ifdef kernel_fp4_sqr_wide
/* For a large beta, the square of s = x + y has the factor s0 + beta (2p - s1). Changes x0, so that
 * the factor's lower limbs are the awkward ones that x0 had. */
static void aim_at_awkward_factor(limb *a) {
    mpz_sub(x.c[0], x.c[0], y.c[0]);
    add_multiple(x.c[0], p, -2L * FP2_BETA);
    add_multiple(x.c[0], x.c[1], FP2_BETA);
    add_multiple(x.c[0], y.c[1], FP2_BETA);
    mpz_fdiv_r_2exp(x.c[0], x.c[0], (mp_bitcnt_t)(N - 1) * LIMB_BITS);
    limbs_from_mpz(a, N, x.c[0]);
}

/* The square of x + y t is (x^2 + xi y^2) + 2xy t. */
static void squares_in_fp4(void **state) {
    static const kernel square = {.r = PRODUCT, .b = NONE}, product = {.r = PRODUCT, .b = REDUCED};
    (void)state;
    for (int i = 0, n = rounds(ROUNDS); i < n; i++) {
        limb a[4 * N], w[2][2 * WIDE];
        memset(w, 0xa5, sizeof w);
        draw(a, &x, REDUCED);
        draw(a + 2 * N, &y, REDUCED);
        if (i % 4 == 0) {
            aim_at_awkward_factor(a);
        }
        kernel_fp4_sqr_wide(w[0], w[1], a);
        compute_expected(&product);
        for (size_t j = 0; j < 2; j++) {
            mpz_mul_2exp(expected.c[j], expected.c[j], 1);
            check_residue(w[1] + j * WIDE, 3, expected.c[j]);
            mpz_swap(x.c[j], y.c[j]);
        }
        compute_expected(&square);
        for (size_t j = 0; j < 2; j++) {
            mpz_swap(old.c[j], expected.c[j]);
            mpz_swap(x.c[j], y.c[j]);
        }
        compute_expected(&square);
        add_term(&old, 0, 1);
        for (size_t j = 0; j < 2; j++) {
            check_residue(w[0] + j * WIDE, 1 + FP2_XI_GROWTH, expected.c[j]);
        }
    }
}
#endif

#define APPLY(function, arguments) function arguments
#define KERNEL(name, arguments, ...)                                                               \
    static void run_##name(limb *r, const limb *a, const limb *b) {                                \
        (void)b;                                                                                   \
        APPLY(kernel_fp2_##name, arguments);                                                       \
    }
#include "fused_kernels.inc"
#undef KERNEL

static kernel kernels[] = {
#define KERNEL(name, arguments, ...) {"kernel_fp2_" #name, run_##name, __VA_ARGS__},
#include "fused_kernels.inc"
    {0}};

int main(void) {
    static const limb modulus[N] = {FIELD_MODULUS};
    mpz_inits(p, radix, radix_inverse, limit, t, old.c[0], old.c[1], x.c[0], x.c[1], y.c[0], y.c[1],
              expected.c[0], expected.c[1], NULL);
    limbs_to_mpz(p, modulus, N);
    mpz_setbit(radix, (mp_bitcnt_t)N * LIMB_BITS);
    mpz_invert(radix_inverse, radix, p);

    struct CMUnitTest tests[COUNT_OF(kernels) + 1];
    size_t count = 0;
#ifdef kernel_fp4_sqr_wide
    tests[count++] = (struct CMUnitTest)cmocka_unit_test(squares_in_fp4);
#endif
    for (kernel *k = kernels; k->name != NULL; k++) {
        tests[count++] = (struct CMUnitTest){k->name, agrees_with_gmp, NULL, NULL, k};
    }
#ifdef kernel_fp2_mul_xi
    tests[count++] = (struct CMUnitTest)cmocka_unit_test(multiplies_by_xi_to_awkward_results);
#endif
    return run_tests_on_every_path(tests, count);
}
