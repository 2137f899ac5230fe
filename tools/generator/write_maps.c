/* The constants of RFC 9380's maps to the curve; see svdw.c and sswu.c in src/group. */
#include <ctype.h>

#include "fail.h"
#include "isogeny.h"
#include "write.h"

enum { MAX_Z = 1000 };

/* One group, with its names in the definition (g1) and among the constants (G1). */
typedef struct {
    const curve *c;
    const group *g;
    const field *f;
    const char *key, *name;
} subject;

static void define_element(const subject *s, const char *name, element a) {
    define(text("%s_%s", s->name, name), element_initialiser(s->c, s->f, a));
}

static bool is_square(const field *f, element a) {
    return element_is_power(f, a, 2);
}

static bool sgn0(element a) {
    int first = 0;
    while (first + 1 < MAX_DEGREE && sign(a.c[first]) == 0) {
        first++;
    }
    return mpz_odd_p(a.c[first]);
}

static element cubic(const field *f, element x, element a, element b) {
    return element_add(f, element_mul(f, element_add(f, element_mul(f, x, x), a), x), b);
}

/* Appendix H.1 tries Z = 1, -1, 2, -2 and so on. The constants are those of appendix F.1. */
static void write_svdw(const subject *s) {
    const field *f = s->f;
    const element a = element_of_int(f, f->a);
    for (long n = 1; n < MAX_Z; n = (n > 0 ? -n : 1 - n)) {
        const element z = element_of_int(f, n);
        const element slope = element_of_int(f, -3 * n * n - 4 * f->a);
        const element c1 = cubic(f, z, a, s->g->b);
        const element c2 = element_div(f, z, element_of_int(f, -2));
        const element c3_squared = element_mul(f, c1, slope);
        if (element_is_zero(c3_squared) || !is_square(f, c3_squared) ||
            !(is_square(f, c1) || is_square(f, cubic(f, c2, a, s->g->b)))) {
            continue;
        }
        const element c3 = known_root(f, c3_squared);
        define_element(s, "MAP_Z", z);
        define_element(s, "SVDW_C1", c1);
        define_element(s, "SVDW_C2", c2);
        define_element(s, "SVDW_C3", sgn0(c3) ? element_neg(f, c3) : c3);
        define_element(s, "SVDW_C4",
                       element_div(f, element_mul(f, element_of_int(f, 4), c1), slope));
        return;
    }
    fail("no Z suits the Shallue-van de Woestijne map to %s", s->name);
}

static element read_element(const subject *s, const char *name) {
    const char *key = text("%s_sswu_%s", s->key, name);
    number n[MAX_DEGREE];
    if (!definition_numbers(s->c->definition, key, n, (size_t)s->f->degree)) {
        fail("%s_sswu_scale needs %s too", s->key, key);
    }
    return element_of_list(s->f, n, s->f->degree);
}

static void define_poly(const subject *s, const char *name, poly p) {
    const char *list = "";
    for (long i = p.degree; i >= 0; i--) {
        list = append(list, element_initialiser(s->c, s->f, p.c[i]));
    }
    define(text("%s_%s", s->name, name), list);
}

static void write_sswu(const subject *s, number scale) {
    const field *f = s->f;
    const element z = read_element(s, "z");
    const element a = read_element(s, "a");
    const element b = read_element(s, "b");
    if (mpz_even_p(scale) || less(absolute(scale), num(3)) ||
        less(num(ISOGENY_MAX_DEGREE), absolute(scale))) {
        fail("%s_sswu_scale must be an odd degree from 3 to %d, with a sign", s->key,
             ISOGENY_MAX_DEGREE);
    }
    if (mpz_even_p(s->g->cofactor)) {
        fail("%s: the simplified SWU map needs a curve of odd order here", s->key);
    }
    isogeny map;
    if (element_is_zero(element_mul(f, a, b)) ||
        !isogeny_find(f, &map, a, b, s->g->b, mpz_get_si(scale))) {
        fail("%s: no isogeny of that scale leads from y^2 = x^3 + a x + b to the curve", s->key);
    }
    if (is_square(f, z) || element_equal(z, element_of_int(f, -1)) ||
        !is_square(f, cubic(f, element_div(f, b, element_mul(f, z, a)), a, b))) {
        fail("%s_sswu_z does not meet the criteria of RFC 9380, section 6.6.2", s->key);
    }
    const element non_square =
        f->degree == 1 ? element_of(f, root_of_unity(f->p), num(0)) : s->c->xi;
    define_element(s, "MAP_Z", z);
    define_element(s, "SSWU_A", a);
    define_element(s, "SSWU_B", b);
    define_element(s, "SSWU_ROOT_FACTOR", known_root(f, element_div(f, z, non_square)));
    define_poly(s, "ISOGENY_K", map.k);
    define_poly(s, "ISOGENY_N", map.n);
    define_poly(s, "ISOGENY_M", map.m);
}

/* The curve's part of a suite's name: in capitals, and without the underscores that part it. */
static const char *suite_curve(const curve *c) {
    const char *given = definition_text(c->definition, "suite");
    const char *name = "";
    for (const char *at = given ? given : c->target->name; *at != '\0'; at++) {
        name = isalnum((unsigned char)*at) ? text("%s%c", name, toupper((unsigned char)*at)) : name;
    }
    return name;
}

static void write_map(const subject *s) {
    number scale;
    const bool sswu =
        definition_numbers(s->c->definition, text("%s_sswu_scale", s->key), &scale, 1);
    define_int(text("%s_USES_SSWU", s->name), sswu);
    define_string(text("%s_SUITE", s->name), text("%s%s_XMD:SHA-256_%s_RO_", suite_curve(s->c),
                                                  s->name, sswu ? "SSWU" : "SVDW"));
    if (sswu) {
        write_sswu(s, scale);
    } else {
        write_svdw(s);
    }
}

void write_maps(const curve *c) {
    write_map(&(subject){c, &c->g1, &c->g1.field, "g1", "G1"});
    if (!is_symmetric(c)) {
        write_map(&(subject){c, &c->g2, &c->g2.field, "g2", "G2"});
    }
}
