/* Many separate multiples, against loops of single calls; and sums, against the textbook. */
#include "group/many.h"

#include <stdlib.h>

#include "group/zeros.h"
#include "prime/support/scalars.h"

static mpz_t k, total;

/* ---- Separate multiples ---- */

static point bases[LONGEST];
static fr scalars[LONGEST];
static point single[LONGEST];

/* Of up to `bits` bits; or if that is 0, of any length and with the corners of the split. */
static void choose_terms(unsigned long bits) {
    for (unsigned i = 0; i < LONGEST; i++) {
        random_below(k, ref_r);
        if (bits > 0) {
            mpz_fdiv_r_2exp(k, k, bits);
            mpz_setbit(k, i % 3 == 0 ? bits - 1 : 0);
        } else if (i % 3 == 0) {
            corner_scalar(k, !GROUP_IS_G1, i / 3);
        }
        if (i == 4 || i == 10 || (i == 13 && bits == 0)) {
            mpz_set_si(k, i == 4 ? 0 : i == 10 ? 1 : -1);
        }
        scalars[i] = fr_of(k);
        bases[i] = i == 9 ? (point){0} : point_of(members[i]);
        point_mul(&single[i], &bases[i], &scalars[i]);
    }
}

typedef void each_function(point *r, const point *p, const fr *k, size_t count, unsigned threads);

/* The last `count` terms, so that each comes to every lane. Odd counts work in place. */
static void expect_each(each_function *function, size_t count) {
    const size_t first = LONGEST - count;
    point r[LONGEST + 1];
    memset(r, FILLER, sizeof r);
    memcpy(r, &bases[first], count % 2 * count * sizeof *r);
    function(r, count % 2 == 1 ? r : &bases[first], &scalars[first], count, threads_at(count));
    assert_same_points(r, &single[first], count);
    assert_untouched(&r[count], sizeof *r);
}

static void multiples_of_each_length(void **state) {
    (void)state;
    choose_terms(0);
    for (size_t count = 0; count <= LONGEST; count++) {
        expect_each(point_mul_each, count);
        expect_each(point_mul_each_vartime, count);
    }
}

static void short_scalars(void **state) {
    (void)state;
    for (unsigned long bits = 1; bits < FR_BITS - 1; bits += bits < 5 ? 1 : bits / 3 + 10) {
        choose_terms(bits);
        expect_each(point_mul_each_vartime, LONGEST);
    }
    memset(scalars, 0, sizeof scalars);
    memset(single, 0, sizeof single);
    expect_each(point_mul_each_vartime, LONGEST);
}

/* With one long scalar in each block, the others take the Jacobian formulas too. Their last
 * addition fails if the scalar is 0 or twice an entry of the comb, as 2 + 2 lambda is in G1. */
static void scalars_that_the_shorter_formulas_miss(void **state) {
    (void)state;
    choose_terms(0);
    for (long a = -6; a <= 6; a += 2) {
        for (size_t i = 0; i < LONGEST; i++) {
            if (i % 4 != 3) {
                eigenvalue(k, GROUP_PARTS);
                mpz_mul_si(k, k, 2 * (long)(i % 7) - 6);
                mpz_set_si(total, a);
                mpz_add(k, k, total);
                scalars[i] = fr_of(k);
                point_mul(&single[i], &bases[i], &scalars[i]);
            }
        }
        expect_each(point_mul_each_vartime, LONGEST);
    }
}

static void multiples_of_one_base(void **state) {
    (void)state;
    static point_table table;
    point r[LONGEST + 1];
    choose_terms(0);
    point_table_init(&table, bases);
    for (size_t i = 0; i < LONGEST; i++) {
        point_mul(&single[i], bases, &scalars[i]);
    }
    for (size_t count = 0; count <= LONGEST; count++) {
        memset(r, FILLER, sizeof r);
        point_mul_table_each(r, &table, &scalars[LONGEST - count], count, threads_at(count));
        assert_same_points(r, &single[LONGEST - count], count);
        assert_untouched(&r[count], sizeof *r);
    }
    memset(&table, 0, sizeof table);
    memset(single, 0, sizeof single);
    point_mul_table_each(r, &table, scalars, LONGEST, 1);
    assert_same_points(r, single, LONGEST);
}

