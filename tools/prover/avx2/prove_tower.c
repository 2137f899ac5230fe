/* Proves that the tower and the Miller steps compute exactly, for this curve and every input.
 *
 * The engine's own sources are compiled here over intervals. Every operation gets the worst reduced
 * inputs; the intervals report any step that could round where it must not; and every result must
 * be reduced again. By induction, any sequence of operations is exact. */
#include "bounds.h"

#include "engine/avx2/traits.h"

#include "engine/avx2/root.c"
#include "engine/avx2/tower.c"

static engine_target f, g;
static engine_point t;
static engine_affine q;
static engine_argument p;
static engine_line l, m;

/* A line's constant term is a difference of two reduced values. */
enum { LINE_CONSTANT_BOUND = 2 };

static void scale(lanes *a, size_t count, double factor) {
    for (size_t j = 0; j < count; j++) {
        a[j] = lanes_mul(a[j], lanes_all(factor));
    }
}

static void any_line(engine_line *r) {
    any_reduced(&r->yx, 1);
    any_reduced(&r->constant, 1);
    scale(r->constant.limb, QUAD_LIMBS, LINE_CONSTANT_BOUND);
}

static void worst_inputs(void) {
    interval_reset();
    any_reduced(f.c, 3);
    any_reduced(g.c, 3);
    any_reduced(&t.xz, 1);
    any_reduced(&t.y, 1);
    any_reduced(&q.xy, 1);
    any_reduced(&p.yx, 1);
    any_line(&l);
    any_line(&m);
}

static void check_outputs(const char *call) {
    require_within(f.c, 3, 1);
    require_within(&t.xz, 1, 1);
    require_within(&t.y, 1, 1);
    require_within(&q.xy, 1, 1);
    require_within(&p.yx, 1, 1);
    require_within(&l.yx, 1, 1);
    require_within(&l.constant, 1, LINE_CONSTANT_BOUND);
    conclude(call, interval_fault());
}

/* What comes from the scalar form is any digits, whatever is passed. */
static const fp12 scalar;
static const fp2 *const scalar_fp2 = &scalar.c[0].c[0];
static const fp *const scalar_fp = &scalar.c[0].c[0].c[0];

static void fp12_is_exact(void) {
    fp12 stored;
    PROVE(engine_load(&f, &scalar));
    PROVE(engine_store(&stored, &f));
    PROVE(engine_select(&f, (engine_target[]){f, g}, 2, 0));
    PROVE(engine_mul(&f, &f, &g));
    PROVE(engine_sqr(&f, &f));
    PROVE(engine_conj(&f, &f));
    PROVE(engine_inv(&f, &f));
    for (unsigned power = 1; power <= 3; power++) {
        PROVE(engine_frobenius(&f, &f, power));
    }
}

static void decompress_two(void) {
    engine_target both[2] = {f, g};
    engine_decompress(both, 2);
    require_within(both[1].c, 3, 1);
    f = both[0];
}

static void cyclotomic_is_exact(void) {
    PROVE(engine_sqr_cyclotomic(&f, &f));
    PROVE(engine_sqr_compressed(&f, &f, 1));
    PROVE(decompress_two());

    /* A longer batch repeats these. */
    PROVE(fp4_mul(&f.c[0], &f.c[0], &g.c[0]));
    PROVE(restore_a(&f, &g.c[0]));
}

static void steps_are_exact(void) {
    PROVE(engine_load_argument(&p, scalar_fp, scalar_fp));
    PROVE(engine_load_prepared_argument(&p, scalar_fp, scalar_fp));
    PROVE(engine_load_affine(&q, scalar_fp2, scalar_fp2));
    PROVE(engine_start(&t, &q));
    PROVE(engine_double_step(&l, &t, &p));
    PROVE(engine_add_step(&l, &t, &q, false, &p));
    PROVE(engine_add_step(&l, &t, &q, true, &p));
}

static void lines_are_exact(void) {
    PROVE(engine_set_line(&f, &l));
    PROVE(engine_mul_line(&f, &l));
    PROVE(engine_mul_lines(&f, &l, &m));
    PROVE(engine_mul_prepared(&f, scalar_fp2, scalar_fp2, &p));
}

static void roots_are_exact(void) {
#if FP2_HAS_ROOT_POWER
    PROVE(multiply_halves(&f.c[0], &f.c[0], &g.c[0]));
    PROVE(square_halves(&f.c[0], &f.c[0]));
#endif
}

void prove(void) {
    fp12_is_exact();
    cyclotomic_is_exact();
    steps_are_exact();
    lines_are_exact();
    roots_are_exact();
}

void plant_faults(void) {
    const double room = 0x1p53 / QUAD_RADIX;
    quad_wide product;

    /* A factor so long that the accumulators lose their last place. */
    worst_inputs();
    scale(g.c[0].limb, QUAD_LIMBS, room / 4);
    expect_fault(interval_fault(), NULL);
    quad_mul(&f.c[0], &f.c[0], &g.c[0]);
    expect_fault(interval_fault(), "a result that must be exact could be rounded");

    /* A column that is no longer an exact double. */
    worst_inputs();
    quad_mul_wide(&product, &f.c[0], &g.c[0]);
    expect_fault(interval_fault(), NULL);
    scale(product.column, QUAD_COLUMNS, room + 1);
    expect_fault(interval_fault(), "a result that must be exact could be rounded");

    /* A sum that is passed on without its reduction. */
    worst_inputs();
    f.c[0].limb[0] = lanes_add(f.c[0].limb[0], g.c[0].limb[0]);
    require_within(f.c, 3, 1);
    expect_fault(interval_fault(), "a limb could be too large");

    /* A limb that is just past its bound, which the next operation would not be proved for. */
    worst_inputs();
    f.c[0].limb[0] = lanes_add(f.c[0].limb[0], lanes_all(1));
    require_within(f.c, 3, 1);
    expect_fault(interval_fault(), "a limb could be too large");

    /* A value that is stored without being brought below p. */
    fp digits;
    worst_inputs();
    quad_to_digits(&digits, &digits, &digits, &digits, &f.c[0]);
    expect_fault(interval_fault(), "a stored value could pass p");
}
