/* One variant of BLS signatures: what must verify, and what must not. */
#include "variant_test.h"

/* More than the pairs and the multiples that are held at a time. */
enum { SIGNERS = 66 };

static const bls_suite *const suites[] = {&basic, &augmented, &pop};

static uint8_t text[SIGNERS];
static bls_secret_key secrets[SIGNERS];
static bls_key keys[SIGNERS];
static bilin_span messages[SIGNERS];
static bls_signature signatures[SIGNERS], aggregate;

static void sign_one(const bls_suite *suite, size_t i) {
    assert_ok(bls_public_key_from_secret(&keys[i], &secrets[i]));
    assert_ok(bls_sign(&signatures[i], suite, &secrets[i], messages[i].bytes, messages[i].length));
}

/* Signer i signs the first i mod `period` bytes of one text, so the first signs (NULL, 0). */
static void sign_all(const bls_suite *suite, size_t count, size_t period) {
    for (size_t i = 0; i < count; i++) {
        messages[i] = (bilin_span){i == 0 ? NULL : text, i % period};
        assert_ok(bls_keygen_random(&secrets[i], seeded_random, NULL));
        sign_one(suite, i);
    }
    assert_ok(bls_signature_aggregate(&aggregate, signatures, count));
}

static bool aggregate_holds(const bls_suite *suite, size_t count) {
    return bls_aggregate_verify(suite, keys, messages, count, &aggregate);
}

static bool batch_holds(const bls_suite *suite, size_t count, unsigned threads) {
    return bls_batch_verify(suite, keys, messages, signatures, count, seeded_random, NULL, threads);
}

static void a_signature_holds_for_one_key_message_and_suite(void **state) {
    (void)state;
    for (size_t s = 0; s < COUNT_OF(suites); s++) {
        bls_suite tagged = *suites[s];
        tagged.dst = (bilin_span){(const uint8_t *)"tag", 3};
        sign_all(suites[s], 2, 2);
        for (size_t t = 0; t < COUNT_OF(suites); t++) {
            assert_int_equal(bls_verify(suites[t], keys, NULL, 0, signatures), s == t);
        }
        assert_false(bls_verify(&tagged, keys, NULL, 0, signatures));
        assert_false(bls_verify(suites[s], &keys[1], NULL, 0, signatures));
        assert_false(bls_verify(suites[s], keys, text, 1, signatures));
        SIGNATURE_POINT(neg)(&signatures->point, &signatures->point);
        assert_false(bls_verify(suites[s], keys, NULL, 0, signatures));
    }
}

static void a_proof_of_possession_is_no_signature(void **state) {
    (void)state;
    uint8_t bytes[KEY_BYTES];
    bls_signature proof;
    sign_all(&augmented, 2, 2);
    assert_ok(bls_pop_prove(&proof, secrets));
    assert_true(bls_pop_verify(keys, &proof));
    assert_false(bls_pop_verify(&keys[1], &proof));
    assert_false(bls_pop_verify(keys, signatures));
    bls_public_key_to_bytes(bytes, keys);
    assert_false(
        bls_verify(&(bls_suite){.scheme = BILIN_BLS_POP}, keys, bytes, sizeof bytes, &proof));
}

