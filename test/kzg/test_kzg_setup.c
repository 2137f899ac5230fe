/* The setup's file, as people save it and as it gets damaged. */
#include <ctype.h>

#include "kzg_test.h"

enum { LAGRANGE = 3, IN_G2 = LAGRANGE + N, POWERS = IN_G2 + 65, END = POWERS + N };

static char text[2 * KNOWN_SETUP_BYTES];
static size_t length;

static void restore(void) {
    length = KNOWN_SETUP_BYTES;
    memcpy(text, known_text(), length + 1);
}

static char *line_at(size_t number) {
    char *at = text;
    while (--number > 0) {
        at = strchr(at, '\n') + 1;
    }
    return at;
}

/* Puts `bytes` in the place of `removed` characters. */
static void splice(char *at, size_t removed, const char *bytes) {
    const size_t added = strlen(bytes);
    memmove(at + added, at + removed, length + 1 - (size_t)(at - text) - removed);
    /* NOLINTNEXTLINE(bugprone-not-null-terminated-result): the text goes on */
    memmove(at, bytes, added);
    length = length + added - removed;
}

/* Loads the text from a block of its exact size, and restores it. */
static void expect(bilin_kzg_scope scope, bilin_status status, size_t bad_line) {
    loaded l;
    size_t line = 99;
    char *exact = length > 0 ? memcpy(test_malloc(length), text, length) : NULL;
    assert_int_equal(load_text(&l, &line, exact, length, scope, 0, 2), status);
    assert_int_equal(line, bad_line);
    assert_int_equal(l.setup != NULL, status == BILIN_OK);
    test_free(exact);
    unload(&l);
    restore();
}

static void its_form_may_vary(void **state) {
    (void)state;
    restore();
    length--;
    expect(BILIN_KZG_VERIFY, BILIN_OK, 0);
    splice(text + length, 0, "\n \n");
    splice(line_at(POWERS), 0, " \t");
    expect(BILIN_KZG_VERIFY, BILIN_OK, 0);

    length = 0;
    for (const char *c = known_text(); *c != '\0'; c++) {
        if (*c == '\n') {
            text[length++] = '\r';
        }
        text[length++] = (char)toupper(*c);
    }
    splice(text, 0, "\xef\xbb\xbf");
    splice(text + length, 0, "\r\n");
    expect(BILIN_KZG_BLOBS, BILIN_OK, 0);
}

static void end_lines_in_cr(void) {
    for (char *at = text; (at = strchr(at, '\n')) != NULL;) {
        *at = '\r';
    }
}

static void lines_may_end_in_cr(void **state) {
    (void)state;
    restore();
    end_lines_in_cr();
    expect(BILIN_KZG_VERIFY, BILIN_OK, 0);
    end_lines_in_cr();
    splice(text + length, 0, "\n");
    expect(BILIN_KZG_VERIFY, BILIN_OK, 0);
    line_at(7000)[9] = 'g';
    end_lines_in_cr();
    expect(BILIN_KZG_VERIFY, BILIN_ERROR_SYNTAX, 7000);
}

static void a_wrong_form_names_its_line(void **state) {
    (void)state;
    static const size_t lines[] = {1, 2, LAGRANGE, IN_G2 - 1, IN_G2, POWERS - 1, POWERS, END - 1};
    restore();
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        for (size_t kept = 0; kept < 2; kept++) {
            length = (size_t)(line_at(lines[i]) - text) + kept;
            expect(BILIN_KZG_VERIFY, BILIN_ERROR_LENGTH, lines[i]);
        }
        splice(line_at(lines[i]), 0, "00");
        expect(BILIN_KZG_VERIFY, BILIN_ERROR_LENGTH, lines[i]);
        splice(line_at(lines[i]), 0, "\n");
        expect(BILIN_KZG_VERIFY, BILIN_ERROR_LENGTH, lines[i]);
    }
    for (const char *c = "/:@G`g \x80\xb0"; *c != '\0'; c++) {
        line_at(7000)[9] = *c;
        expect(BILIN_KZG_VERIFY, BILIN_ERROR_SYNTAX, 7000);
    }
    splice(text + length, 0, "\n00\n");
    expect(BILIN_KZG_VERIFY, BILIN_ERROR_LENGTH, END + 1);
}

/* Makes a point these flags and then zeros. */
static void overwrite(size_t line, char flags) {
    char *at = line_at(line);
    memset(at, '0', strcspn(at, "\n"));
    *at = flags;
}

