/* The sources in this folder are compiled for each of G1, G2 and GT, on each engine. This is what
 * they ask of a group, in additive notation.
 *
 * The header named by BILIN_ELEMENT_HEADER defines `element`, a member of the group in the form
 * that suits the engine, and these, in which outputs may overlap inputs and no branch or address
 * depends on a value:
 *
 *   element_load(r, member)               and element_store(member, a)
 *   element_identity(r)
 *   element_add(r, a, b)                  for any a and b that do not differ by a point of order 2;
 *                                         otherwise, or from (0 : 0 : 0), it gives (0 : 0 : 0)
 *   element_double(r, a, times)           r = [2^times]a, for times >= 1
 *   element_neg(r, a)
 *   element_endomorphism(r, a)            phi in G1, psi in G2, and the power p in GT
 *   element_lookup(r, table, count, i)    r = table[i], reading every entry; r is not one of them
 */
#ifndef BILIN_EP_GENERIC_ELEMENT_H
#define BILIN_EP_GENERIC_ELEMENT_H

#include "engine/dispatch.h"
#include "engine/engine.h"

/* The symbol of a function that each group has its own copy of, on each engine. */
#define ELEMENT_SYMBOL(name) THIS_ENGINE(GROUP_ENTRY(name))

#include BILIN_ELEMENT_HEADER

#include "ep/entries.h"
#include "ep/split.h"

static inline void element_sub(element *r, const element *a, const element *b) {
    element opposite;
    element_neg(&opposite, b);
    element_add(r, a, &opposite);
}

/* r = a + b or a - b, by a public sign. */
static inline void element_add_signed(element *r, const element *a, const element *b, int sign) {
    if (sign > 0) {
        element_add(r, a, b);
    } else {
        element_sub(r, a, b);
    }
}

/* r = [u]a */
#define element_mul_seed ELEMENT_SYMBOL(mul_seed)
void element_mul_seed(element *r, const element *a);

/* r = [k]a, for a public k > 0 of exactly `bits` bits. */
#define element_mul_public ELEMENT_SYMBOL(mul_public)
void element_mul_public(element *r, const element *a, const limb *k, size_t bits);

#endif
