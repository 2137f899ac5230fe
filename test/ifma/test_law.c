/* The group law in residues, on coordinates at their bounds, against the scalar engine's. */
#include "integers.h"

#include "engine/ifma/law.c"

/* The coordinates need not be those of a point: both engines compute the same polynomials, up to a
 * common factor. */
static void assert_proportional(const element *a, const point *expected) {
    point direct;
    point stored;
    for (size_t i = 0; i < ELEMENT_SIZE; i += COORD_DEGREE) {
        coordinate_of((fp *)&direct + i, &a->c[i], COORD_DEGREE);
    }
    element_store(&stored, a);
    assert_true(point_equal(&direct, expected));
    assert_true(point_equal(&stored, expected));
}

static void sample_extreme(element *r, point *p, int round) {
    do {
        sample_awkward(p);
    } while (coord_is_zero(&p->x) || coord_is_zero(&p->y) || coord_is_zero(&p->z));
    element_load(r, p);
    push_to_extremes(r->c, ELEMENT_SIZE, round);
}

static void the_law_holds_at_the_bounds(void **state) {
    (void)state;
    for (int round = 0; round < 4 + rounds(40); round++) {
        element a, b, r;
        point p, q, expected;
        sample_extreme(&a, &p, round);
        sample_extreme(&b, &q, round);
        assert_proportional(&a, &p);

        element_add(&r, &a, &b);
        point_add(&expected, &p, &q);
        assert_proportional(&r, &expected);

        element_double(&r, &a, 1);
        if (CURVE_A == 0) {
            point_double(&expected, &p);
        } else { /* the scalar doubling differs off the curve */
            point_add(&expected, &p, &p);
        }
        assert_proportional(&r, &expected);

        element_neg(&r, &a);
        point_neg(&expected, &p);
        assert_proportional(&r, &expected);

        element_endomorphism(&r, &a);
        point_endomorphism(&expected, &p);
        assert_proportional(&r, &expected);
    }
}

LANES_END

int main(void) {
    if (!ifma_can_run()) {
        return EXIT_SKIPPED;
    }
    integers_init();
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_law_holds_at_the_bounds)};
    return run_once(tests);
}
