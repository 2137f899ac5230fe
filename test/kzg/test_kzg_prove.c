/* Commitments, proofs and cells, against long division and the known secret. */
#include "kzg_test.h"

static uint8_t cells[CELLS * CELL], proofs[CELLS * POINT], given[CELLS * CELL];

static void check_opening(const loaded *l, const polynomial *f, bilin_fr z) {
    uint8_t z_bytes[SCALAR], y[SCALAR], proof[POINT], expected[POINT];
    bool valid = false;
    bilin_fr_to_bytes(z_bytes, &z);
    assert_ok(bilin_kzg_compute_kzg_proof(proof, y, f->extended, z_bytes, WORK(*l)));
    commit_to_quotient(expected, f, 1, &z);
    assert_memory_equal(proof, expected, POINT);
    bilin_fr_poly_eval(&z, f->coefficients, N, &z);
    bilin_fr_to_bytes(expected, &z);
    assert_memory_equal(y, expected, SCALAR);

    assert_ok(bilin_kzg_verify_kzg_proof(&valid, f->commitment, z_bytes, y, proof, l->setup));
    assert_true(valid);
    assert_ok(bilin_kzg_verify_kzg_proof(&valid, f->commitment, z_bytes, (const uint8_t[SCALAR]){7},
                                         proof, l->setup));
    assert_false(valid);
}

static void check_blob(const loaded *l, const polynomial *f) {
    uint8_t found[POINT], expected[POINT];
    assert_ok(bilin_kzg_blob_to_kzg_commitment(found, f->extended, WORK(*l)));
    assert_memory_equal(found, f->commitment, POINT);
    assert_ok(bilin_kzg_compute_blob_kzg_proof(found, f->extended, f->commitment, WORK(*l)));
    blob_proof(expected, f);
    assert_memory_equal(found, expected, POINT);
    check_opening(l, f, spec_point((size_t)(random_word() % N)));
}

static void check_extension(const polynomial *f) {
    static uint8_t expected[CELLS * POINT];
    static const polynomial none, *proved = &none;
    for (size_t k = 0; proved != f && k < CELLS; k++) {
        cell_proof(expected + k * POINT, f, k);
    }
    proved = f;
    assert_memory_equal(cells, f->extended, sizeof cells);
    assert_memory_equal(proofs, expected, sizeof proofs);
    memset(cells, 0xee, sizeof cells);
    memset(proofs, 0xee, sizeof proofs);
}

/* From `count` cells, chosen at random. */
static void check_recovery(const loaded *l, const polynomial *f, size_t count) {
    uint64_t indices[CELLS];
    for (size_t k = 0, taken = 0; k < CELLS; k++) {
        if (random_word() % (CELLS - k) < count - taken) {
            memcpy(given + taken * CELL, f->extended + k * CELL, CELL);
            indices[taken++] = k;
        }
    }
    assert_ok(
        bilin_kzg_recover_cells_and_kzg_proofs(cells, proofs, indices, given, count, WORK(*l)));
    check_extension(f);
}

static void assert_nothing_was_written(void) {
    assert_true(cells[0] == 0xee && memcmp(cells, cells + 1, sizeof cells - 1) == 0);
    assert_memory_equal(proofs, cells, sizeof proofs);
}