#ifdef BLS_ON_BN254_ETH
static void a_signature_holds_for_one_hash(void **state) {
    (void)state;
    bls_suite other = pop;
    bls_signature proof;
    bls_compact_key compact;
    const bls_key_set set = {&compact, 1, NULL, 1};
    sign_all(&pop, 2, 2);
    bls_public_key_to_compact_batch(&compact, keys, 1);
    for (int hash = BILIN_BLS_SHA256; hash <= BILIN_BLS_KECCAK256 + 1; hash++) {
        const bool is_right = hash == BILIN_BLS_KECCAK256;
        other.hash = (bilin_bls_hash)hash;
        assert_int_equal(aggregate_holds(&other, 2), is_right);
        assert_int_equal(batch_holds(&other, 2, 1), is_right);
        assert_int_equal(bls_batch_verify_aggregates(NULL, &other, &set, messages, signatures, 1,
                                                     seeded_random, NULL, NULL, 0, 1),
                         is_right);
        assert_ok(bls_pop_prove_with(&proof, BILIN_BLS_KECCAK256, secrets));
        assert_int_equal(bls_pop_verify_with(other.hash, keys, &proof), is_right);
        assert_ok(bls_pop_prove(&proof, secrets));
        assert_int_equal(bls_pop_verify_with(other.hash, keys, &proof), hash == BILIN_BLS_SHA256);
    }
    assert_int_equal(bls_sign(&proof, &other, secrets, NULL, 0), BILIN_ERROR_ARGUMENT);
    assert_int_equal(bls_pop_prove_with(&proof, other.hash, secrets), BILIN_ERROR_ARGUMENT);
}
#endif

static void assert_decoded(const key_point *p, bilin_status key_verdict, const signature_point *q,
                           bilin_status signature_verdict) {
    uint8_t bytes[BILIN_EP2_BYTES + 1];
    size_t length;
    assert_ok(KEY_POINT(to_bytes)(bytes, sizeof bytes, &length, p, BILIN_FORMAT_STANDARD));
    assert_int_equal(bls_public_key_from_bytes(keys, bytes, KEY_BYTES), key_verdict);
    assert_int_equal(bls_public_key_from_bytes(keys, bytes, KEY_BYTES + 1), BILIN_ERROR_LENGTH);
    assert_ok(SIGNATURE_POINT(to_bytes)(bytes, sizeof bytes, &length, q, BILIN_FORMAT_STANDARD));
    assert_int_equal(bls_signature_from_bytes(signatures, bytes, length), signature_verdict);
    assert_int_equal(bls_signature_from_bytes(signatures, NULL, 0), BILIN_ERROR_LENGTH);
}

static void decoders_validate(void **state) {
    (void)state;
    key_point p = {0};
    signature_point q = {0};
    assert_decoded(&p, BILIN_ERROR_IDENTITY, &q, BILIN_OK);
    sign_all(&pop, 1, 1);
    KEY_POINT(map_unchecked)(&p, &keys->point.x);
    SIGNATURE_POINT(map_unchecked)(&q, &signatures->point.x);
    assert_decoded(&p, OUTSIDE(KEYS_IN_G1), &q, OUTSIDE(!KEYS_IN_G1));

    /* At most about half of these are on the curve. */
    uint8_t key_bytes[KEY_BYTES], signature_bytes[SIGNATURE_BYTES];
    unsigned key_causes = 0, signature_causes = 0;
    sign_all(&pop, 1, 1);
    bls_public_key_to_bytes(key_bytes, keys);
    bls_signature_to_bytes(signature_bytes, signatures);
    for (int i = 0; i < 40; i++) {
        key_bytes[KEY_BYTES - 1]++;
        signature_bytes[SIGNATURE_BYTES - 1]++;
        key_causes |= 1U << bls_public_key_from_bytes(keys, key_bytes, KEY_BYTES);
        signature_causes |=
            1U << bls_signature_from_bytes(signatures, signature_bytes, SIGNATURE_BYTES);
    }
    assert_int_equal(key_causes & ~(1U << BILIN_ERROR_NOT_IN_SUBGROUP),
                     1U << BILIN_ERROR_NOT_ON_CURVE);
    assert_int_equal(signature_causes, key_causes);
}

