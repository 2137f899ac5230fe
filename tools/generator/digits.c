#include "digits.h"

digits non_adjacent_form(number n) {
    digits d = {allocate(sizeof(int) * (size_t)(bit_length(n) + 1)), 0, 0};
    while (sign(n) != 0) {
        const int digit = mpz_odd_p(n) ? 2 - (int)mpz_fdiv_ui(n, 4) : 0;
        d.digit[d.length++] = digit;
        d.weight += digit != 0;
        n = quotient(sub(n, num(digit)), num(2));
    }
    return d;
}
