/* bilin_bn to and from bytes, hex and decimal. */
#include "bn/bn.h"

/* Puts a digit of `width` bits, counted from the low end, into a zeroed place. Returns the digit
 * if that place is past the capacity, and otherwise 0. */
static limb put_digit(bilin_bn *r, size_t index, unsigned width, limb digit) {
    if (index >= BILIN_BN_BITS || index * width >= BILIN_BN_BITS) {
        return digit;
    }
    r->magnitude[index * width / LIMB_BITS] |= digit << (index * width % LIMB_BITS);
    return 0;
}

static limb get_digit(const bilin_bn *a, size_t index, unsigned width) {
    if (index >= BILIN_BN_BITS || index * width >= BILIN_BN_BITS) {
        return 0;
    }
    const limb mask = ((limb)1 << width) - 1;
    return (a->magnitude[index * width / LIMB_BITS] >> (index * width % LIMB_BITS)) & mask;
}

bilin_status bilin_bn_from_bytes(bilin_bn *r, const uint8_t *bytes, size_t length) {
    bilin_bn value = {{0}, 0};
    limb lost = 0;
    for (size_t i = 0; i < length; i++) {
        lost |= put_digit(&value, i, 8, bytes[length - 1 - i]);
    }
    return bn_finish(r, &value, 0, lost);
}

bilin_status bilin_bn_to_bytes(uint8_t *out, size_t length, const bilin_bn *a) {
    if (declassify(a->negative)) {
        return BILIN_ERROR_ARGUMENT;
    }
    limb lost = 0;
    for (size_t i = length; i < BILIN_BN_BYTES; i++) {
        lost |= get_digit(a, i, 8);
    }
    if (declassify(lost)) {
        return BILIN_ERROR_BUFFER;
    }
    for (size_t i = 0; i < length; i++) {
        out[length - 1 - i] = (uint8_t)get_digit(a, i, 8);
    }
    return BILIN_OK;
}

/* All ones if low <= c <= high, for small values. */
static limb mask_if_between(limb c, limb low, limb high) {
    return mask_from_bit((((c - low) | (high - c)) >> (LIMB_BITS - 1)) ^ 1);
}

/* Whether text[index] exists and is `expected`, once the bits of `fold` are set in it. */
static limb matches(const char *text, size_t length, size_t index, limb fold, limb expected) {
    return index < length ? mask_if_zero(((uint8_t)text[index] | fold) ^ expected) & 1 : 0;
}

enum { LOWER_CASE = 0x20 };

bilin_status bilin_bn_from_hex(bilin_bn *r, const char *text, size_t length) {
    const size_t negative = declassify(matches(text, length, 0, 0, '-'));
    const size_t prefixed = declassify(matches(text, length, negative, 0, '0') &
                                       matches(text, length, negative + 1, LOWER_CASE, 'x'));
    const size_t digits = length - negative - 2 * prefixed;
    bilin_bn value = {{0}, 0};
    limb lost = 0;
    limb valid = digits > 0;
    for (size_t i = 0; i < digits; i++) {
        const limb c = (uint8_t)text[length - 1 - i];
        const limb is_digit = mask_if_between(c, '0', '9');
        const limb is_letter = mask_if_between(c | LOWER_CASE, 'a', 'f');
        valid &= is_digit | is_letter;
        lost |= put_digit(&value, i, 4, (c + (is_letter & 9)) & 15);
    }
    return declassify(valid) ? bn_finish(r, &value, (limb)negative, lost) : BILIN_ERROR_SYNTAX;
}

bilin_status bilin_bn_to_hex(char *out, size_t capacity, const bilin_bn *a, size_t width) {
    /* Only the digits above the width have a say in the length. */
    bilin_bn above;
    size_t digits = width > 0 ? width : 1;
    bilin_bn_shift_right(&above, a, digits < BILIN_BN_BITS ? 4 * digits : BILIN_BN_BITS);
    if (!declassify(bn_zero_mask(&above))) {
        digits += (bilin_bn_bit_length(&above) + 3) / 4;
    }
    const size_t negative = declassify(a->negative);
    if (capacity < digits || capacity - digits < negative + sizeof "0x") {
        return BILIN_ERROR_BUFFER;
    }
    if (negative) {
        *out++ = '-';
    }
    *out++ = '0';
    *out++ = 'x';
    while (digits-- > 0) {
        const limb digit = get_digit(a, digits, 4);
        *out++ = (char)('0' + digit + (mask_if_between(digit, 10, 15) & ('a' - '0' - 10)));
    }
    *out = '\0';
    return BILIN_OK;
}

bilin_status bilin_bn_from_decimal(bilin_bn *r, const char *text, size_t length) {
    const size_t negative = length > 0 && text[0] == '-';
    bilin_bn value = {{0}, 0};
    size_t used = 0;
    limb lost = 0;
    for (size_t i = negative; i < length; i++) {
        if (text[i] < '0' || text[i] > '9') {
            return BILIN_ERROR_SYNTAX;
        }
        limb carry = (limb)(text[i] - '0');
        for (size_t j = 0; j < used && lost == 0; j++) {
            value.magnitude[j] = limb_mul_add(value.magnitude[j], 10, 0, &carry);
        }
        if (used == BN_LIMBS) {
            lost |= carry;
        } else if (carry != 0) {
            value.magnitude[used++] = carry;
        }
    }
    return length > negative ? bn_finish(r, &value, (limb)negative, lost) : BILIN_ERROR_SYNTAX;
}

bilin_status bilin_bn_to_decimal(char *out, size_t capacity, const bilin_bn *a) {
    /* Doubling a decimal number for each bit needs no division. The lowest digit is first. */
    uint8_t digits[BILIN_BN_TEXT_SIZE] = {0};
    size_t count = 1;
    for (size_t bit = bilin_bn_bit_length(a); bit-- > 0;) {
        unsigned carry = bilin_bn_bit(a, bit);
        for (size_t i = 0; i < count; i++) {
            const unsigned doubled = 2U * digits[i] + carry;
            carry = doubled >= 10;
            digits[i] = (uint8_t)(doubled - 10 * carry);
        }
        digits[count] = (uint8_t)carry;
        count += carry;
    }
    if (capacity <= count + a->negative) {
        return BILIN_ERROR_BUFFER;
    }
    if (a->negative) {
        *out++ = '-';
    }
    while (count-- > 0) {
        *out++ = (char)('0' + digits[count]);
    }
    *out = '\0';
    return BILIN_OK;
}
