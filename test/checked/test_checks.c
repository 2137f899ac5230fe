/* Planted faults that BILIN_CHECKED must stop. */
#include "prime/support/sample.h"

#define HAS_FP2 (EMBEDDING_DEGREE != 6)
#if HAS_FP2
#include "fp2/wide.h"
#endif

/* Takes the place of the library's, which aborts. */
void bilin_check_failed(const char *condition, const char *file, int line) {
    for (;;) {
        mock_assert(0, condition, file, line);
    }
}

static void an_unreduced_operand_is_stopped(void **state) {
    (void)state;
    const fp p = {{FP_MODULUS}};
    fp r;
    fp_one(&r);
    expect_assert_failure(fp_mul(&r, &r, &p));
}

#if HAS_FP2
/* The values are zero: it is the worst case that is tracked. */
static void a_formula_that_could_overflow_is_stopped(void **state) {
    (void)state;
    fp2 zero;
    fp2_wide w;
    fp2_zero(&zero);
    fp2_sqr_wide(&w, &zero);
    fp2_wide_mul_small(&w, &w, FP2_WIDE_BOUND / FP2_PRODUCT_BOUND);
    expect_assert_failure(fp2_wide_add(&w, &w, &w));
}

static void a_value_beyond_its_bound_is_stopped(void **state) {
    (void)state;
    fp2_wide w;
    memset(&w, 0, sizeof w);
    w.c[1][FIELD_WIDE_LIMBS - 1] = ~(limb)0;
    expect_assert_failure(fp2_wide_set_bound(&w, 1));
}
#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unreduced_operand_is_stopped),
#if HAS_FP2
        cmocka_unit_test(a_formula_that_could_overflow_is_stopped),
        cmocka_unit_test(a_value_beyond_its_bound_is_stopped),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
