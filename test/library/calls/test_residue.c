/* Each function on a secret key runs on a stack of its own, under two keys. Neither that stack nor
 * the registers may then tell the two runs apart. */
#define _DEFAULT_SOURCE /* NOLINT */

#include <signal.h>
#include <ucontext.h>

#include "samples.h"

enum { KIB = 1024, PAINT = 0xa5, ATTEMPTS = 5 };

typedef struct {
    uint8_t stack[256 * KIB];
    uint8_t registers[64 * KIB]; /* as the kernel stores them for a signal's handler */
} traces;

static const call *current;
static operands arguments;
static volatile int64_t result;

static void run_current(void) {
    result = current->run(&arguments);
    (void)raise(SIGUSR1);
}

static void ignore(int signal_number) {
    (void)signal_number;
}

/* Every run has the same addresses, and starts from the same registers. */
static void record(traces *r) {
    static traces live;
    static ucontext_t caller, callee;
    const struct sigaction action = {.sa_handler = ignore, .sa_flags = SA_ONSTACK};
    (void)sigaltstack(&(stack_t){.ss_sp = live.registers, .ss_size = sizeof live.registers}, NULL);
    (void)sigaction(SIGUSR1, &action, NULL);
    memset(&live, PAINT, sizeof live);
    if (callee.uc_link == NULL) {
        (void)getcontext(&callee);
    }
    callee.uc_stack = (stack_t){.ss_sp = live.stack, .ss_size = sizeof live.stack};
    callee.uc_link = &caller;
    makecontext(&callee, run_current, 0);
    bilin_secrets_end(bilin_secrets_begin(), 0);
    assert_int_equal(swapcontext(&caller, &callee), 0);
    *r = live;
}

static bool is_key(const operand *a) {
    return a->type != NULL && strstr(a->type, "secret_key") != NULL;
}

static bool has_key(const operands *o) {
    bool found = false;
    for (size_t i = 0; i < o->count; i++) {
        found = found || is_key(&o->at[i]);
    }
    return found;
}

/* The key itself, or else the bytes or the scalar that become one. The middle of each is changed,
 * which keeps it in range. */
static void change_secrets(operands *o) {
    operand *first_secret = NULL;
    for (size_t i = o->count; i-- > 0;) {
        if (o->at[i].role == SECRET && (first_secret == NULL || !is_key(first_secret))) {
            first_secret = &o->at[i];
        }
    }
    for (size_t at = 1; first_secret != NULL && at < 24; at++) {
        ((uint8_t *)first_secret->pointer)[at] ^= (uint8_t)(37 * at);
    }
    secret_source_offset++;
}

static size_t differences(const uint8_t *a, const uint8_t *b, size_t length) {
    size_t count = 0;
    for (size_t i = 0; i < length; i++) {
        count += a[i] != b[i];
    }
    return count;
}

static size_t checked, in_stack, in_registers;

static bool leaves_nothing(const call *c, const setting *s) {
    static traces first, second;
    current = c;
    c->prepare(&arguments, s);
    in_stack = in_registers = 0;
    /* The saved registers include flags that a task switch can change. A residue comes back. */
    for (int attempt = 0; attempt < ATTEMPTS && has_key(&arguments); attempt++) {
        record(&first);
        assert_true(went_through(c, result));
        change_secrets(&arguments);
        record(&second);
        assert_true(went_through(c, result));
        in_stack = differences(first.stack, second.stack, sizeof first.stack);
        in_registers = differences(first.registers, second.registers, sizeof first.registers);
        checked++;
        if (in_stack > 0 || in_registers == 0) {
            break;
        }
    }
    release(&arguments);
    if (in_stack + in_registers > 0) {
        printf("%s leaves %zu bytes in the stack and %zu in registers\n", c->name, in_stack,
               in_registers);
    }
    return in_stack + in_registers == 0;
}

static const size_t counts[] = {1, 5};

static void nothing_is_left_of_a_key(void **state) {
    (void)state;
    int failures = 0;
    for (size_t path = 0; take_path(path); path++) {
        checked = 0;
        for (const call *c = calls; c < calls + call_count; c++) {
            if (strncmp(c->name, "bls_", strlen("bls_")) == 0) {
                failures += try_call(leaves_nothing, c, counts, COUNT_OF(counts));
            }
        }
        assert_true(checked > 0);
    }
    assert_int_equal(failures, 0);
}

static void prepare_multiple(operands *o, const setting *s) {
    (void)s;
    add_output(o, sizeof(bilin_ep2));
    add_samples(o, make_fr, sizeof(bilin_fr), 3, 1);
    o->at[1].type = "secret_key";
}

static int64_t bare_multiple(const operands *o) {
    bilin_ep2 *r = o->at[0].pointer;
    bilin_ep2_generator(r);
    bilin_ep2_mul(r, r, o->at[1].pointer);
    /* Portable C may use no vector register, and the others do not last until they are read. */
    __asm__ volatile("movups (%0), %%xmm15" : : "r"(o->at[1].pointer) : "xmm15");
    return 0;
}

static int64_t scrubbed_multiple(const operands *o) {
    const bilin_secrets begun = bilin_secrets_begin();
    (void)bare_multiple(o);
    bilin_secrets_end(begun, 64 * (size_t)KIB);
    return 0;
}

static void a_caller_can_scrub_what_a_multiple_leaves(void **state) {
    (void)state;
    const call bare = {"a planted residue", prepare_multiple, bare_multiple, 0, 0};
    const call scrubbed = {"its control", prepare_multiple, scrubbed_multiple, 0, 0};
    for (size_t path = 0; take_path(path); path++) {
        assert_int_equal(try_call(leaves_nothing, &bare, counts, 1), 1);
        assert_true(in_stack > 0 && in_registers > 0);
        assert_int_equal(try_call(leaves_nothing, &scrubbed, counts, 1), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_caller_can_scrub_what_a_multiple_leaves),
        cmocka_unit_test(nothing_is_left_of_a_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
