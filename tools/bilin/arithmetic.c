/* The verbs g1, g2, gt and pair. */
#include <string.h>

#include "element.h"
#include "operand.h"
#include "verbs.h"

/* The group that the verb names, and room for two of its elements. */
typedef struct {
    const group *g;
    void *a;
    void *b;
} workspace;

static void *at(void *array, size_t index, size_t size) {
    return (char *)array + index * size;
}

static bool begin(command *c, workspace *w) {
    const curve *e = c->curve;
    w->g = is_named(c->verb_name, "g1") ? e->g1 : is_named(c->verb_name, "g2") ? e->g2 : e->gt;
    if (w->g == NULL) {
        misuse(c, "%s has no G2: both points of its pairing are in G1", e->name);
        return false;
    }
    w->a = allocate(c, 1, w->g->size);
    w->b = allocate(c, 1, w->g->size);
    return w->a != NULL && w->b != NULL && check_formats(c, w->g, w->g);
}

bool run_gen(command *c) {
    workspace w;
    if (!begin(c, &w)) {
        return false;
    }
    w.g->generator(w.a);
    return print_element(c, w.g, w.a);
}

bool run_check(command *c) {
    workspace w;
    if (!begin(c, &w) || !read_element(c, 0, w.g, w.a)) {
        return false;
    }
    print(c, "ok\n");
    return true;
}

bool run_convert(command *c) {
    workspace w;
    return begin(c, &w) && read_element(c, 0, w.g, w.a) && print_element(c, w.g, w.a);
}

bool run_add(command *c) {
    workspace w;
    if (!begin(c, &w) || !read_element(c, 0, w.g, w.a) || !read_element(c, 1, w.g, w.b)) {
        return false;
    }
    w.g->add(w.a, w.a, w.b);
    return print_element(c, w.g, w.a);
}

/* The sum of the multiples, each in constant time unless `vartime` allows better. */
static bool sum_multiples(command *c, bool vartime) {
    const size_t count = c->operand_count / 2;
    const size_t scalar_size = c->curve->scalar_size;
    workspace w;
    if (!begin(c, &w)) {
        return false;
    }
    void *elements = allocate(c, count, w.g->size);
    void *scalars = allocate(c, count, scalar_size);
    for (size_t i = 0; i < count; i++) {
        if (elements == NULL || scalars == NULL ||
            !read_element(c, 2 * i, w.g, at(elements, i, w.g->size)) ||
            !read_scalar(c, 2 * i + 1, at(scalars, i, scalar_size))) {
            return false;
        }
    }
    if (!vartime || w.g->msm == NULL || !w.g->msm(w.a, elements, scalars, count)) {
        w.g->mul(w.a, elements, scalars);
        for (size_t i = 1; i < count; i++) {
            w.g->mul(w.b, at(elements, i, w.g->size), at(scalars, i, scalar_size));
            w.g->add(w.a, w.a, w.b);
        }
    }
    return print_element(c, w.g, w.a);
}

bool run_mul(command *c) {
    return sum_multiples(c, false);
}

bool run_msm(command *c) {
    return sum_multiples(c, true);
}

bool run_hash(command *c) {
    const char *dst = c->options[OPTION_DST];
    bilin_span message;
    workspace w;
    if (dst == NULL) {
        return misuse(c,
                      "hash needs --dst, the tag that sets one use of the hash apart from others");
    }
    if (!begin(c, &w) || !read_message(c, &message)) {
        return false;
    }
    (void)snprintf(c->subject, sizeof c->subject, "--dst");
    if (*dst == '\0') {
        return refuse(c, "the tag is empty, which RFC 9380 forbids");
    }
    return succeeded(c, w.g->hash(w.a, message, (bilin_span){(const uint8_t *)dst, strlen(dst)})) &&
           print_element(c, w.g, w.a);
}

static bool find_coords(const char *name, bilin_coords *coords) {
    *coords = is_named(name, "projective|homogeneous") ? BILIN_COORDS_PROJECTIVE
              : is_named(name, "affine")               ? BILIN_COORDS_AFFINE
              : is_named(name, "jacobian")             ? BILIN_COORDS_JACOBIAN
                                                       : BILIN_COORDS_DEFAULT;
    return *coords != BILIN_COORDS_DEFAULT;
}

static bool read_pairing_options(command *c, pairing_options *options) {
    const char *coords = c->options[OPTION_COORDS];
    *options = (pairing_options){c->options[OPTION_EXACT] != NULL, BILIN_COORDS_DEFAULT, 1};
    if (coords != NULL && !find_coords(coords, &options->coords)) {
        return misuse(c, "--coords is projective, affine or jacobian");
    }
    return read_threads(c, &options->threads);
}

bool run_pair(command *c) {
    const size_t count = c->operand_count / 2;
    const group *g1 = c->curve->g1;
    const group *g2 = c->curve->g2 ? c->curve->g2 : g1;
    const group *gt = c->curve->gt;
    pairing_options options;
    if (!read_pairing_options(c, &options) || !check_formats(c, g1, gt)) {
        return false;
    }
    void *p = allocate(c, count, g1->size);
    void *q = allocate(c, count, g2->size);
    void *product = allocate(c, 1, gt->size);
    for (size_t i = 0; i < count; i++) {
        if (p == NULL || q == NULL || product == NULL ||
            !read_element(c, 2 * i, g1, at(p, i, g1->size)) ||
            !read_element(c, 2 * i + 1, g2, at(q, i, g2->size))) {
            return false;
        }
    }
    if (c->curve->pair(product, p, q, count, &options) != BILIN_OK) {
        return misuse(c, "the pairing on %s does not take those options", c->curve->name);
    }
    return print_element(c, gt, product);
}