/* Twice the secret has twice the key and twice the signature. */
static void the_groups_lead_there_and_back(void **state) {
    (void)state;
    bilin_fr scalar;
    key_point p;
    signature_point q;
    sign_all(&pop, 2, 1);
    bls_secret_key_to_scalar(&scalar, secrets);
    bilin_fr_add(&scalar, &scalar, &scalar);
    assert_ok(bls_secret_key_from_scalar(&secrets[1], &scalar));
    sign_one(&pop, 1);
    bls_public_key_to_point(&p, keys);
    KEY_POINT(double)(&p, &p);
    assert_ok(bls_public_key_from_point(keys, &p));
    bls_signature_to_point(&q, signatures);
    SIGNATURE_POINT(double)(&q, &q);
    assert_ok(bls_signature_from_point(signatures, &q));

    KEY_POINT(map_unchecked)(&p, &p.x);
    assert_int_equal(bls_public_key_from_point(&keys[2], &p), OUTSIDE(KEYS_IN_G1));
    KEY_POINT(identity)(&p);
    assert_int_equal(bls_public_key_from_point(keys, &p), BILIN_ERROR_IDENTITY);
    SIGNATURE_POINT(map_unchecked)(&q, &q.x);
    assert_int_equal(bls_signature_from_point(&signatures[2], &q), OUTSIDE(!KEYS_IN_G1));
    bilin_fr_zero(&scalar);
    assert_int_equal(bls_secret_key_from_scalar(secrets, &scalar), BILIN_ERROR_IDENTITY);

    assert_true(bls_verify(&pop, &keys[0], NULL, 0, &signatures[1]));
    assert_true(bls_verify(&pop, &keys[1], NULL, 0, &signatures[0]));
}

static void what_was_never_set_does_nothing(void **state) {
    (void)state;
    const bls_suite unknown[] = {{.scheme = 0}, {.scheme = BILIN_BLS_POP + 1}};
    sign_all(&pop, 2, 2);
    for (size_t i = 0; i < COUNT_OF(unknown); i++) {
        assert_int_equal(bls_sign(signatures, &unknown[i], secrets, NULL, 0), BILIN_ERROR_ARGUMENT);
        assert_false(aggregate_holds(&unknown[i], 2) || batch_holds(&unknown[i], 2, 1));
    }
    bilin_wipe(secrets, sizeof *secrets);
    assert_int_equal(bls_public_key_from_secret(keys, secrets), BILIN_ERROR_IDENTITY);
    assert_int_equal(bls_sign(signatures, &pop, secrets, NULL, 0), BILIN_ERROR_IDENTITY);
    assert_int_equal(bls_pop_prove(signatures, secrets), BILIN_ERROR_IDENTITY);

    memset(signatures, 0, sizeof *signatures);
    assert_false(bls_verify(&pop, keys, NULL, 0, signatures) || batch_holds(&pop, 2, 1));
    memset(keys, 0, sizeof *keys);
    assert_false(bls_fast_aggregate_verify(&pop, keys, 2, NULL, 0, signatures));
    assert_false(bls_aggregate_verify(&pop, keys, (bilin_span[2]){{0}}, 2, signatures));
    assert_false(bls_verify(&pop, keys, NULL, 0, signatures) || batch_holds(&pop, 1, 1));
}

static void zeros_are_the_identity(void **state) {
    (void)state;
    const uint32_t indices[] = {1, 2};
    uint8_t bytes[SIGNATURE_BYTES];
    bls_key key;
    sign_all(&pop, 2, 2);
    memset(&signatures[1], 0, sizeof *signatures);
    bls_signature_to_bytes(bytes, &signatures[1]);
    assert_ok(bls_signature_from_bytes(&aggregate, bytes, sizeof bytes));
    assert_true(SIGNATURE_POINT(is_identity)(&aggregate.point));
    assert_int_equal(bls_signature_aggregate(&aggregate, signatures, 2), BILIN_OK);
    assert_true(SIGNATURE_POINT(equal)(&aggregate.point, &signatures[0].point));

    /* A zeroed key is no signer, though it would add nothing to the others. */
    assert_int_equal(bls_sign(&aggregate, &pop, secrets, NULL, 0), BILIN_OK);
    assert_true(bls_fast_aggregate_verify(&pop, keys, 1, NULL, 0, &aggregate));
    memset(&keys[1], 0, sizeof *keys);
    assert_false(bls_fast_aggregate_verify(&pop, keys, 2, NULL, 0, &aggregate));
    assert_false(bls_aggregate_verify(&pop, keys, (bilin_span[2]){{0}}, 2, &aggregate));
    assert_false(bls_pop_verify(&keys[1], &signatures[1]));
    assert_int_equal(bls_public_key_aggregate(&key, keys, 2), BILIN_ERROR_IDENTITY);
    assert_int_equal(bls_public_key_combine(&key, keys, indices, 2), BILIN_ERROR_IDENTITY);
    assert_int_equal(bls_public_key_from_point(&key, &keys[1].point), BILIN_ERROR_IDENTITY);
}

