/* The ifma engine in residues; see src/engine/ifma/rns.h. A layout's limbs are the primes
 * of one base. */
#include "engine/ifma.h"
#include "engine/rns.h"
#include "write.h"

enum { MIN_BITS = 40, MAX_BITS = 49, OFFSET_BITS = 61 };

/* Bits of M / p: too few for any curve, and so many that shorter primes are of more use. */
enum { LEAST_ROOM = 10, AMPLE_ROOM = 20 };

/* The extension to M sums a product for each prime. Longer primes make it fold that sum, which is
 * worth it where two more would take another vector. */
static long longest_prime(long count) {
    return count % LANE_COUNT == 0 ? MAX_BITS : DIGIT_BITS - bit_length(num(count - 1));
}

/* Winograd's identity takes the primes in pairs. */
size_t propose_residues(layout *layouts, const curve *c) {
    size_t proposed = 0;
    for (long count = 4; count <= MAX_PRIMES && proposed < 2; count += 2) {
        const long ample = (bit_length(c->p) + AMPLE_ROOM + count - 1) / count;
        const long bits = ample < longest_prime(count) ? ample : longest_prime(count);
        if (bits < MIN_BITS) {
            break;
        }
        if (count * bits >= bit_length(c->p) + LEAST_ROOM && rns_find(c->p, count, bits) != NULL) {
            layouts[proposed++] = (layout){count, bits};
        }
    }
    return proposed;
}

/* ---- Tables, with a word for each lane ---- */

typedef number lane_rule(const rns *s, const base *b, long i, number operand);

/* How often the last vector of a base holds its primes; see src/engine/ifma/tail.h. */
static long tail_copies(const rns *s) {
    const long rest = s->count % LANE_COUNT;
    return s->count > LANE_COUNT && rest > 0 ? LANE_COUNT / rest : 1;
}

static bool is_in_tail(const rns *s, long lane) {
    return tail_copies(s) > 1 && lane >= s->count - s->count % LANE_COUNT;
}

/* The lanes that are left over in a vector repeat its first. Copy c of a tail gets operands[c]. */
static const char *spread_of(const rns *s, const base *b, lane_rule *rule, const number *operands) {
    const char *slices = "";
    for (long first = 0; first < s->count; first += LANE_COUNT) {
        const long used = s->count - first;
        const char *words = "";
        for (long lane = 0; lane < LANE_COUNT; lane++) {
            const number operand = operands[is_in_tail(s, first) ? lane / used : 0];
            const number word = rule(s, b, first + lane % used, operand);
            words = append(words, text("0x%Zx", mod(word, power_of_2(64))));
        }
        slices = append(slices, text("{%s}", words));
    }
    return slices;
}

static const char *slices_of(const rns *s, const base *b, lane_rule *rule, number operand) {
    return spread_of(s, b, rule, (number[]){operand, operand, operand, operand});
}

static const char *table_of(const rns *s, lane_rule *rule, number operand) {
    return text("{%s, %s}", slices_of(s, &s->m, rule, operand), slices_of(s, &s->n, rule, operand));
}

static number lane_prime(const rns *s, const base *b, long i, number unused) {
    (void)s, (void)unused;
    return b->primes[i];
}

static number lane_gap(const rns *s, const base *b, long i, number radix) {
    (void)s;
    return sub(radix, b->primes[i]);
}

static number lane_inverse(const rns *s, const base *b, long i, number radix) {
    (void)s;
    return inverse_mod(b->primes[i], radix);
}

static number lane_residue(const rns *s, const base *b, long i, number v) {
    (void)s;
    return mod(mul(v, b->factors[i]), b->primes[i]);
}

static number lane_wide_residue(const rns *s, const base *b, long i, number v) {
    (void)s;
    return rns_wide_residue(b, i, v);
}

/* ---- The reduction ---- */

/* What lane i of the quotient adds to a result, modulo N. */
static number quotient_worth(const rns *s, long i) {
    return mul(mul(num(s->signs[i]), s->p), inverse_mod(s->m.primes[i], s->n.product));
}

