/* The constants of an eta_T curve. */
#include "eta/supersingular.h"

/* An element is stored in whole vectors of the widest kind, and src/eta composes by words. */
enum { WORD_BITS = 64, WORDS_A_VECTOR = 4 };

static int stored_words(const gf_field *f) {
    const int vector_bits = WORD_BITS * WORDS_A_VECTOR;
    return (f->m + vector_bits - 1) / vector_bits * WORDS_A_VECTOR;
}

static number integer_of(const gf_field *f, const gf *a) {
    mpz_ptr r = new_number();
    gf_to_integer(r, f, a);
    return r;
}

/* The C initialiser of an fq: a plane of bits for each digit but 0. */
static const char *element_initialiser(const gf_field *f, const gf *a) {
    const char *planes = "";
    for (int digit = 1; digit < f->p; digit++) {
        const char *words = "";
        for (int first = 0; first < f->m; first += WORD_BITS) {
            unsigned long long word = 0;
            for (int i = first; i < first + WORD_BITS && i < f->m; i++) {
                word |= (unsigned long long)(a->digit[i] == digit) << (i - first);
            }
            words = append(words, text("0x%llx", word));
        }
        planes = append(planes, text("{%s}", words));
    }
    return text("{{%s}}", planes);
}

static const char *byte_list(number n) {
    const char *list = "";
    for (long i = (bit_length(n) + 7) / 8 - 1; i >= 0; i--) {
        const number above = quotient(n, power_of_2(8 * (unsigned long)i));
        list = append(list, text("%Zd", mod(above, num(256))));
    }
    return list;
}

static const char *append_term(const char *list, int exponent, int digit) {
    return digit == 0 ? list : append(list, text("{%d, %d}", exponent, digit == 1 ? 1 : -1));
}

static const char *term_list(const gf *a) {
    const char *list = "";
    for (int i = gf_degree(a); i >= 0; i--) {
        list = append_term(list, i, a->digit[i]);
    }
    return list;
}

/* The series of 1/f in 1/x, as far as the quotient of a p-th power by f needs it. */
static const char *reciprocal_terms(const gf_field *f) {
    const int count = (f->p - 1) * f->m;
    int *series = allocate((size_t)count * sizeof *series);
    const char *list = "";
    for (int i = 0; i < count; i++) {
        int sum = i == 0;
        for (int j = 1; j <= i && j <= f->m; j++) {
            sum += (f->p - f->modulus.digit[f->m - j]) * series[i - j];
        }
        series[i] = sum % f->p;
        list = append_term(list, -f->m - i, series[i]);
    }
    return list;
}

/* x^(j/p) */
static gf root_of_power(const gf_field *f, int j) {
    const gf root = gf_frobenius(f, gf_x(), f->m - 1);
    return j == 1 ? root : gf_mul(f, root, root);
}

static void write_roots(const gf_field *f) {
    int digits = f->m;
    for (int j = 1; j < f->p; j++) {
        const gf root = root_of_power(f, j);
        const int product_digits = gf_degree(&root) + (f->m - j + f->p - 1) / f->p;
        digits = product_digits > digits ? product_digits : digits;
        define(text("ETA_ROOT_%d_TERMS", j), term_list(&root));
    }
    define_int("ETA_ROOT_DIGITS", digits);
}

/* For three counts a quarter of the Frobenius cycle apart, the first powers of x^(p^count). The
 * counts are those that the last two steps of an inversion need. */
static void write_quarters(const gf_field *f) {
    const char *counts = "", *tables = "";
    for (int quarter = 1; quarter <= 3; quarter++) {
        const int count = quarter * (f->m - 1) / 4;
        const gf image = gf_frobenius(f, gf_x(), count);
        const char *table = "";
        gf image_power = gf_int(f, 1);
        for (int i = 0; i <= WORD_BITS; i++) {
            table = append(table, element_initialiser(f, &image_power));
            image_power = gf_mul(f, image, image_power);
        }
        counts = append(counts, text("%d", count));
        tables = append(tables, text("{%s}", table));
    }
    define("ETA_QUARTER_COUNTS", counts);
    define("ETA_QUARTER_POWERS", tables);
}

static void write_field(const gf_field *f) {
    const gf minus_modulus = gf_add(f, gf_int(f, 0), -1, f->modulus);
    const long bytes = (bit_length(sub(power(num(f->p), (unsigned long)f->m), num(1))) + 7) / 8;
    define_int("ETA_P", f->p);
    define_int("ETA_M", f->m);
    define_int("ETA_WORDS", stored_words(f));
    define_int("ETA_BYTES", bytes);
    define_int("ETA_FQK_BYTES", bytes * 2 * f->p);
    define("ETA_MINUS_MODULUS_TERMS", term_list(&minus_modulus));
    define("ETA_RECIPROCAL_TERMS", reciprocal_terms(f));
    write_roots(f);
    write_quarters(f);
}

