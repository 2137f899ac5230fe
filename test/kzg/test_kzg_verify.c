/* The verifiers, on the small setup and on proofs that long division made. */
#include "kzg_test.h"

/* One more than the library takes in a batch. */
enum { MANY_BLOBS = 65, MANY_CELLS = 513 };

static uint8_t blobs[MANY_BLOBS * BLOB], cells[MANY_CELLS * CELL];
static uint8_t commitments[MANY_CELLS * POINT], proofs[MANY_CELLS * POINT];
static uint64_t indices[MANY_CELLS];

/* 1 or 0, or minus the status. */
static int verdict(bilin_status status, const bool *valid) {
    assert_true(status == BILIN_OK || !*valid);
    return status == BILIN_OK ? *valid : -(int)status;
}

static int judge_blobs(const loaded *l, size_t count) {
    bool valid = true;
    return verdict(
        bilin_kzg_verify_blob_kzg_proof_batch(&valid, blobs, commitments, proofs, count, WORK(*l)),
        &valid);
}

static int judge_cells(const loaded *l, size_t count) {
    bool valid = true;
    return verdict(bilin_kzg_verify_cell_kzg_proof_batch(&valid, commitments, indices, cells,
                                                         proofs, count, WORK(*l)),
                   &valid);
}

static int judge_first_blob(const loaded *l, size_t count) {
    bool valid = true;
    assert_int_equal(count, 1);
    return verdict(bilin_kzg_verify_blob_kzg_proof(&valid, blobs, commitments, proofs, l->setup,
                                                   l->scratch, l->scratch_size),
                   &valid);
}

typedef int judge(const loaded *l, size_t count);

static int judge_changed(judge *j, const loaded *l, size_t count, void *place, const void *bytes,
                         size_t length) {
    uint8_t kept[POINT];
    memcpy(kept, place, length);
    memcpy(place, bytes, length);
    const int found = j(l, count);
    memcpy(place, kept, length);
    return found;
}

/* Each part of the last item, made wrong and made invalid. */
static void spoil_last(judge *j, const loaded *l, size_t count, uint8_t *end_of_data) {
    static const uint8_t five[SCALAR] = {[SCALAR - 1] = 5};
    const uint8_t *other = sample(SHAPE_TOP_POWER)->commitment;
    uint8_t *points[] = {commitments + (count - 1) * POINT, proofs + (count - 1) * POINT};
    assert_int_equal(j(l, count), 1);
    assert_int_equal(judge_changed(j, l, count, end_of_data - SCALAR, five, SCALAR), 0);
    assert_int_equal(judge_changed(j, l, count, end_of_data - SCALAR, spec_modulus, SCALAR),
                     -BILIN_ERROR_RANGE);
    for (size_t i = 0; i < COUNT_OF(points); i++) {
        assert_int_equal(judge_changed(j, l, count, points[i], other, POINT), 0);
        assert_int_equal(judge_changed(j, l, count, points[i], outsider, POINT),
                         -BILIN_ERROR_NOT_IN_SUBGROUP);
    }
}

/* With one item twice, errors of +P and -P would cancel in a plain sum. */
static void errors_do_not_cancel(judge *j, const loaded *l, uint8_t *data, size_t size) {
    bilin_ep p[2];
    bilin_ep error;
    memcpy(data + size, data, size);
    memcpy(commitments + POINT, commitments, POINT);
    indices[1] = indices[0];
    bilin_ep_generator(&error);
    assert_ok(bilin_ep_from_bytes(p, proofs, POINT, BILIN_FORMAT_ZCASH));
    bilin_ep_sub(&p[1], p, &error);
    bilin_ep_add(p, p, &error);
    assert_ok(bilin_ep_to_bytes_batch(proofs, POINT, NULL, NULL, p, 2, BILIN_FORMAT_ZCASH, 1));
    assert_int_equal(j(l, 2), 0);
}

/* A wrong proof in the first batch neither is forgotten, nor hides invalid input in the second. */
static void batches_join(judge *j, const loaded *l, size_t count) {
    uint8_t *last = proofs + (count - 1) * POINT;
    const uint8_t *other = sample(SHAPE_TOP_POWER)->commitment;
    assert_int_equal(j(l, count), 1);
    assert_int_equal(judge_changed(j, l, count, last, other, POINT), 0);
    assert_int_equal(judge_changed(j, l, count, proofs, other, POINT), 0);
    memcpy(last, outsider, POINT);
    assert_int_equal(judge_changed(j, l, count, proofs, other, POINT),
                     -BILIN_ERROR_NOT_IN_SUBGROUP);
}

