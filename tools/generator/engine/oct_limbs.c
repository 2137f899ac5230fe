#include "engine/oct_limbs.h"

#include "output.h"

/* Settling takes values from -SETTLE_OFFSET p on, and reads SETTLE_BITS of p's top limb. */
enum { SETTLE_OFFSET = 1024, SETTLE_BITS = 5 };

/* More room than this above p would overflow the engines' sums of bounds. */
enum { MOST_ROOM = 256 };

long oct_length(number a) {
    return (bit_length(a) + DIGIT_BITS - 1) / DIGIT_BITS;
}

static number oct_digit(number a, long j) {
    return mod(quotient(a, power_of_2(j * DIGIT_BITS)), power_of_2(DIGIT_BITS));
}

static const char *digits_of(number a, long limbs) {
    const char *list = "";
    for (long j = 0; j < limbs; j++) {
        list = append(list, text("0x%Zx", oct_digit(a, j)));
    }
    return text("{%s}", list);
}

void write_oct_limbs(number modulus, number montgomery) {
    const long limbs = oct_length(modulus);
    const number radix = power_of_2(DIGIT_BITS), r = power_of_2(limbs * DIGIT_BITS);
    const number room = quotient(r, modulus);
    const long top_bits = bit_length(oct_digit(modulus, limbs - 1));
    const long shift = top_bits > SETTLE_BITS ? top_bits - SETTLE_BITS : 0;
    define_int("OCT_LIMBS", limbs);
    define("OCT_MODULUS", digits_of(modulus, limbs));
    define("OCT_COMPLEMENT", digits_of(sub(r, modulus), limbs));
    define("OCT_MONTGOMERY_FACTOR", text("0x%Zx", inverse_mod(neg(modulus), radix)));
    define("OCT_OVER_RADIX", digits_of(inverse_mod(radix, modulus), limbs));
    define_int("OCT_ROOM", less(room, num(MOST_ROOM)) ? mpz_get_si(room) : MOST_ROOM);
    define_int("OCT_SETTLE_OFFSET", SETTLE_OFFSET);
    define_int("OCT_SETTLE_SHIFT", shift);
    define("OCT_SETTLE_FACTOR", text("0x%Zx", quotient(mul(power_of_2(shift), r), modulus)));

    const number load = mul(mul(r, r), inverse_mod(montgomery, modulus));
    define("OCT_LOAD_FACTOR", digits_of(mod(load, modulus), limbs));
    define("OCT_STORE_FACTOR", digits_of(mod(montgomery, modulus), limbs));
}