/* On average a lane of the quotient adds +-p/2. */
static number lane_offset(const rns *s, const base *b, long j, number bias) {
    const number n = b->primes[j];
    number offset = num(0);
    for (long i = 0; i < s->count && b == &s->n; i += 2) {
        const number mean = mul(num((s->signs[i] + s->signs[i + 1]) / 2), s->p);
        const number pair = mul(rns_wide_residue(b, j, quotient_worth(s, i)),
                                rns_wide_residue(b, j, quotient_worth(s, i + 1)));
        offset = add(offset, mul(mean, b->factors[j]));
        if (!is_in_tail(s, j)) {
            offset = add(offset, mul(pair, inverse_mod(power_of_2(DIGIT_BITS), n)));
        }
    }
    return sub(mod(offset, n), mul(bias, n));
}

/* The rows of an extension to b, from what each of `count` lanes is worth. */
static const char *rows_of(const rns *s, const base *b, const number *worths, long count) {
    const char *rows = "";
    for (long i = 0; i < count; i++) {
        number operands[LANE_COUNT];
        for (long c = 0; c < LANE_COUNT; c++) {
            operands[c] = i + c < count ? worths[i + c] : num(0);
        }
        rows = append(rows, text("{%s}", spread_of(s, b, lane_wide_residue, operands)));
    }
    return text("{%s}", rows);
}

static void write_reduction(const rns *s) {
    number worths[MAX_PRIMES] = {0};
    const char *fractions = "";
    for (long i = 0; i < s->count; i++) {
        const number fraction = quotient(mul(s->crt[i], power_of_2(64)), s->n.product);
        fractions = append(fractions, text("0x%Zx", fraction));
        worths[i] = quotient_worth(s, i);
    }
    define_int("RNS_TAIL_COPIES", tail_copies(s));
    define("RNS_MODULI", table_of(s, lane_prime, NULL));
    define("RNS_GAPS", table_of(s, lane_gap, power_of_2(s->bits)));
    define("RNS_INVERSES", table_of(s, lane_inverse, power_of_2(DIGIT_BITS)));
    define("RNS_OFFSETS", table_of(s, lane_offset, power_of_2(OFFSET_BITS - s->bits)));
    define("RNS_TO_N", rows_of(s, &s->n, worths, s->count));
    define("RNS_TO_M", rows_of(s, &s->m, s->crt, s->count + 1));
    define("RNS_CRT_FRACTIONS", text("{%s}", fractions));
}

/* ---- Elements ---- */

static const char *constant_of(const rns *s, number x) {
    return table_of(s, lane_residue, centred(mul(x, s->m.product), s->p));
}

/* For a cell of the tower. */
static const char *constants_of(const curve *c, const rns *s, element x) {
    const char *real = constant_of(s, x.c[0]);
    return c->cell.degree == 1 ? real : append(real, constant_of(s, x.c[1]));
}

static void write_conversions(const curve *c, const rns *s) {
    const long limbs = limb_count(c->target, c->p);
    const char *digits = "";
    for (long bit = 0; bit < bit_length(c->p); bit += DIGIT_BITS) {
        digits = append(digits, table_of(s, lane_wide_residue, power_of_2(bit)));
    }
    const char *crt = "";
    for (long j = 0; j <= s->count; j++) {
        crt = append(crt, text("{%s}", limb_list(c->target, mod(s->crt[j], c->p), limbs)));
    }
    define("RNS_DIGITS", text("{%s}", digits));
    define("RNS_CRT_MOD_P", text("{%s}", crt));

    /* Loading keeps the scalar form's Montgomery factor, where M should be. */
    const number montgomery = power_of_2(c->target->limb_bits * limbs);
    const number scale = mul(montgomery, inverse_mod(s->m.product, c->p));
    const number third = inverse_mod(num(3), c->p);
    define("RNS_ONE", constant_of(s, num(1)));
    define("RNS_THIRD", constant_of(s, third));
    define("RNS_SCALED_THIRD", constant_of(s, mul(scale, third)));
    define("RNS_UNSCALE", constant_of(s, inverse_mod(scale, c->p)));
    if (is_symmetric(c)) {
        define("RNS_UNSCALE_STORED", residue_initialiser(c->target, mul(scale, montgomery), c->p));
    }
}