static void a_bad_point_names_its_line(void **state) {
    (void)state;
    restore();
    overwrite(LAGRANGE + 5, '8');
    expect(BILIN_KZG_BLOBS, BILIN_ERROR_NOT_IN_SUBGROUP, LAGRANGE + 5);
    overwrite(END - 1, '8');
    expect(BILIN_KZG_BLOBS, BILIN_ERROR_NOT_IN_SUBGROUP, END - 1);
    overwrite(IN_G2 + 7, '0');
    expect(BILIN_KZG_VERIFY, BILIN_ERROR_ENCODING, IN_G2 + 7);
    overwrite(IN_G2 + 1, 'c');
    expect(BILIN_KZG_VERIFY, BILIN_ERROR_IDENTITY, IN_G2 + 1);
    overwrite(POWERS + 1, 'c');
    expect(BILIN_KZG_VERIFY, BILIN_ERROR_IDENTITY, POWERS + 1);
}

static void negate(char *point) {
    *point = (char)(*point >= 'a' ? *point - 'a' + '8' : *point - '8' + 'a');
}

static void a_stranger_names_its_line(void **state) {
    (void)state;
    static const size_t read_by_all[] = {IN_G2,  IN_G2 + 1,  IN_G2 + 2,  POWERS - 1,
                                         POWERS, POWERS + 1, POWERS + 2, POWERS + 64};
    restore();
    for (size_t i = 0; i < COUNT_OF(read_by_all); i++) {
        negate(line_at(read_by_all[i]));
        expect(BILIN_KZG_VERIFY, BILIN_ERROR_MISMATCH, read_by_all[i]);
    }
    negate(line_at(END - 1));
    expect(BILIN_KZG_BLOBS, BILIN_ERROR_MISMATCH, END - 1);

    /* Their sum stays the same. */
    char *last_two = line_at(IN_G2 - 2);
    memmove(last_two, last_two + 97, 97);
    memmove(last_two + 97, known_text() + (last_two - text), 97);
    expect(BILIN_KZG_BLOBS, BILIN_ERROR_MISMATCH, IN_G2 - 2);

    /* The ratios stay the same. */
    for (char *at = line_at(POWERS); *at != '\0'; at += 97) {
        negate(at);
    }
    expect(BILIN_KZG_VERIFY, BILIN_ERROR_MISMATCH, POWERS);
}

static void memory_is_as_asked(void **state) {
    (void)state;
    const bilin_kzg_scope none = (bilin_kzg_scope)3;
    const size_t size = bilin_kzg_setup_size(BILIN_KZG_VERIFY, 0);
    assert_in_range(size, 1, 256 << 10);
    assert_true(bilin_kzg_setup_size(BILIN_KZG_CELLS, 0) <
                bilin_kzg_setup_size(BILIN_KZG_CELLS, 8));
    assert_int_equal(bilin_kzg_setup_size(BILIN_KZG_CELLS, 15),
                     bilin_kzg_setup_size(BILIN_KZG_CELLS, 8));
    assert_int_equal(bilin_kzg_setup_size(none, 0), 0);
    assert_int_equal(bilin_kzg_scratch_size(none, 1), 0);

    loaded l = load_known(BILIN_KZG_VERIFY, 0, 1);
#define LOAD(size, scope, scratch_size)                                                            \
    bilin_kzg_setup_load(&l.setup, NULL, l.memory, size, known_text(), KNOWN_SETUP_BYTES, scope,   \
                         0, l.scratch, scratch_size, 1)
    assert_int_equal(LOAD(size - 1, BILIN_KZG_VERIFY, l.scratch_size), BILIN_ERROR_BUFFER);
    assert_int_equal(LOAD(size, BILIN_KZG_VERIFY, 20000), BILIN_ERROR_BUFFER);
    assert_int_equal(LOAD(size, none, l.scratch_size), BILIN_ERROR_ARGUMENT);
    assert_null(l.setup);
    unload(&l);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_form_may_vary),           cmocka_unit_test(lines_may_end_in_cr),
        cmocka_unit_test(a_wrong_form_names_its_line), cmocka_unit_test(a_bad_point_names_its_line),
        cmocka_unit_test(a_stranger_names_its_line),   cmocka_unit_test(memory_is_as_asked)};
    return unless_emulated(run_once(tests));
}
