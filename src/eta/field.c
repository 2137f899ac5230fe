/* The field F_q: the public operations, and what is built on the Frobenius map. */
#include "eta/block.h"
#include "eta/multiplier.h"

#include <string.h>

const char *curve_json(void) {
    return CURVE_JSON;
}

const char *multiplier_name(void) {
    return best_multiplier()->name;
}

void fq_zero(fq *r) {
    *r = (fq){{{0}}};
}

void fq_one(fq *r) {
    *r = (fq){{{1}}};
}

bool fq_equal(const fq *a, const fq *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

bool fq_is_zero(const fq *a) {
    return fq_equal(a, &(fq){{{0}}});
}

void fq_add(fq *r, const fq *a, const fq *b) {
    field_add(r, a, b);
}

void fq_sub(fq *r, const fq *a, const fq *b) {
    field_sub(r, a, b);
}

void fq_neg(fq *r, const fq *a) {
    field_neg(r, a);
}

void fq_add_multiple(fq *r, const fq *a, int c, const fq *b) {
    if (digit_of(c) == 0) {
        *r = *a;
    } else if (digit_of(c) == 1) {
        fq_add(r, a, b);
    } else {
        fq_sub(r, a, b);
    }
}

void fq_add_int(fq *r, const fq *a, int c) {
    field_add_int(r, a, c);
}

void fq_mul(fq *r, const fq *a, const fq *b) {
    best_multiplier()->mul_each(r, a, 1, b);
}

void fq_sqr(fq *r, const fq *a) {
#if ETA_P == 2
    best_multiplier()->frobenius(r, a);
#else
    fq_mul(r, a, a);
#endif
}

void fq_root(fq *r, const fq *a) {
    best_multiplier()->root(r, a);
}

/* The map has order m. Its powers near m/4, m/2 and 3m/4 are one composition each, with the powers
 * of x^(p^count) from a table, so no count needs more than about m/8 single steps. */
void fq_frobenius(fq *r, const fq *a, size_t count) {
    static const size_t quarter_counts[] = {0, ETA_QUARTER_COUNTS, ETA_M};
    static const CACHE_ALIGNED fq quarter_powers[3][ETA_COMPOSE_POWERS] = {ETA_QUARTER_POWERS};
    const multiplier *ops = best_multiplier();
    const size_t wanted = count % ETA_M, quarter = (4 * wanted + ETA_M / 2) / ETA_M;
    size_t done = quarter_counts[quarter];
    if (quarter % 4 != 0) {
        ops->compose(r, a, quarter_powers[quarter - 1]);
        a = r;
    }
    for (; done < wanted; done++, a = r) {
        ops->frobenius(r, a);
    }
    for (; done > wanted; done--, a = r) {
        ops->root(r, a);
    }
    if (r != a) {
        *r = *a;
    }
}

/* Itoh and Tsujii 1988: the number of factors follows the leading bits of `count`. */
void fq_frobenius_product(fq *r, const fq *a, size_t stride, size_t count) {
    fq product = *a, moved;
    int bit = 0;
    while (count >> bit > 1) {
        bit++;
    }
    for (; bit > 0; bit--) {
        fq_frobenius(&moved, &product, stride * (count >> bit));
        fq_mul(&product, &product, &moved);
        if (count >> (bit - 1) & 1) {
            fq_frobenius(&moved, &product, stride);
            fq_mul(&product, &moved, a);
        }
    }
    *r = product;
}

/* The product of the other conjugates of a, divided by the norm, which is 1 or -1. */
void fq_inv(fq *r, const fq *a) {
    fq others;
    fq_frobenius_product(&others, a, 1, ETA_M - 1);
    fq_frobenius(&others, &others, 1);
#if ETA_P == 3
    fq norm;
    fq_mul(&norm, &others, a);
    if (norm.plane[1][0] != 0) {
        fq_neg(&others, &others);
    }
#endif
    *r = others;
}
