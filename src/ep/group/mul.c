/* Multiples by fixed windows. */
#include "ep/group/names.h"
#include "fp/integer.h"

enum { WINDOW = 4, TABLE_SIZE = 1 << WINDOW };

static void mul_limbs(point *r, const point *p, const limb k[FR_LIMBS]) {
    point table[TABLE_SIZE];
    point_identity(&table[0]);
    for (size_t i = 1; i < TABLE_SIZE; i++) {
        point_add(&table[i], &table[i - 1], p);
    }
    point_identity(r);
    for (size_t window = (FR_BITS + WINDOW - 1) / WINDOW; window-- > 0;) {
        for (int i = 0; i < WINDOW; i++) {
            point_double(r, r);
        }
        point term;
        const limb digit = limbs_window(k, FR_LIMBS, window * WINDOW) % TABLE_SIZE;
        limbs_lookup(LIMBS_OF(&term), CONST_LIMBS_OF(table), TABLE_SIZE, digit, LIMB_COUNT(term));
        point_add(r, r, &term);
    }
}

void point_mul(point *r, const point *p, const fr *k) {
    limb integer[FR_LIMBS];
    fr_to_limbs(integer, k);
    mul_limbs(r, p, integer);
    bilin_wipe(integer, sizeof integer);
}

bool point_is_in_subgroup(const point *p) {
    static const limb order[FR_LIMBS] = {FR_MODULUS};
    point multiple;
    mul_limbs(&multiple, p, order);
    return (unsigned)point_is_on_curve(p) & (unsigned)point_is_identity(&multiple);
}
