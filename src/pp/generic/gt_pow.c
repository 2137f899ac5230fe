/* Powers in GT by fixed windows. */
#include "arch/limbs.h"
#include "pp/generic/generic.h"

enum { WINDOW = 4, TABLE_SIZE = 1 << WINDOW };

void ENGINE_SYMBOL(run_gt_pow)(fp12 *r, const fp12 *a, const limb k[FR_LIMBS]) {
    engine_fp12 table[TABLE_SIZE];
    engine_one(&table[0]);
    engine_load(&table[1], a);
    for (size_t i = 2; i < TABLE_SIZE; i++) {
        engine_mul(&table[i], &table[i - 1], &table[1]);
    }
    engine_fp12 power = table[0];
    for (size_t window = (FR_BITS + WINDOW - 1) / WINDOW; window-- > 0;) {
        for (int i = 0; i < WINDOW; i++) {
            engine_sqr_cyclotomic(&power, &power);
        }
        engine_fp12 factor;
        engine_select(&factor, table, TABLE_SIZE,
                      limbs_window(k, FR_LIMBS, window * WINDOW) % TABLE_SIZE);
        engine_mul(&power, &power, &factor);
    }
    engine_store(r, &power);
}
