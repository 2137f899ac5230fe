/* The pairing against its definition, and all the ways to compute it against each other. */
#include "support.h"

static ep p, q;
static gt expected; /* e(p, q), by the definition */

static fqk embed(const fq *a) {
    return (fqk){{*a}};
}

/* psi(x, y) = (x + s + 1, y + s x + t), or (rho - x, y sigma). */
static void distort(fqk *x, fqk *y, const ep *a) {
    fqk_zero(x);
    fqk_zero(y);
#if ETA_P == 2
    fq_add_int(&x->c[0], &a->x, 1);
    fq_one(&x->c[1]);
    y->c[0] = a->y;
    y->c[1] = a->x;
    fq_one(&y->c[2]);
#else
    fq_neg(&x->c[0], &a->x);
    fq_one(&x->c[2]);
    y->c[1] = a->y;
#endif
}

/* Multiplies f by the line through t and a at (x, y), and adds a to t. Vertical lines, and factors
 * of a line from F_q, vanish in the final exponentiation. */
static void miller_step(fqk *f, ep *t, const ep *a, const fqk *x, const fqk *y) {
    fq rise, run;
    fq_sub(&rise, &a->y, &t->y);
    fq_sub(&run, &a->x, &t->x);
    if (ep_equal(t, a)) {
        /* (3 x^2 - 1)/(2 y + a3) */
        fq_sqr(&rise, &t->x);
        fq_add_multiple(&rise, &run, 3, &rise);
        fq_add_int(&rise, &rise, -1);
        fq_add_multiple(&run, &run, 2, &t->y);
        fq_add_int(&run, &run, CURVE_A3);
    }
    fqk dx = embed(&t->x), dy = embed(&t->y);
    const fqk by_dx = embed(&rise), by_dy = embed(&run);
    fqk_sub(&dx, x, &dx);
    fqk_sub(&dy, y, &dy);
    fqk_mul(&dx, &dx, &by_dx);
    fqk_mul(&dy, &dy, &by_dy);
    fqk_sub(&dy, &dy, &dx);
    fqk_mul(f, f, &dy);
    ep_add(t, t, a);
}

/* r = f^((q^k - 1)/l), with the digits of that exponent in base p from a long division. */
static void plain_final_exponentiation(fqk *r, const fqk *f, const bilin_bn *order) {
    const bilin_bn base = small_integer(ETA_P);
    bilin_bn rest = small_integer(1);
    fqk_one(r);
    for (size_t i = 0; i < (size_t)DEGREE * ETA_M; i++) {
        fqk_frobenius(r, r, 1);
        assert_ok(bilin_bn_mul(&rest, &rest, &base));
        while (bilin_bn_compare(&rest, order) >= 0) {
            assert_ok(bilin_bn_sub(&rest, &rest, order));
            fqk_mul(r, r, f);
        }
    }
    assert_int_equal(bilin_bn_bit_length(&rest), 1); /* q^k = 1 mod l */
}

/* Miller's algorithm over the bits of l, which uses none of the eta_T formulas. */
static void tate_pairing(gt *r, const ep *first, const ep *second) {
    bilin_bn order;
    fqk f, x, y;
    ep t = *first;
    ep_order(&order);
    fqk_one(&f);
    distort(&x, &y, second);
    for (size_t i = bilin_bn_bit_length(&order) - 1; i-- > 0;) {
        fqk_mul(&f, &f, &f);
        miller_step(&f, &t, &t, &x, &y);
        if (bilin_bn_bit(&order, i)) {
            miller_step(&f, &t, first, &x, &y);
        }
    }
    assert_true(ep_is_identity(&t));
    plain_final_exponentiation(&r->value, &f, &order);
}

static void is_the_tate_pairing(void **state) {
    (void)state;
    gt r;
    pp_map(&r, &p, &q);
    assert_same(&r, &expected);
    pp_map(&r, &q, &p);
    assert_same(&r, &expected);
    assert_false(gt_is_one(&r));
}

static void is_bilinear(void **state) {
    (void)state;
    const bilin_bn k = random_integer(ETA_BYTES);
    ep multiple;
    gt left, right;
    ep_mul(&multiple, &p, &k);
    pp_map(&left, &multiple, &q);
    gt_pow(&right, &expected, &k);
    assert_same(&left, &right);
}

static void thread_counts_agree(void **state) {
    (void)state;
    static const unsigned counts[] = {0, 2, 3, 8, 31, 256, ~0U};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        gt r;
        pp_product_threads(&r, &p, &q, 1, counts[i]);
        assert_same(&r, &expected);
    }
}

static void products(void **state) {
    (void)state;
    ep first[4] = {p, p, p, p}, second[4] = {q, q, q, q};
    gt r, square;
    memset(&r, 0xff, sizeof r);
    pp_product(&r, NULL, NULL, 0);
    assert_true(gt_is_one(&r));

    ep_identity(&first[0]);
    ep_identity(&second[1]);
    memset(&r, 0xff, sizeof r);
    pp_product(&r, first, second, 2);
    assert_true(gt_is_one(&r));

    gt_mul(&square, &expected, &expected);
    pp_product_threads(&r, first, second, 4, 3);
    assert_same(&r, &square);

    ep_neg(&first[3], &p);
    pp_product(&r, first, second, 4);
    assert_true(gt_is_one(&r));
}

static void prepared_points(void **state) {
    (void)state;
    static pp_prepared prepared;
    ep identity;
    gt r;
    ep_identity(&identity);
    pp_prepare(&prepared, &q);
    pp_map_prepared(&r, &identity, &prepared);
    assert_true(gt_is_one(&r));
    pp_map_prepared(&r, &p, &prepared);
    assert_same(&r, &expected);
    pp_prepare(&prepared, &identity);
    pp_map_prepared(&r, &p, &prepared);
    assert_true(gt_is_one(&r));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(is_the_tate_pairing), cmocka_unit_test(is_bilinear),
        cmocka_unit_test(thread_counts_agree), cmocka_unit_test(products),
        cmocka_unit_test(prepared_points)};
    p = random_point();
    q = random_point();
    tate_pairing(&expected, &p, &q);
    return run_with_each_multiplier(tests, COUNT_OF(tests));
}