static void a_failure_stays_one(void **state) {
    (void)state;
    if (!CURVE_HAS_EVEN_ORDER) {
        return;
    }
    static point_table table;
    point r[LONGEST];
    choose_terms(0);
    for (size_t i = 0; i < BLOCK + 1; i++) {
        const point kept = bases[i];
        point_mark_failure(&bases[i], 1);
        (i % 2 == 0 ? point_mul_each : point_mul_each_vartime)(r, bases, scalars, BLOCK + 1, 1);
        assert_true(point_has_failed(&r[i]));
        assert_same_points(r, single, i);
        point_msm(r, bases, scalars, BLOCK + 1);
        assert_true(point_has_failed(r));
        bases[i] = kept;
    }

    point_mark_failure(bases, 1);
    point_neg(&bases[1], bases);
    scalars[1] = scalars[0];
    point_msm(r, bases, scalars, 2);
    assert_true(point_has_failed(r));

    point_table_init(&table, bases);
    point_mul_table_each(r, &table, scalars, BLOCK + 1, 1);
    for (size_t i = 0; i < BLOCK + 1; i++) {
        assert_true(point_has_failed(&r[i]));
    }
}

/* ---- Sums, of known multiples of one point ---- */

enum { MAX_COUNT = 2200, REACH = 1500 };

static affine_point multiples[2 * REACH + 1]; /* from -REACH on */
static affine_point points[MAX_COUNT];
static uint32_t indices[MAX_COUNT];

static void find_multiples(void) {
    textbook_point p = infinity;
    for (size_t i = 0; i <= REACH; i++, p = textbook_add(p, members[0])) {
        multiples[REACH + i] = affine_of(p);
        multiples[REACH - i] = affine_of(textbook_neg(p));
    }
}

/* Logarithms up to `reach`: the smaller it is, the more sums double and cancel. */
static void choose_points(size_t count, uint32_t reach) {
    for (size_t i = 0; i < count; i++) {
        indices[i] = REACH - reach + (uint32_t)(random_word() % (2 * reach + 1));
        points[i] = multiples[indices[i]];
    }
}

static void expect_sums(size_t count, unsigned threads) {
    long logarithm = 0;
    for (size_t i = 0; i < count; i++) {
        logarithm += (long)indices[i] - REACH;
    }
    mpz_set_si(total, logarithm);
    const textbook_point expected = textbook_mul(members[0], total);
    point r[3];
    point_sum(&r[0], count > 0 ? points : NULL, count, threads);
    point_sum_vartime(&r[1], count > 0 ? points : NULL, count, threads);
    assert_int_equal(point_sum_indexed_vartime(&r[2], multiples, COUNT_OF(multiples),
                                               count > 0 ? indices : NULL, count, threads),
                     BILIN_OK);
    for (size_t i = 0; i < COUNT_OF(r); i++) {
        assert_point(&r[i], expected);
    }
}

static void sums_of_each_length(void **state) {
    (void)state;
    for (size_t count = 0; count < MAX_COUNT; count += count < 70 ? 1 : count / 2 + 1) {
        choose_points(count, REACH);
        expect_sums(count, 1);
        choose_points(count, (uint32_t)count % 4);
        expect_sums(count, 1);
    }
    choose_points(MAX_COUNT, 40);
    expect_sums(MAX_COUNT, 3);
}

static void sums_that_only_double_or_only_cancel(void **state) {
    (void)state;
    enum { COUNT = 600 };
    for (size_t period = 1; period <= COUNT; period *= COUNT / 2) {
        for (size_t count = COUNT - 1; count <= COUNT; count++) {
            for (size_t i = 0; i < count; i++) {
                indices[i] = i / period % 2 == 0 ? REACH + 1 : REACH - 1;
                points[i] = multiples[indices[i]];
            }
            expect_sums(count, 1);
            expect_sums(count / 2, 1);
        }
    }
}

/* The complete formulas fail where two points differ by one of order 2. */
static void sums_outside_the_group(void **state) {
    (void)state;
    const unsigned long order = next_small_factor(CURVE_A == 0 ? 1 : 2); /* see is_origin */
    if (order == 0) {
        return;
    }
    const textbook_point small = point_of_order(order);
    textbook_point expected = infinity;
    enum { COUNT = 8 * BLOCK + 3 };
    for (size_t i = 0; i < COUNT; i++) {
        const textbook_point p = i % 3 == 0 ? small : i % 3 == 1 ? infinity : members[i % 2];
        points[i] = affine_of(p);
        expected = textbook_add(expected, p);
    }
    point r;
    point_sum(&r, points, COUNT, 1);
    assert_point(&r, expected);
    point_sum_vartime(&r, points, COUNT, 1);
    assert_point(&r, expected);
}

static void an_index_past_the_end_is_refused(void **state) {
    (void)state;
    point r = point_of(generator);
    choose_points(50, REACH);
    indices[49] = COUNT_OF(multiples);
    assert_int_equal(point_sum_indexed_vartime(&r, multiples, COUNT_OF(multiples), indices, 50, 1),
                     BILIN_ERROR_ARGUMENT);
    assert_point(&r, generator);
}

/* ---- Fixed bases ---- */

enum { GUARD = 64 };

static uint8_t *guarded(size_t size) {
    uint8_t *memory = malloc(size + GUARD);
    assert_non_null(memory);
    return memset(memory, FILLER, size + GUARD);
}

