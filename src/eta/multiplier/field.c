/* The p-th power, the p-th root and long powers of them (Beuchat et al. 2009, Section 2), and the
 * multiplier's table of operations. */
#include "eta/multiplier/field.h"
#include "eta/multiplier/sparse.h"
#include "eta/multiplier/spread.h"

void field_frobenius(fq *r, const fq *a) {
    block power[ETA_P * FIELD_BLOCKS];
    UNROLL_FULLY
    for (int i = 0; i < FIELD_BLOCKS; i++) {
        UNROLL_FULLY
        for (int k = 0; k < PLANES; k++) {
            vector wide[ETA_P];
            spread(wide, block_load(a, i).plane[k]);
            UNROLL_FULLY
            for (int j = 0; j < ETA_P; j++) {
                power[ETA_P * i + j].plane[k] = wide[j];
            }
        }
    }
    reduce(r, power, ETA_P * (ETA_M - 1) + 1);
}

/* The number of digits x^(p i + j) in an element. */
#define PART_DIGITS(j) ((ETA_M - (j) + ETA_P - 1) / ETA_P)

enum { PART_BLOCKS = BLOCKS_FOR(PART_DIGITS(0)) };

/* a = sum of x^j part[j]^p */
static ALWAYS_INLINE void split(block part[ETA_P][PART_BLOCKS], const fq *a) {
    block digits[FIELD_BLOCKS];
    blocks_load(digits, a);
    UNROLL_FULLY
    for (int i = 0; i < PART_BLOCKS; i++) {
        UNROLL_FULLY
        for (int k = 0; k < PLANES; k++) {
            vector wide[ETA_P], narrow[ETA_P];
            UNROLL_FULLY
            for (int j = 0; j < ETA_P; j++) {
                wide[j] = block_at(digits, ETA_M, ETA_P * i + j).plane[k];
            }
            gather(narrow, wide);
            UNROLL_FULLY
            for (int j = 0; j < ETA_P; j++) {
                part[j][i].plane[k] = narrow[j];
            }
        }
    }
}

/* The root is the sum of x^(j/p) part[j], which has ETA_ROOT_DIGITS digits, at least m. */
void field_root(fq *r, const fq *a) {
    static const term root_1[] = {ETA_ROOT_1_TERMS};
    block part[ETA_P][PART_BLOCKS], sum[BLOCKS_FOR(ETA_ROOT_DIGITS)];
    split(part, a);
    UNROLL_FULLY
    for (int i = 0; i < BLOCKS_FOR(ETA_ROOT_DIGITS); i++) {
        sum[i] = block_at(part[0], PART_DIGITS(0), i);
    }
    add_sparse_product(sum, ETA_ROOT_DIGITS, part[1], PART_DIGITS(1), root_1, COUNT_OF(root_1));
#if ETA_P == 3
    static const term root_2[] = {ETA_ROOT_2_TERMS};
    add_sparse_product(sum, ETA_ROOT_DIGITS, part[2], PART_DIGITS(2), root_2, COUNT_OF(root_2));
#endif
    reduce(r, sum, ETA_ROOT_DIGITS);
}

/* Brent and Kung's modular composition: Horner's rule in y^64, over the words of a. */
void field_compose(fq *r, const fq *a, const fq powers[ETA_COMPOSE_POWERS]) {
    fq result = {{{0}}};
    for (int word = (ETA_M - 1) / 64; word >= 0; word--) {
        block sum[FIELD_BLOCKS];
        blocks_load(sum, &result);
        UNROLL_FULLY
        for (int k = 0; k < PLANES; k++) {
            for (uint64_t left = a->plane[k][word]; left != 0; left &= left - 1) {
                const fq *power = &powers[word_lowest_bit(left)];
                UNROLL_FULLY
                for (int i = 0; i < FIELD_BLOCKS; i++) {
                    sum[i] = block_add(sum[i], block_signed(block_load(power, i), 1 - 2 * k));
                }
            }
        }
        blocks_store(&result, sum);
        if (word > 0) {
            field_mul(&result, &result, &powers[64]);
        }
    }
    *r = result;
}

#define QUOTE_TOKEN(token) #token
#define QUOTE(macro) QUOTE_TOKEN(macro)

const multiplier MULTIPLIER(ETA_MULTIPLIER) = {
    .name = QUOTE(ETA_MULTIPLIER),
    .mul_each = field_mul_each,
    .frobenius = field_frobenius,
    .root = field_root,
    .compose = field_compose,
    .extension_mul = tower_mul,
    .mul_lines = tower_mul_lines,
};
