/* One variant's keys and signatures as bytes: compact keys, other formats, and many at a time. */
#include "variant_test.h"

/* Past two blocks of the widest engine. The gap between items must be left alone. */
enum { COUNT = 19, STRIDE = 2 * BILIN_EP2_BYTES + 3, PAINT = 0x5a };

static const bilin_format formats[] = {BILIN_FORMAT_ZCASH, BILIN_FORMAT_ZCASH_UNCOMPRESSED};

static bls_key keys[COUNT];
static bls_compact_key compact[COUNT];
static bls_signature signatures[COUNT];
static uint8_t key_bytes[COUNT][STRIDE], signature_bytes[COUNT][STRIDE];
static size_t key_size, signature_size;

/* The groups write these, one at a time. */
static void put_key(size_t i, const key_point *p, bilin_format format) {
    assert_ok(KEY_POINT(to_bytes)(key_bytes[i], STRIDE, &key_size, p, format));
}

static void put_signature(size_t i, const signature_point *p, bilin_format format) {
    assert_ok(SIGNATURE_POINT(to_bytes)(signature_bytes[i], STRIDE, &signature_size, p, format));
}

static void make_items(bilin_format format) {
    memset(key_bytes, PAINT, sizeof key_bytes);
    memset(signature_bytes, PAINT, sizeof signature_bytes);
    for (size_t i = 0; i < COUNT; i++) {
        assert_ok(KEY_POINT(random)(&keys[i].point, seeded_random, NULL));
        assert_ok(SIGNATURE_POINT(random)(&signatures[i].point, seeded_random, NULL));
        put_key(i, &keys[i].point, format);
        put_signature(i, &signatures[i].point, format);
    }
    bls_public_key_to_compact_batch(compact, keys, COUNT);
}

static void every_writer_gives_the_groups_bytes(void **state) {
    (void)state;
    static uint8_t out[COUNT][STRIDE];
    assert_int_equal(3 * sizeof(bls_compact_key), 2 * sizeof(bls_key));
    for (size_t f = 0; f < COUNT_OF(formats); f++) {
        size_t length;
        make_items(formats[f]);
        memset(out, PAINT, sizeof out);
        assert_ok(bls_compact_key_to_bytes(*out, key_size, &length, compact, formats[f]));
        assert_int_equal(bls_compact_key_to_bytes(*out, key_size - 1, &length, compact, formats[f]),
                         BILIN_ERROR_BUFFER);
        assert_int_equal(length, key_size);
        assert_memory_equal(out, key_bytes, STRIDE);
        assert_ok(bls_compact_key_to_bytes_batch(*out, STRIDE, compact, COUNT, formats[f], 2));
        assert_memory_equal(out, key_bytes, sizeof out);

        memset(out, PAINT, sizeof out);
        assert_ok(bls_signature_to_bytes_with(*out, STRIDE, &length, signatures, formats[f]));
        assert_int_equal(length, signature_size);
        assert_memory_equal(out, signature_bytes, STRIDE);
        assert_ok(bls_signature_to_bytes_batch(*out, STRIDE, signatures, COUNT, formats[f], 2));
        assert_memory_equal(out, signature_bytes, sizeof out);
    }
}

static const struct {
    bilin_status (*key)(bls_compact_key *, const uint8_t *, size_t, bilin_format);
    bilin_status (*keys)(bls_compact_key *, bilin_status *, size_t *, const uint8_t *, size_t,
                         size_t, bilin_format, unsigned);
    bilin_status (*signature)(bls_signature *, const uint8_t *, size_t, bilin_format);
    bilin_status (*signatures)(bls_signature *, bilin_status *, size_t *, const uint8_t *, size_t,
                               size_t, bilin_format, unsigned);
    bilin_status outside; /* the verdict on a point that is not in the group */
} readers[] = {
    {bls_compact_key_from_bytes, bls_compact_key_from_bytes_batch, bls_signature_from_bytes_with,
     bls_signature_from_bytes_batch, BILIN_ERROR_NOT_IN_SUBGROUP},
    {bls_compact_key_from_bytes_unchecked, bls_compact_key_from_bytes_batch_unchecked,
     bls_signature_from_bytes_unchecked, bls_signature_from_bytes_batch_unchecked, BILIN_OK},
};

static size_t first_bad_of(const bilin_status *verdicts, size_t count) {
    size_t i = 0;
    while (i < count && verdicts[i] == BILIN_OK) {
        i++;
    }
    return i;
}

