/* Whole jobs on one engine: values stay in its form from the first line to the last product. */
#include "pp/generic/generic.h"

/* Its own frame, so that the batch has left the stack before the final exponentiation. */
static NEVER_INLINE void miller_product(engine_fp12 *f, pair_list *list) {
    pair batch[PAIR_BATCH];
    size_t count = pairs_take(batch, list, false);
    if (count == 0) {
        engine_one(f);
        return;
    }
    miller_loop(f, batch, count);
    while ((count = pairs_take(batch, list, false)) > 0) {
        engine_fp12 more;
        miller_loop(&more, batch, count);
        engine_mul(f, f, &more);
    }
}

void ENGINE_SYMBOL(run_pairing)(fp12 *r, pair_list list, final_power power) {
    engine_fp12 f;
    miller_product(&f, &list);
    final_exp(&f, NULL, power);
    engine_store(r, &f);
}

void ENGINE_SYMBOL(run_miller_loop)(fp12 *r, const pair *operands) {
    engine_fp12 f;
    miller_loop(&f, operands, 1);
    engine_store(r, &f);
}

void ENGINE_SYMBOL(run_final_exp)(fp12 *r, const fp12 *f, const fp12 *inverse, final_power power) {
    engine_fp12 value;
    engine_load(&value, f);
    final_exp(&value, inverse, power);
    engine_store(r, &value);
}