static void free_guarded(uint8_t *memory, size_t size) {
    assert_untouched(memory + size, GUARD);
    free(memory);
}

static void expect_msm(const point_bases *b, size_t count, size_t size, unsigned threads) {
    static fr weights[MAX_COUNT];
    mpz_set_ui(total, 0);
    for (unsigned i = 0; i < count; i++) {
        random_below(k, ref_r);
        if (i % 4 == 1) {
            corner_scalar(k, !GROUP_IS_G1, i / 4);
        }
        weights[i] = fr_of(k);
        mpz_addmul_ui(total, k, indices[i]);
        mpz_submul_ui(total, k, REACH);
    }
    mpz_mod(total, total, ref_r);
    uint8_t *scratch = guarded(size + 1);
    point r;
    assert_int_equal(point_msm_bases_vartime(&r, b, weights, count, scratch + 1, size, threads),
                     BILIN_OK);
    assert_point(&r, textbook_mul(members[0], total));
    free_guarded(scratch, size + 1);
}

static void expect_bases(size_t count, size_t size, unsigned threads) {
    uint8_t *memory = guarded(size);
    point_bases b;
    assert_int_equal(point_bases_init_vartime(&b, memory, size, points, count, threads), BILIN_OK);
    const size_t scratch = point_msm_bases_scratch_size(&b, threads);
    expect_msm(&b, count, scratch, threads);
    if (count > LONGEST) {
        expect_msm(&b, count / 2, scratch, threads);
        expect_msm(&b, count, scratch / 2, threads);
    }
    point r;
    assert_int_equal(point_msm_bases_vartime(&r, &b, scalars, count + 1, NULL, 0, 1),
                     BILIN_ERROR_ARGUMENT);
    free_guarded(memory, size);
}

static void fixed_bases_of_each_length(void **state) {
    (void)state;
    for (size_t count = 0; count <= LONGEST; count++) {
        choose_points(count, count % 2 == 0 ? REACH : 2);
        expect_bases(count, point_bases_size(count), threads_at(count));
    }
    expect_msm(&(point_bases){0}, 0, 0, 1);
}

static void fixed_bases_in_any_memory(void **state) {
    (void)state;
    enum { COUNT = 70, LEAST = COUNT * sizeof(affine_point) };
    choose_points(COUNT, 50);
    for (size_t size = LEAST; size < 3 * point_bases_size(COUNT); size *= 3) {
        expect_bases(COUNT, size, size == 9 * LEAST ? 3 : 1);
    }
    point_bases b;
    assert_int_equal(point_bases_init_vartime(&b, multiples, LEAST - 1, points, COUNT, 1),
                     BILIN_ERROR_BUFFER);
}

/* A point of order 2, or of order 4 where that would be the origin. */
static textbook_point point_of_least_even_order(void) {
    textbook_point p = point_of_order(2);
    while (is_origin(p)) {
        p = point_of_power_order(2);
        while (!is_origin(p) && !is_origin(textbook_add(p, p))) {
            p = textbook_add(p, p);
        }
    }
    return p;
}

/* Doubling such a point leads to the identity, which no slot can hold. */
static void a_base_of_even_order_gets_no_table(void **state) {
    (void)state;
    if (!CURVE_HAS_EVEN_ORDER) {
        return;
    }
    const size_t size = point_bases_size(LONGEST);
    uint8_t *memory = guarded(size);
    point_bases b;
    choose_points(LONGEST, REACH);
    points[LONGEST - 1] = affine_of(point_of_least_even_order());
    assert_int_equal(point_bases_init_vartime(&b, memory, size, points, LONGEST, 1), BILIN_OK);
    assert_int_equal(point_msm_bases_scratch_size(&b, 1), point_msm_scratch_size(LONGEST, 1));
    expect_msm(&b, LONGEST - 1, 0, 1);
    free_guarded(memory, size);
}

int main(void) {
    many_init();
    mpz_inits(k, total, NULL);
    find_multiples();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(multiples_of_each_length),
        cmocka_unit_test(short_scalars),
        cmocka_unit_test(scalars_that_the_shorter_formulas_miss),
        cmocka_unit_test(multiples_of_one_base),
        cmocka_unit_test(a_failure_stays_one),
        cmocka_unit_test(sums_of_each_length),
        cmocka_unit_test(sums_that_only_double_or_only_cancel),
        cmocka_unit_test(sums_outside_the_group),
        cmocka_unit_test(an_index_past_the_end_is_refused),
        cmocka_unit_test(fixed_bases_of_each_length),
        cmocka_unit_test(fixed_bases_in_any_memory),
        cmocka_unit_test(a_base_of_even_order_gets_no_table),
    };
    return run_on_every_path(tests);
}
