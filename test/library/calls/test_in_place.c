/* Each output of every function, on the memory of each input of its type. */
#include "calls.h"

static const size_t counts[] = {1, 5};

/* The restrictions that the headers state. */
static bool is_forbidden(const call *c, size_t input) {
    return (strcmp(c->name, "hkdf_expand") == 0 && input == 3) ||
           (strcmp(c->name, "fr_lagrange") == 0 && input == 1);
}

/* The output starts as the input's bytes either way, since a call need not write all of it. */
static bool agrees_in_place(const call *c, operands o, size_t output, size_t input) {
    const size_t size = o.at[output].size + o.at[input].size;
    uint8_t *apart = test_calloc(1, size);
    uint8_t *shared = test_calloc(1, size);
    memcpy(apart, o.at[input].pointer, o.at[input].size);
    memcpy(shared, apart, size);
    o.at[output].pointer = apart;
    const int64_t expected = c->run(&o);
    o.at[output].pointer = o.at[input].pointer = shared;
    const bool same = c->run(&o) == expected && memcmp(apart, shared, size) == 0;
    test_free(apart);
    test_free(shared);
    return same && went_through(c, expected);
}

static bool works_in_place(const call *c, const setting *s) {
    operands o = {0};
    c->prepare(&o, s);
    bool passed = true;
    for (size_t i = 0; i < o.count; i++) {
        for (size_t j = 0; j < o.count; j++) {
            if (o.at[i].role == OUTPUT && o.at[j].role != OUTPUT && o.at[j].size > 0 &&
                strcmp(o.at[i].type, o.at[j].type) == 0 && !is_forbidden(c, j) &&
                !agrees_in_place(c, o, i, j)) {
                printf("%s: operands %zu and %zu\n", c->name, i, j);
                passed = false;
            }
        }
    }
    release(&o);
    return passed;
}

static void every_function_works_in_place(void **state) {
    (void)state;
    int failures = 0;
    for (size_t path = 0; take_path(path); path++) {
        for (const call *c = calls; c < calls + call_count; c++) {
            failures += try_call(works_in_place, c, counts, COUNT_OF(counts));
        }
    }
    assert_int_equal(failures, 0);
}

static void prepare_planted(operands *o, const setting *s) {
    (void)s;
    add_output(o, 2);
    add_copy(o, "ab", 2);
    o->at[0].type = o->at[1].type = "char *";
}

static int64_t swaps_carelessly(const operands *o) {
    char *r = o->at[0].pointer;
    const char *a = o->at[1].pointer;
    r[0] = a[1];
    r[1] = a[0];
    return 0;
}

static void a_planted_overwrite_is_caught(void **state) {
    (void)state;
    const call planted = {"a planted overwrite", prepare_planted, swaps_carelessly, 0, 0};
    assert_int_equal(try_call(works_in_place, &planted, counts, 1), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_planted_overwrite_is_caught),
        cmocka_unit_test(every_function_works_in_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