static const char *json_polynomial(const gf *a) {
    const char *sum = "";
    for (int i = gf_degree(a); i >= 0; i--) {
        const char *term =
            i == 0 ? text("%d", a->digit[i]) : text("%sx^%d", a->digit[i] == 2 ? "2" : "", i);
        if (a->digit[i] != 0) {
            sum = *sum == '\0' ? term : text("%s + %s", sum, term);
        }
    }
    return text("\"%s\"", sum);
}

static const char *json_field(const gf_field *f) {
    const char *terms = "", *roots = "";
    for (int i = f->m; i >= 0; i--) {
        if (f->modulus.digit[i] != 0) {
            terms = append(terms, text("[%d, %d]", i, f->modulus.digit[i]));
        }
    }
    for (int j = 1; j < f->p; j++) {
        const gf root = root_of_power(f, j);
        const char *key = f->p == 2 ? "sqrt_x" : j == 1 ? "cbrt_x" : "cbrt_x2";
        roots = append(roots, text("\"%s\": %s", key, json_polynomial(&root)));
    }
    return text("\"characteristic\": %d, \"m\": %d, \"embedding_degree\": %d, \"polynomial\": %s, "
                "\"polynomial_terms\": [%s], \"polynomial_int\": \"0x%Zx\", %s",
                f->p, f->m, 2 * f->p, json_polynomial(&f->modulus), terms,
                integer_of(f, &f->modulus), roots);
}

static const char *json_curve(const supersingular *c, const char *security) {
    const gf_field *f = &c->field;
    const char *signs =
        f->p == 2 ? text("\"alpha\": %d, \"beta\": %d, \"delta\": %d", c->alpha, c->beta, c->delta)
                  : text("\"mu\": %d, \"lambda\": %d", c->mu, c->lambda);
    return text(
        "{\"family\": \"ss%d\", %s, \"polynomial_source\": %s, \"equation\": \"%s\", "
        "\"b\": %d, \"N\": \"0x%Zx\", \"l\": \"0x%Zx\", \"l_bits\": %ld, "
        "\"cofactor\": \"0x%Zx\", %s, \"nu\": %d, \"generator_i\": %ld, "
        "\"generator\": {\"x\": \"0x%Zx\", \"y\": \"0x%Zx\"}, \"security\": %s}",
        f->p, json_field(f), json_prose(c->source != NULL ? c->source : "a user's definition"),
        f->p == 2 ? "y^2 + y = x^3 + x + b" : "y^2 = x^3 - x + b", c->b, c->points, c->order,
        bit_length(c->order), c->cofactor, signs, c->nu, c->generator_exponent,
        integer_of(f, &c->generator.x), integer_of(f, &c->generator.y), json_prose(security));
}

void write_supersingular(const target *t, const supersingular *c) {
    const char *security =
        text("BROKEN, for study only, and variable-time. Logarithms in small characteristic take "
             "quasi-polynomial time (Barbulescu, Gaudry, Joux and Thome; Granger, Kleinjung and "
             "Zumbraegel, arXiv:1507.01495).%s%s",
             c->security != NULL ? " " : "", c->security != NULL ? c->security : "");
    output_open(t, "constants");
    define_string("CURVE_KIND", "eta");
    define_string("CURVE_NAME", t->name);
    define_string("CURVE_FAMILY", c->field.p == 2 ? "binary eta_T" : "ternary eta_T");
    define_string("CURVE_SECURITY", security);
    define_string("CURVE_JSON", json_curve(c, security));
    write_field(&c->field);
    define_int("ETA_B", c->b);
    if (c->field.p == 2) {
        define_int("ETA_ALPHA", c->alpha);
        define_int("ETA_BETA", c->beta);
        define_int("ETA_DELTA", c->delta);
    } else {
        define_int("ETA_MU", c->mu);
        define_int("ETA_LAMBDA", c->lambda);
    }
    define_int("ETA_NU", c->nu);
    define("ETA_ORDER", byte_list(c->order));
    define("ETA_COFACTOR", byte_list(c->cofactor));
    define_int("ETA_COFACTOR_IS_ONE", equal(c->cofactor, num(1)));
    define("ETA_GENERATOR_X", element_initialiser(&c->field, &c->generator.x));
    define("ETA_GENERATOR_Y", element_initialiser(&c->field, &c->generator.y));
    output_close();
}