static shape shape_for(size_t i) {
    return i % 3 == 2 ? SHAPE_ZERO : SHAPE_RANDOM;
}

static void blobs_are_judged(void **state) {
    (void)state;
    loaded l = load_known(BILIN_KZG_VERIFY, 0, 2);
    for (size_t i = 0; i < MANY_BLOBS; i++) {
        const polynomial *f = sample(shape_for(i));
        memcpy(blobs + i * BLOB, f->extended, BLOB);
        memcpy(commitments + i * POINT, f->commitment, POINT);
        blob_proof(proofs + i * POINT, f);
    }
    assert_int_equal(judge_blobs(&l, 0), 1);
    spoil_last(judge_first_blob, &l, 1, blobs + BLOB);
    spoil_last(judge_blobs, &l, 1, blobs + BLOB);
    spoil_last(judge_blobs, &l, 3, blobs + 3 * BLOB);
    batches_join(judge_blobs, &l, MANY_BLOBS);
    errors_do_not_cancel(judge_blobs, &l, blobs, BLOB);
    unload(&l);
}

static void cells_are_judged(void **state) {
    (void)state;
    enum { DISTINCT = 66 };
    loaded l = load_known(BILIN_KZG_VERIFY, 0, 2);
    for (size_t i = 0; i < MANY_CELLS; i++) {
        const polynomial *f = sample(shape_for(i));
        indices[i] = (CELLS - 1 + i % DISTINCT * 37) % CELLS;
        memcpy(cells + i * CELL, f->extended + indices[i] * CELL, CELL);
        memcpy(commitments + i * POINT, f->commitment, POINT);
        if (i < DISTINCT) {
            cell_proof(proofs + i * POINT, f, (size_t)indices[i]);
        } else {
            memcpy(proofs + i * POINT, proofs + (i - DISTINCT) * POINT, POINT);
        }
    }
    assert_int_equal(judge_cells(&l, 0), 1);
    spoil_last(judge_cells, &l, 1, cells + CELL);
    spoil_last(judge_cells, &l, DISTINCT + 2, cells + (DISTINCT + 2) * CELL);
    const uint64_t wrong[] = {3, CELLS, ((uint64_t)1 << 32) + indices[0]};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        assert_int_equal(judge_changed(judge_cells, &l, 2, indices, &wrong[i], sizeof *wrong),
                         i == 0 ? 0 : -BILIN_ERROR_ARGUMENT);
    }
    batches_join(judge_cells, &l, MANY_CELLS);
    errors_do_not_cancel(judge_cells, &l, cells, CELL);
    unload(&l);
}

static void a_small_setup_only_verifies_and_extends(void **state) {
    (void)state;
    const polynomial *f = sample(SHAPE_RANDOM);
    loaded l = load_known(BILIN_KZG_VERIFY, BILIN_KZG_PRECOMPUTE_MAX, 1);
    assert_ok(bilin_kzg_compute_cells(cells, f->extended, WORK(l)));
    assert_memory_equal(cells, f->extended, sizeof f->extended);
    assert_int_equal(bilin_kzg_blob_to_kzg_commitment(proofs, f->extended, WORK(l)),
                     BILIN_ERROR_ARGUMENT);
    assert_int_equal(bilin_kzg_compute_cells_and_kzg_proofs(cells, proofs, f->extended, WORK(l)),
                     BILIN_ERROR_ARGUMENT);

    loaded lacking = l;
    lacking.scratch_size = 1000;
    assert_int_equal(judge_blobs(&lacking, 1), -BILIN_ERROR_BUFFER);
    assert_int_equal(judge_cells(&lacking, 1), -BILIN_ERROR_BUFFER);
    assert_int_equal(judge_first_blob(&lacking, 1), -BILIN_ERROR_BUFFER);
    lacking.setup = NULL;
    assert_int_equal(judge_cells(&lacking, 1), -BILIN_ERROR_ARGUMENT);
    unload(&l);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(blobs_are_judged),
                                       cmocka_unit_test(cells_are_judged),
                                       cmocka_unit_test(a_small_setup_only_verifies_and_extends)};
    return unless_emulated(run_on_every_path(tests));
}
