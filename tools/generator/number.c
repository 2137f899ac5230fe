#include "number.h"

#include <stdlib.h>

#include "fail.h"

typedef union block {
    union block *previous;
    long double alignment;
} block;

/* Keeps every block reachable, so that leak checkers stay quiet. */
static block *last_block;

void *allocate(size_t size) {
    block *next = calloc(1, sizeof(block) + size);
    if (next == NULL) {
        fail("out of memory");
    }
    next->previous = last_block;
    last_block = next;
    return next + 1;
}

mpz_ptr new_number(void) {
    mpz_ptr r = allocate(sizeof(mpz_t));
    mpz_init(r);
    return r;
}

static number apply(void (*operation)(mpz_ptr, mpz_srcptr, mpz_srcptr), number a, number b) {
    mpz_ptr r = new_number();
    operation(r, a, b);
    return r;
}

number num(long value) {
    mpz_ptr r = new_number();
    mpz_set_si(r, value);
    return r;
}

number add(number a, number b) {
    return apply(mpz_add, a, b);
}

number sub(number a, number b) {
    return apply(mpz_sub, a, b);
}

number mul(number a, number b) {
    return apply(mpz_mul, a, b);
}

number neg(number a) {
    return sub(num(0), a);
}

number absolute(number a) {
    return sign(a) < 0 ? neg(a) : a;
}

number quotient(number a, number b) {
    return apply(mpz_fdiv_q, a, b);
}

number mod(number a, number m) {
    return apply(mpz_mod, a, m);
}

number centred(number a, number m) {
    const number half = quotient(m, num(2));
    return sub(mod(add(a, half), m), half);
}

number power(number a, unsigned long exponent) {
    mpz_ptr r = new_number();
    mpz_pow_ui(r, a, exponent);
    return r;
}

number power_of_2(unsigned long exponent) {
    return power(num(2), exponent);
}

number power_mod(number a, number exponent, number m) {
    mpz_ptr r = new_number();
    mpz_powm(r, a, exponent, m);
    return r;
}

number inverse_mod(number a, number m) {
    mpz_ptr r = new_number();
    if (!mpz_invert(r, a, m)) {
        fail("internal error: %Zd has no inverse modulo %Zd", a, m);
    }
    return r;
}

number polynomial(number x, size_t count, const long *coefficients) {
    number r = num(0);
    for (size_t i = 0; i < count; i++) {
        r = add(mul(r, x), num(coefficients[i]));
    }
    return r;
}

int sign(number a) {
    return mpz_sgn(a);
}

bool equal(number a, number b) {
    return mpz_cmp(a, b) == 0;
}

bool less(number a, number b) {
    return mpz_cmp(a, b) < 0;
}

bool is_prime(number a) {
    return sign(a) > 0 && mpz_probab_prime_p(a, 32) != 0;
}

long bit_length(number a) {
    return sign(a) == 0 ? 0 : (long)mpz_sizeinbase(a, 2);
}