static void write_phi(const curve *c, const rns *s) {
    define("RNS_PHI", text("{%s}", constant_of(s, phi_factor(c).c[0])));
}

static void write_endomorphism_factors(const curve *c, const rns *s) {
    const char *powers = "";
    for (unsigned long n = 1; n <= 3; n++) {
        const element factor = frobenius_factor(c, n);
        const char *list = "";
        for (long k = 0; k < 6; k++) {
            const element gamma = element_pow(&c->g2.field, factor, num(k));
            list = append(list, text("{%s}", constants_of(c, s, gamma)));
        }
        powers = append(powers, text("{%s}", list));
    }
    define("RNS_FROBENIUS", text("{%s}", powers));
    write_phi(c, s);
    define("RNS_PSI", text("{%s, %s}", constants_of(c, s, psi_factor(c, 2)),
                           constants_of(c, s, psi_factor(c, 3))));
}

/* ---- Above degree 12; see src/engine/ifma/high/polynomial.h ---- */

/* w^(first + k step) for k < count, each as a factor in Fp2 and a small power of w. */
static const char *monomials(const curve *c, const rns *s, number first, number step, long count) {
    const number cells = num(c->family->embedding_degree / 2);
    const number order = mul(cells, sub(field_order(&c->cell), num(1)));
    const char *list = "";
    for (long k = 0; k < count; k++) {
        const number e = mod(add(first, mul(num(k), step)), order);
        const element factor = element_pow(&c->cell, c->cell_xi, quotient(e, cells));
        list = append(list, text("{{%s}, %Zd}", constants_of(c, s, factor), mod(e, cells)));
    }
    return text("{%s}", list);
}

/* Untwisting multiplies X and Y by w^2 and w^3, or divides them on an M twist. */
static const char *psi_images(const curve *c, const rns *s, unsigned long times) {
    static const long powers[3] = {2, 3, 0};
    const number q = power(c->p, times);
    const char *list = "";
    for (int at = 0; at < 3; at++) {
        const number first = mul(sub(q, num(1)), num(c->twist_is_m ? -powers[at] : powers[at]));
        list = append(list, monomials(c, s, first, mul(q, num(6)), c->g2.field.degree / 2));
    }
    return text("{%s}", list);
}

static void write_high_tower(const curve *c, const rns *s) {
    const field *f = &c->g2.field;
    const char *maps = "";
    for (unsigned long n = 1; n <= (unsigned long)f->degree; n *= 2) {
        maps = append(maps, monomials(c, s, num(0), power(c->p, n), 3L * f->degree));
    }
    define("RNS_FROBENIUS", text("{%s}", maps));
    write_phi(c, s);
    define("RNS_PSI", psi_images(c, s, 1));
    define("RNS_PSI4", psi_images(c, s, 4));

    const char *places = "";
    for (long e = 0; e < f->degree / 2; e++) {
        const element monomial = element_pow(f, c->xi, num(e));
        int i = 0;
        while (sign(monomial.c[i]) == 0) {
            i++;
        }
        places = append(places, text("{%d, %d}", i / 2, !equal(monomial.c[i], num(1))));
    }
    define("RNS_POWERS_OF_T", text("{%s}", places));
}

void write_residues(const curve *c, layout l) {
    const rns *s = rns_find(c->p, l.limbs, l.bits);
    define_int("RNS_PRIMES", l.limbs);
    define_int("RNS_PRIME_BITS", l.bits);
    define_int("RNS_VALUE_BOUND", l.limbs / 2 + 1);
    write_reduction(s);
    write_conversions(c, s);
    if (is_symmetric(c)) {
        define("RNS_PHI", "{RNS_ONE}");
    } else {
        (c->family->twist_degree <= 2 ? write_endomorphism_factors : write_high_tower)(c, s);
    }
}
