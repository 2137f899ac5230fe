/* Pairs the two generators, checks the result against a known answer, and says what it cost. */
#include <bilin/bilin.h>
#include <bilin/hash.h>

#include <string.h>

#include "board.h"

typedef struct {
    bilin_ep p;
    bilin_ep2 q;
    bilin_gt value;
} pairing;

static void compute(void *argument) {
    pairing *job = argument;
    bilin_pp_map(&job->value, &job->p, &job->q);
}

static bool is_known_answer(const bilin_gt *value) {
    static const uint8_t expected[BILIN_SHA256_BYTES] = {KNOWN_ANSWER};
    bilin_fp12 a;
    bilin_gt_to_fp12(&a, value);

    uint8_t bytes[12][BILIN_FP_BYTES];
    for (int i = 0; i < 12; i++) {
        bilin_fp_to_bytes(bytes[i], &a.c[i / 6].c[i / 2 % 3].c[i % 2]);
    }
    uint8_t digest[BILIN_SHA256_BYTES];
    bilin_sha256(digest, bytes[0], sizeof bytes);
    return memcmp(digest, expected, sizeof digest) == 0;
}

static void print_figure(const char *name, uint32_t value) {
    char text[] = "4294967295\n";
    char *digit = &text[sizeof text - 2];
    do {
        *--digit = (char)('0' + value % 10);
        value /= 10;
    } while (value > 0);
    board_print(name);
    board_print(digit);
}

int main(void) {
    pairing job;
    bilin_ep_generator(&job.p);
    bilin_ep2_generator(&job.q);
    const board_cost cost = board_measure(compute, &job);
    const bool correct = is_known_answer(&job.value);

    board_print("kernels: ");
    board_print(bilin_arith_name());
    board_print(correct ? "\npairing: correct\n" : "\npairing: WRONG\n");
    print_figure("ticks: ", cost.ticks);
    print_figure("stack bytes: ", cost.stack_bytes);
    return !correct;
}