static void a_point_off_the_curve_neither_encodes_nor_verifies(void **state) {
    (void)state;
    uint8_t ones[BILIN_EP2_BYTES], bytes[BILIN_EP2_BYTES];
    memset(ones, 0xff, sizeof ones);
    for (size_t s = 0; s < COUNT_OF(suites); s++) {
        sign_all(suites[s], 3, 3);
        keys[1].point.x = keys[1].point.y;
        assert_false(aggregate_holds(suites[s], 3));
        assert_false(batch_holds(suites[s], 3, 1));
    }
    bls_public_key_to_bytes(bytes, &keys[1]);
    assert_memory_equal(bytes, ones, KEY_BYTES);
    aggregate.point.x = aggregate.point.y;
    bls_signature_to_bytes(bytes, &aggregate);
    assert_memory_equal(bytes, ones, SIGNATURE_BYTES);
    assert_int_not_equal(bls_public_key_from_bytes(keys, ones, KEY_BYTES), BILIN_OK);
    assert_int_not_equal(bls_signature_from_bytes(&aggregate, ones, SIGNATURE_BYTES), BILIN_OK);
}

static void nothing_is_not_valid(void **state) {
    (void)state;
    SIGNATURE_POINT(identity)(&aggregate.point);
    assert_false(bls_aggregate_verify(&pop, NULL, NULL, 0, &aggregate));
    assert_false(bls_fast_aggregate_verify(&pop, NULL, 0, NULL, 0, &aggregate));
    assert_false(bls_batch_verify(&pop, NULL, NULL, NULL, 0, seeded_random, NULL, 1));
    assert_int_equal(bls_signature_aggregate(&aggregate, NULL, 0), BILIN_ERROR_ARGUMENT);
    assert_int_equal(bls_public_key_aggregate(keys, NULL, 0), BILIN_ERROR_ARGUMENT);
}

static void every_signer_of_an_aggregate_counts(void **state) {
    (void)state;
    for (size_t s = 0; s < COUNT_OF(suites); s++) {
        const size_t count = 31 + s;
        sign_all(suites[s], count, count);
        assert_true(aggregate_holds(suites[s], count));
        assert_false(aggregate_holds(suites[s], count - 1));
        keys[0] = keys[1];
        assert_false(aggregate_holds(suites[s], count));

        sign_all(suites[s], 5, 2);
        assert_int_equal(aggregate_holds(suites[s], 5), suites[s] != &basic);
        assert_false(aggregate_holds(suites[s], 4));
        sign_all(suites[s], 3, 1);
        assert_int_equal(bls_fast_aggregate_verify(suites[s], keys, 3, NULL, 0, &aggregate),
                         suites[s] == &pop);
        assert_false(bls_fast_aggregate_verify(suites[s], keys, 2, NULL, 0, &aggregate));
    }
}

/* Keys x and -x on one message balance the equation without signing anything. */
static void keys_that_cancel_are_refused(void **state) {
    (void)state;
    sign_all(&pop, 3, 2);
    bilin_fr_neg(&secrets[2].scalar, &secrets[0].scalar);
    sign_one(&pop, 2);
    assert_ok(bls_signature_aggregate(&aggregate, signatures, 3));
    assert_false(aggregate_holds(&pop, 3));
    keys[1] = keys[2];
    SIGNATURE_POINT(identity)(&aggregate.point);
    assert_false(bls_fast_aggregate_verify(&pop, keys, 2, NULL, 0, &aggregate));
    assert_int_equal(bls_public_key_aggregate(keys, keys, 2), BILIN_ERROR_IDENTITY);
}

