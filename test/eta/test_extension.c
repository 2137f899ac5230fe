/* F_q^k against the schoolbook product, made from the defining equations alone. */
#include "support.h"

/* The basis is u^i v^j at index i + 2 j: u = s and v = t, or u = sigma and v = rho. */
static void times_u(fqk *a) {
    for (size_t j = 0; j < DEGREE; j += 2) {
        const fq low = a->c[j];
        fq_neg(&a->c[j], &a->c[j + 1]);
        fq_add_multiple(&a->c[j + 1], &low, ETA_P == 2, &a->c[j + 1]); /* s^2 = s + 1 */
    }
}

static void times_v(fqk *a) {
    fqk top = {{a->c[DEGREE - 2], a->c[DEGREE - 1]}};
    memmove(&a->c[2], &a->c[0], (DEGREE - 2) * sizeof(fq));
    fq_add(&a->c[2], &a->c[2], &top.c[0]);
    fq_add(&a->c[3], &a->c[3], &top.c[1]);
    if (ETA_P == 2) {
        times_u(&top); /* t^2 = t + s */
    } else if (ETA_B < 0) {
        fqk_neg(&top, &top); /* rho^3 = rho + b */
    }
    a->c[0] = top.c[0];
    a->c[1] = top.c[1];
}

static fqk schoolbook(const fqk *a, const fqk *b) {
    fqk sum;
    fqk_zero(&sum);
    for (size_t i = 0; i < DEGREE; i++) {
        fqk term;
        for (size_t j = 0; j < DEGREE; j++) {
            fq_mul(&term.c[j], &a->c[i], &b->c[j]);
        }
        if (i % 2 == 1) {
            times_u(&term);
        }
        for (size_t j = 0; j < i / 2; j++) {
            times_v(&term);
        }
        fqk_add(&sum, &sum, &term);
    }
    return sum;
}

static void products(void **state) {
    (void)state;
    const fqk a = random_fqk(), b = random_fqk();
    const fqk product = schoolbook(&a, &b), square = schoolbook(&a, &a);
    fqk left = a, right = b, both = a;
    fqk_mul(&left, &left, &b);
    fqk_mul(&right, &a, &right);
    fqk_mul(&both, &both, &both);
    assert_same(&left, &product);
    assert_same(&right, &product);
    assert_same(&both, &square);
    fqk_add(&both, &a, &b);
    fqk_sub(&both, &both, &b);
    assert_true(fqk_equal(&both, &a) && !fqk_equal(&both, &b));
}

static void inverses(void **state) {
    (void)state;
    fqk one, zero, a = random_fqk(), r;
    fqk_one(&one);
    fqk_zero(&zero);
    for (size_t i = DEGREE; i-- > 0;) {
        r = a;
        fqk_inv(&r, &r);
        fqk_mul(&r, &r, &a);
        assert_same(&r, &one);
        fq_zero(&a.c[i]);
    }
    fqk_inv(&r, &zero);
    assert_same(&r, &zero);
}

static void frobenius_maps(void **state) {
    (void)state;
    const bilin_bn p = small_integer(ETA_P);
    const fqk a = random_fqk();
    fqk expected = a, r;
    for (size_t count = 0; count <= DEGREE; count++) {
        fqk_frobenius(&r, &a, count);
        assert_same(&r, &expected);
        plain_power(&expected, &expected, &p);
    }
    expected = a;
    for (size_t count = 0; count < (size_t)ETA_M * DEGREE / 2; count++) {
        fqk_frobenius(&expected, &expected, 1);
    }
    fqk_conj(&r, &a);
    assert_same(&r, &expected);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(products), cmocka_unit_test(inverses),
                                       cmocka_unit_test(frobenius_maps)};
    return run_with_each_multiplier(tests, COUNT_OF(tests));
}
