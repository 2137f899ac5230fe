/* The verb info. */
#include "verbs.h"

static void print_suites_json(command *c, const curve *e) {
    print(c, "{\"g1\": \"%s\"", e->g1->suite());
    if (e->g2 != NULL) {
        print(c, ", \"g2\": \"%s\"", e->g2->suite());
    }
    print(c, "}");
}

static void print_engine_json(command *c, const curve *e) {
    print(c, "\"%s\"", e->engine());
}

static void print_curve_json(command *c, const curve *e) {
    print(c, "{\"name\": \"%s\", \"engine\": ", e->name);
    print_engine_json(c, e);
    print(c, ", \"suites\": ");
    print_suites_json(c, e);
    print(c, ", %s\n", e->parameters() + 1); /* past its opening brace */
}

/* A member whose value is an object with a member for each curve. */
static void print_by_curve(command *c, const char *key, void (*value)(command *, const curve *)) {
    print(c, ", \"%s\": {", key);
    for (size_t i = 0; curves[i] != NULL; i++) {
        print(c, "%s\"%s\": ", i > 0 ? ", " : "", curves[i]->name);
        value(c, curves[i]);
    }
    print(c, "}");
}

static void print_build_json(command *c) {
    print(c, "{\"version\": \"%s\", \"arith\": \"%s\", \"limb_bits\": %d, \"threads\": %s, ",
          bilin_version(), bilin_arith_name(), BILIN_LIMB_BITS,
          bilin_has_threads() ? "true" : "false");
    print(c, "\"engine\": \"%s\", \"coords\": \"%s\", ", default_curve->engine(),
          bilin_coords_name());
    print(c, "\"default_curve\": \"%s\", \"curves\": [", default_curve->name);
    for (size_t i = 0; curves[i] != NULL; i++) {
        print(c, "%s\"%s\"", i > 0 ? ", " : "", curves[i]->name);
    }
    print(c, "]");
    print_by_curve(c, "engines", print_engine_json);
    print_by_curve(c, "suites", print_suites_json);
    print(c, "}\n");
}

static void print_build(command *c) {
    print(c, "bilin %s\n", bilin_version());
    print(c, "arith          %s, on %d-bit limbs\n", bilin_arith_name(), BILIN_LIMB_BITS);
    print(c, "coords         %s\n", bilin_coords_name());
    print(c, "threads        %s\n", bilin_has_threads() ? "yes" : "no");
    print(c, "default curve  %s\n\n", default_curve->name);
    print(c, "%-14s %-10s %s\n", "curve", "engine", "hash suites");
    for (size_t i = 0; curves[i] != NULL; i++) {
        const curve *e = curves[i];
        print(c, "%-14s %-10s %s%s%s\n", e->name, e->engine(), e->g1->suite(), e->g2 ? " " : "",
              e->g2 ? e->g2->suite() : "");
        if (e->warning != NULL) {
            print(c, "%-14s %s\n", "", e->warning);
        }
    }
}

bool run_info(command *c) {
    if (c->options[OPTION_CURVE] != NULL) {
        print_curve_json(c, c->curve);
    } else if (c->options[OPTION_JSON] != NULL || c->in_batch) {
        print_build_json(c); /* an answer in a batch is one line */
    } else {
        print_build(c);
    }
    return true;
}