static void a_batch_finds_errors_that_cancel(void **state) {
    (void)state;
    static const struct {
        size_t count, other;
        unsigned threads;
    } cases[] = {{2, 1, 0},   {3, 2, 300},      {4, 2, 2},
                 {33, 32, 1}, {SIGNERS, 64, 1}, {SIGNERS, 44, 3}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const bls_suite *suite = suites[i % COUNT_OF(suites)];
        sign_all(suite, cases[i].count, 7);
        assert_true(batch_holds(suite, cases[i].count, cases[i].threads));
        assert_false(
            bls_batch_verify(suite, keys, messages, signatures, 1, failing_random, NULL, 1));

        /* The sum stays right, so only unequal weights can tell. */
        const bls_signature first = signatures[0];
        signatures[0] = signatures[cases[i].other];
        signatures[cases[i].other] = first;
        assert_false(batch_holds(suite, cases[i].count, cases[i].threads));
    }
}

static void shares_sign_for_the_key(void **state) {
    (void)state;
    const uint32_t indices[] = {SIGNERS, 1, 17};
    bls_secret_key shares[SIGNERS];
    bls_key key;
    bls_signature signature;
    sign_all(&basic, 4, 1);
    assert_ok(bls_secret_key_split(shares, SIGNERS, 3, &secrets[3], seeded_random, NULL));
    for (size_t i = 0; i < 3; i++) {
        secrets[i] = shares[indices[i] - 1];
        sign_one(&basic, i);
    }
    for (size_t count = 1; count <= 3; count++) {
        assert_ok(bls_public_key_combine(&key, keys, indices, count));
        assert_ok(bls_signature_combine(&signature, signatures, indices, count));
        assert_int_equal(KEY_POINT(equal)(&key.point, &keys[3].point), count == 3);
        assert_int_equal(bls_verify(&basic, &keys[3], NULL, 0, &signature), count == 3);
    }
    bilin_fr scalars[3];
    for (size_t i = 0; i < 3; i++) {
        assert_ok(bilin_fr_random(&scalars[i], seeded_random, NULL));
    }
    assert_ok(bls_secret_key_split_at(secrets, scalars, 3, 3, &secrets[3], seeded_random, NULL));
    for (size_t count = 1; count <= 3; count++) {
        sign_one(&basic, count - 1);
        assert_ok(bls_public_key_combine_at(&key, keys, scalars, count));
        assert_ok(bls_signature_combine_at(&signature, signatures, scalars, count));
        assert_int_equal(KEY_POINT(equal)(&key.point, &keys[3].point), count == 3);
        assert_int_equal(bls_verify(&basic, &keys[3], NULL, 0, &signature), count == 3);
    }
    assert_int_equal(bls_public_key_combine(&key, keys, (uint32_t[]){2, 2}, 2),
                     BILIN_ERROR_REPEATED);
    assert_int_equal(bls_signature_combine(&signature, signatures, (uint32_t[]){0}, 1),
                     BILIN_ERROR_ARGUMENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_signature_holds_for_one_key_message_and_suite),
        cmocka_unit_test(a_proof_of_possession_is_no_signature),
#ifdef BLS_ON_BN254_ETH
        cmocka_unit_test(a_signature_holds_for_one_hash),
#endif
        cmocka_unit_test(decoders_validate),
        cmocka_unit_test(the_groups_lead_there_and_back),
        cmocka_unit_test(what_was_never_set_does_nothing),
        cmocka_unit_test(zeros_are_the_identity),
        cmocka_unit_test(a_point_off_the_curve_neither_encodes_nor_verifies),
        cmocka_unit_test(nothing_is_not_valid),
        cmocka_unit_test(every_signer_of_an_aggregate_counts),
        cmocka_unit_test(keys_that_cancel_are_refused),
        cmocka_unit_test(a_batch_finds_errors_that_cancel),
        cmocka_unit_test(shares_sign_for_the_key),
    };
    return run_on_every_path(tests);
}