static void check_keys(size_t reader, size_t count, bilin_format format,
                       const bilin_status *expected) {
    bls_compact_key read[COUNT];
    bilin_status verdicts[COUNT];
    size_t first_bad;
    const bilin_status status = readers[reader].keys(read, verdicts, &first_bad, *key_bytes, STRIDE,
                                                     count, format, 1 + count % 2);
    assert_int_equal(first_bad, first_bad_of(expected, count));
    assert_int_equal(status, first_bad < count ? expected[first_bad] : BILIN_OK);
    assert_int_equal(readers[reader].keys(read, NULL, NULL, *key_bytes, STRIDE, count, format, 1),
                     status);
    for (size_t i = 0; i < count; i++) {
        bls_compact_key one = {0};
        bls_key key;
        assert_int_equal(verdicts[i], expected[i]);
        assert_int_equal(readers[reader].key(&one, key_bytes[i], key_size, format), expected[i]);
        assert_memory_equal(&read[i], &one, sizeof one);
        bls_public_key_from_compact(&key, &one);
        assert_int_equal(KEY_POINT(equal)(&key.point, &keys[i].point) &&
                             !KEY_POINT(is_identity)(&key.point),
                         expected[i] == BILIN_OK);
    }
}

static void check_signatures(size_t reader, size_t count, bilin_format format,
                             const bilin_status *expected) {
    bls_signature read[COUNT];
    bilin_status verdicts[COUNT];
    size_t first_bad;
    const bilin_status status = readers[reader].signatures(
        read, verdicts, &first_bad, *signature_bytes, STRIDE, count, format, 1 + count % 2);
    assert_int_equal(first_bad, first_bad_of(expected, count));
    assert_int_equal(status, first_bad < count ? expected[first_bad] : BILIN_OK);
    for (size_t i = 0; i < count; i++) {
        bls_signature one = {0};
        assert_int_equal(verdicts[i], expected[i]);
        assert_int_equal(
            readers[reader].signature(&one, signature_bytes[i], signature_size, format),
            expected[i]);
        assert_true(SIGNATURE_POINT(equal)(&read[i].point, &one.point));
        assert_true(expected[i] == BILIN_OK
                        ? SIGNATURE_POINT(equal)(&one.point, &signatures[i].point)
                        : SIGNATURE_POINT(is_identity)(&one.point));
    }
}

/* Each length has the identity, a point outside the group and an x above p, in turning order. */
static void many_are_read_as_one_is(void **state) {
    (void)state;
    for (size_t count = 0; count <= COUNT; count++) {
        const bilin_format format = formats[count / 2 % COUNT_OF(formats)];
        const size_t zero = count / 2, outside = (zero + 1 + count % 3) % COUNT;
        const size_t too_large = count % 5 == 0 ? 0 : COUNT - 1 - count % 4;
        make_items(format);
        KEY_POINT(identity)(&keys[zero].point);
        SIGNATURE_POINT(identity)(&signatures[zero].point);
        KEY_POINT(map_unchecked)(&keys[outside].point, &keys[outside].point.x);
        SIGNATURE_POINT(map_unchecked)(&signatures[outside].point, &signatures[outside].point.x);
        for (size_t i = 0; i < COUNT; i++) {
            put_key(i, &keys[i].point, format);
            put_signature(i, &signatures[i].point, format);
        }
        key_bytes[too_large][0] = signature_bytes[too_large][0] =
            format == BILIN_FORMAT_ZCASH ? 0x9f : 0x1f;

        for (size_t r = 0; r < COUNT_OF(readers); r++) {
            bilin_status expected[COUNT] = {BILIN_OK};
            expected[outside] = readers[r].outside;
            expected[too_large] = BILIN_ERROR_RANGE;
            check_signatures(r, count, format, expected);
            expected[zero] = zero == too_large ? BILIN_ERROR_RANGE : BILIN_ERROR_IDENTITY;
            check_keys(r, count, format, expected);
        }
    }
}

static void a_wrong_format_or_stride_writes_nothing(void **state) {
    (void)state;
    make_items(BILIN_FORMAT_ZCASH);
    const bls_signature signature = signatures[1];
    memset(compact, 0, sizeof *compact);
    for (size_t r = 0; r < COUNT_OF(readers); r++) {
        for (int is_short = 0; is_short <= 1; is_short++) {
            const bilin_format format = is_short ? BILIN_FORMAT_ZCASH : BILIN_FORMAT_GT;
            const bilin_status cause = is_short ? BILIN_ERROR_LENGTH : BILIN_ERROR_FORMAT;
            bilin_status verdicts[2] = {BILIN_OK, BILIN_OK};
            size_t first_bad = COUNT;
            assert_int_equal(readers[r].keys(compact, verdicts, &first_bad, *key_bytes,
                                             KEY_BYTES - is_short, 2, format, 1),
                             cause);
            assert_int_equal(readers[r].signatures(signatures, verdicts, &first_bad,
                                                   *signature_bytes, SIGNATURE_BYTES - is_short, 2,
                                                   format, 1),
                             cause);
            assert_int_equal(first_bad, COUNT);
            assert_int_equal(verdicts[0], BILIN_OK);
            assert_memory_equal(&signatures[1], &signature, sizeof signature);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_writer_gives_the_groups_bytes),
        cmocka_unit_test(many_are_read_as_one_is),
        cmocka_unit_test(a_wrong_format_or_stride_writes_nothing),
    };
    return run_on_every_path(tests);
}
