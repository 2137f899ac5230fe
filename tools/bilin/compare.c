/* The verb `gt compare`: whether two values are a known power or reordering of each other. */
#include <string.h>

#include "element.h"
#include "operand.h"
#include "readings.h"
#include "verbs.h"

/* An operand as an element of GT, and the order that it had to be read in. */
typedef struct {
    void *element;
    const char *order; /* NULL if it is the operand's own */
} value;

/* Lists, as Python and JSON print them. */
static text without_brackets(text t) {
    const bool has_brackets =
        t.length >= 2 && ((t.start[0] == '(' && t.start[t.length - 1] == ')') ||
                          (t.start[0] == '[' && t.start[t.length - 1] == ']'));
    return has_brackets ? (text){t.start + 1, t.length - 2} : t;
}

/* The first order that gives an element will do. A reordered element is not in GT, unless it is 1
 * or was made to be. */
static bool parse_value(command *c, text t, value *v) {
    const group *gt = c->curve->gt;
    bilin_span bytes;
    *v = (value){allocate(c, 1, gt->size), NULL};
    if (v->element == NULL) {
        return false;
    }
    if (text_is_named(t, "gen")) {
        gt->generator(v->element);
        return true;
    }
    if (memchr(t.start, ',', t.length) ? !parse_plain_bytes(c, without_brackets(t), gt, &bytes)
                                       : !parse_hex(c, t, &bytes)) {
        return false;
    }
    for (bilin_format f = BILIN_FORMAT_GT; bilin_format_name(f) != NULL; f++) {
        if (gt->from_bytes(v->element, bytes.bytes, bytes.length, f) == BILIN_OK) {
            v->order = f == BILIN_FORMAT_GT ? NULL : bilin_format_name(f);
            return true;
        }
    }
    v->order = "py_ecc's basis";
    return (c->curve->from_powers_of_w != NULL && c->curve->from_powers_of_w(v->element, bytes)) ||
           refuse(c, "not an element of GT on %s in any known order or basis", c->curve->name);
}

/* A refusal names the first built curve on which the value is an element. */
static bool read_value(command *c, size_t operand, value *v) {
    text t;
    if (!operand_text(c, operand, &t)) {
        return false;
    }
    if (parse_value(c, t, v)) {
        return true;
    }
    for (const curve *const *e = curves; *e != NULL; e++) {
        command trial = {.curve = *e};
        value elsewhere;
        const bool is_valid = parse_value(&trial, t, &elsewhere);
        release_since(&trial, NULL);
        if (is_valid) {
            return explain(c, "; it is valid in GT on %s", (*e)->name);
        }
    }
    return false;
}

/* The exponent that takes the exact pairing to the usual one, from the curve's parameters. */
static text usual_power(const curve *e) {
    static const char key[] = "\"pair_power\": \"";
    const char *member = strstr(e->parameters(), key);
    const char *start = member != NULL ? member + strlen(key) : "0x1";
    return (text){start, strcspn(start, "\"")};
}

/* The exponent that takes one pairing to another, and their names if they have any. */
typedef struct {
    const char *curve;    /* NULL for every one */
    const char *exponent; /* NULL for usual_power */
    const char *base, *power;
} known_power;

/* On bw6_761, arkworks raises the exact pairing to 3(u^3 - u^2 + 1), and so the usual one to that
 * over u + 1, modulo r. */
static const known_power known_powers[] = {
    {NULL, "0x1", NULL, NULL},
    {NULL, NULL, "the exact one", "the usual pairing"},
    {NULL, "0x3", NULL, NULL},
    {"bw6_761", "0x6bc739d6c529c4019ecc8ecb600000018f1a400000000003", "the exact one",
     "arkworks' pairing"},
    {"bw6_761",
     "0x1d1b0d11973ee4c524d00e779d0be00351c739d6c529c400"
     "cf664765b00000018f1a400000000006",
     "the usual one", "arkworks' pairing"},
};

typedef struct {
    bool swapped; /* A is the power of B */
    bool inverse;
    bilin_bn exponent;
} relation;

/* Whether `power` is `base` to that exponent. It is false, too, after a refusal. */
static bool holds(command *c, const relation *r, const value *base, const value *power) {
    const group *gt = c->curve->gt;
    void *scalar = allocate(c, 1, c->curve->scalar_size);
    void *result = allocate(c, 1, gt->size);
    bilin_bn k = r->exponent;
    if (r->inverse) {
        bilin_bn_neg(&k, &k);
    }
    if (scalar == NULL || result == NULL || !succeeded(c, c->curve->reduce(scalar, &k))) {
        return false;
    }
    gt->mul(result, base->element, scalar);
    bilin_span found, expected;
    return to_plain_bytes(c, gt, result, &found) &&
           to_plain_bytes(c, gt, power->element, &expected) &&
           memcmp(found.bytes, expected.bytes, found.length) == 0;
}

static bool find_relation(command *c, relation *r, text exponent, const value v[2]) {
    if (!parse_integer(c, exponent, &r->exponent)) {
        return false;
    }
    for (int variant = 0; variant < 4; variant++) {
        r->inverse = variant / 2;
        r->swapped = variant % 2;
        if (holds(c, r, &v[r->swapped], &v[!r->swapped])) {
            return true;
        }
    }
    return false;
}

/* Ends the answer. */
static void print_orders(command *c, const value v[2]) {
    for (int i = 0; i < 2; i++) {
        if (v[i].order != NULL) {
            print(c, " (%c is in %s)", "AB"[i], v[i].order);
        }
    }
    print(c, "\n");
}

static void print_relation(command *c, const relation *r, text exponent, const known_power *known) {
    const char base = "AB"[r->swapped];
    const char power = "BA"[r->swapped];
    const char *sign = r->inverse ? "-" : "";
    if (exponent.length == strlen("0x3")) {
        const char digit = exponent.start[2];
        if (digit == '1' && !r->inverse) {
            print(c, "A = B");
            return;
        }
        print(c, "%c = %c^%s%c", power, base, sign, digit);
    } else {
        print(c, "%c = %c^%sm for m = %.*s", power, base, sign, (int)exponent.length,
              exponent.start);
    }
    if (known->power != NULL) {
        print(c, ", as if %c is %s and %c %s%s", power, known->power, base,
              r->inverse ? "the inverse of " : "", known->base);
    }
}

bool run_compare(command *c) {
    value v[2];
    if (!read_value(c, 0, &v[0]) || !read_value(c, 1, &v[1])) {
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(known_powers); i++) {
        const known_power *known = &known_powers[i];
        const text exponent =
            known->exponent != NULL ? text_of(known->exponent) : usual_power(c->curve);
        relation r;
        if ((known->curve == NULL || is_named(c->curve->name, known->curve)) &&
            find_relation(c, &r, exponent, v)) {
            print_relation(c, &r, exponent, known);
            print_orders(c, v);
            return true;
        }
    }
    if (c->outcome == OUTCOME_DONE) {
        print(c, "no known relation");
        print_orders(c, v);
        c->outcome = OUTCOME_NEGATIVE;
    }
    return false;
}
