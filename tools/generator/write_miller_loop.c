/* The Miller loop as a list of steps, one for each line; see src/pp/schedule.h. */
#include "digits.h"
#include "write.h"

void write_miller_loop(const curve *c) {
    digits d = non_adjacent_form(absolute(c->is_bn ? POLYNOMIAL(c->u, 6, 2) : c->u));

    /* A leading 1 0 -1 is 1 1, which has the same weight and saves a doubling. */
    if (d.length >= 3 && d.digit[d.length - 3] == -1) {
        d.length--;
        d.digit[d.length - 1] = d.digit[d.length - 2] = 1;
    }

    const char *steps = "";
    for (long i = d.length - 2; i >= 0; i--) {
        steps = append(steps, "STEP_DOUBLE");
        if (d.digit[i] != 0) {
            steps = append(steps, d.digit[i] > 0 ? "STEP_ADD" : "STEP_SUBTRACT");
        }
    }
    if (c->is_bn) {
        steps = append(steps, "STEP_PSI, STEP_PSI_SQUARED");
    }
    define("MILLER_STEPS", steps);
    define_int("MILLER_STEP_COUNT", d.length + d.weight - 2 + (c->is_bn ? 2 : 0));
}
