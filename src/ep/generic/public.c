/* Multiples by public scalars. The element may still be secret. */
#include "ep/generic/element.h"

#include "engine/chain.h"

/* ---- Any scalar: the parts in non-adjacent form, interleaved ---- */

enum {
    NAF_WINDOW = !__STDC_HOSTED__   ? 3
                 : GROUP_PARTS == 2 ? 5
                                    : 4,
    ODD_MULTIPLES = 1 << (NAF_WINDOW - 2)
};

/* Digits that are 0 or odd, and below 2^(NAF_WINDOW - 1) in magnitude. The last carry equals the
 * part's sign bit, so it is not lost. */
static void recode(int8_t digits[PART_BITS], const limb *part) {
    limb carry = 0;
    for (size_t i = 0; i < PART_BITS;) {
        const limb window = part_window(part, PART_LIMBS, i, NAF_WINDOW) + carry;
        if (window % 2 == 0) {
            i++;
        } else {
            carry = window >> (NAF_WINDOW - 1);
            digits[i] = (int8_t)((int)window - (int)(carry << NAF_WINDOW));
            i += NAF_WINDOW;
        }
    }
}

static NEVER_INLINE void odd_multiples(element table[GROUP_PARTS][ODD_MULTIPLES], const member *p) {
    element step;
    element_load(&table[0][0], p);
    element_double(&step, &table[0][0], 1);
    for (size_t i = 1; i < ODD_MULTIPLES; i++) {
        element_add(&table[0][i], &table[0][i - 1], &step);
    }
    for (size_t j = 1; j < GROUP_PARTS; j++) {
        for (size_t i = 0; i < ODD_MULTIPLES; i++) {
            element_endomorphism(&table[j][i], &table[j - 1][i]);
        }
    }
}

void ELEMENT_SYMBOL(mul_vartime)(member *r, const member *p, const fr *k) {
    limb parts[GROUP_PARTS * PART_LIMBS];
    int8_t digits[GROUP_PARTS][PART_BITS] = {{0}};
    split_scalar(parts, k);
    for (size_t j = 0; j < GROUP_PARTS; j++) {
        recode(digits[j], &parts[j * PART_LIMBS]);
    }
    element table[GROUP_PARTS][ODD_MULTIPLES];
    odd_multiples(table, p);

    element sum;
    element_identity(&sum);
    size_t weight = 0; /* the sum still needs this many doublings */
    for (size_t i = PART_BITS; i-- > 0;) {
        for (size_t j = 0; j < GROUP_PARTS; j++) {
            const int digit = (int)digits[j][i];
            if (digit != 0) {
                if (weight > i) {
                    element_double(&sum, &sum, (unsigned)(weight - i));
                }
                weight = i;
                element_add_signed(&sum, &sum, &table[j][(digit < 0 ? -digit : digit) / 2], digit);
            }
        }
    }
    if (weight > 0) {
        element_double(&sum, &sum, (unsigned)weight);
    }
    element_store(r, &sum);
}

/* ---- The curve's constants ---- */

void element_mul_seed(element *r, const element *a) {
    static const chain_step steps[] = {SEED_PLAIN_STEPS};
    element registers[SEED_PLAIN_REGISTERS];
    element *to = &registers[0];
    *to = *a;
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        const chain_step *step = &steps[i];
        element value = registers[step->from];
        to = &registers[step->to];
        if (step->squarings > 0) {
            element_double(&value, &value, step->squarings);
        }
        if (step->sign != 0) {
            element_add_signed(to, &value, &registers[step->factor], step->sign);
        } else {
            *to = value;
        }
    }
    if (SEED_IS_NEGATIVE) {
        element_neg(r, to);
    } else {
        *r = *to;
    }
}

/* The doublings for the zeros at the low end of k come first. If they leave a point of odd order,
 * no addition can fail. */
void element_mul_public(element *r, const element *a, const limb *k, size_t bits) {
    const size_t n = (bits + LIMB_BITS - 1) / LIMB_BITS;
    unsigned zeros = 0;
    while (limbs_window(k, n, zeros) % 2 == 0) {
        zeros++;
    }
    element base = *a;
    if (zeros > 0) {
        element_double(&base, &base, zeros);
    }
    *r = base;
    unsigned doublings = 0;
    for (size_t i = bits - 1; i-- > zeros;) {
        doublings++;
        if (limbs_window(k, n, i) % 2 == 1) {
            element_double(r, r, doublings);
            element_add(r, r, &base);
            doublings = 0;
        }
    }
}