static void check_refusals(const loaded *l) {
    uint64_t indices[CELLS + 1];
    for (size_t i = 0; i <= CELLS; i++) {
        indices[i] = i;
    }
#define RECOVER(first, count)                                                                      \
    bilin_kzg_recover_cells_and_kzg_proofs(cells, proofs, indices + (first), given, count, WORK(*l))
    memset(given, 0, sizeof given);
    assert_int_equal(bilin_kzg_compute_kzg_proof(proofs, cells, given, spec_modulus, WORK(*l)),
                     BILIN_ERROR_RANGE);
    assert_int_equal(bilin_kzg_compute_blob_kzg_proof(proofs, given, outsider, WORK(*l)),
                     BILIN_ERROR_NOT_IN_SUBGROUP);
    assert_int_equal(RECOVER(0, CELLS / 2 - 1), BILIN_ERROR_LENGTH);
    assert_int_equal(RECOVER(0, CELLS + 1), BILIN_ERROR_LENGTH);
    assert_int_equal(RECOVER(1, CELLS), BILIN_ERROR_ARGUMENT);
    indices[0] = 1;
    assert_int_equal(RECOVER(0, CELLS), BILIN_ERROR_REPEATED);
    indices[0] = 100;
    assert_int_equal(RECOVER(0, CELLS / 2), BILIN_ERROR_ARGUMENT);

    memcpy(given + BLOB - SCALAR, spec_modulus, SCALAR);
    assert_int_equal(RECOVER(1, CELLS / 2), BILIN_ERROR_RANGE);
    assert_int_equal(bilin_kzg_blob_to_kzg_commitment(proofs, given, WORK(*l)), BILIN_ERROR_RANGE);
    assert_int_equal(bilin_kzg_compute_cells_and_kzg_proofs(cells, proofs, given, WORK(*l)),
                     BILIN_ERROR_RANGE);
    assert_nothing_was_written();
}

/* Every prover gives `cause` for a blob of zeros, and writes nothing. */
static void check_all_refuse(loaded l, bilin_status cause) {
    static const uint64_t indices[CELLS / 2];
    const uint8_t *commitment = sample(SHAPE_ZERO)->commitment;
    memset(given, 0, sizeof given);
    memset(cells, 0xee, sizeof cells);
    memset(proofs, 0xee, sizeof proofs);
    assert_int_equal(bilin_kzg_blob_to_kzg_commitment(proofs, given, WORK(l)), cause);
    assert_int_equal(bilin_kzg_compute_kzg_proof(proofs, cells, given, given, WORK(l)), cause);
    assert_int_equal(bilin_kzg_compute_blob_kzg_proof(proofs, given, commitment, WORK(l)), cause);
    assert_int_equal(bilin_kzg_compute_cells(cells, given, WORK(l)), cause);
    assert_int_equal(bilin_kzg_compute_cells_and_kzg_proofs(cells, proofs, given, WORK(l)), cause);
    assert_int_equal(bilin_kzg_recover_cells_and_kzg_proofs(cells, proofs, indices, given,
                                                            COUNT_OF(indices), WORK(l)),
                     cause);
    assert_nothing_was_written();
}

/* Each run takes another amount of precomputation, since a load is the dearest step. */
static void everything_is_as_the_secret_says(void **state) {
    (void)state;
    static unsigned run;
    static const unsigned precompute[] = {BILIN_KZG_PRECOMPUTE_MAX, 3, 0};
    loaded l = load_known(BILIN_KZG_CELLS, precompute[run % COUNT_OF(precompute)], 3);
    for (shape s = 0; s < (run == 0 ? SHAPES : 1); s++, l.threads = 1) {
        const polynomial *f = sample(s);
        check_blob(&l, f);
        assert_ok(bilin_kzg_compute_cells_and_kzg_proofs(cells, proofs, f->extended, WORK(l)));
        check_extension(f);
        check_recovery(&l, f, s == SHAPE_TOP_POWER ? 100 : s == SHAPE_CONSTANT ? CELLS : CELLS / 2);
    }
    check_opening(&l, sample(SHAPE_RANDOM), (bilin_fr){{0}});
    check_opening(&l, sample(SHAPE_RANDOM), known_secret());
    check_refusals(&l);
    loaded lacking = l;
    lacking.scratch_size = 1000;
    check_all_refuse(lacking, BILIN_ERROR_BUFFER);
    lacking = l;
    lacking.setup = NULL;
    check_all_refuse(lacking, BILIN_ERROR_ARGUMENT);
    unload(&l);
    run++;
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(everything_is_as_the_secret_says)};
    return unless_emulated(run_on_every_path(tests));
}
