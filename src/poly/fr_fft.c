/* Transforms over Fr, in passes that each take a few layers of butterflies through the cache. */
#include "base/parallel.h"
#include "base/sizes.h"
#include "poly/transform.h"

static unsigned parts_for(const transform *t) {
    const size_t worth_a_thread = vector_strands() != NULL ? 8192 : 2048;
    return bilin_parallel_parts(t->threads, t->count * t->columns / worth_a_thread);
}

/* ---- Scaling ---- */

typedef struct {
    const transform *t;
    const fr *first, *ratio;
} scaling;

/* The elements of a run have one factor, or else factors in one ratio. */
static void scale_run(fr *a, size_t count, const fr *first, const fr *ratio) {
    const strands_offer *offer = count >= 2 * STRAND_LANES ? vector_strands() : NULL;
    row_factors f = row_factors_at(0, 1, first, ratio);
    if (offer == NULL) {
        for (size_t i = 0; i < count; i++, row_factors_advance(&f)) {
            fr_mul(&a[i], &a[i], &f.factor);
        }
        return;
    }
    fr factors[STRAND_LANES];
    for (size_t i = 0; i < STRAND_LANES; i++, row_factors_advance(&f)) {
        factors[i] = f.factor;
    }
    if (ratio != NULL) {
        f = row_factors_at(STRAND_LANES - 1, 1, ratio, ratio);
    }
    offer->scale(a, count, factors, ratio != NULL ? &f.factor : NULL);
}

static void scale_share(void *context, unsigned part, unsigned parts) {
    const scaling *job = context;
    const size_t columns = job->t->columns;
    const size_t start = bilin_parallel_start(job->t->count, part, parts);
    const size_t end = bilin_parallel_start(job->t->count, part + 1, parts);
    fr *a = job->t->elements;
    row_factors f = row_factors_at(start, 1, job->first, job->ratio);
    if (columns == 1 || job->ratio == NULL) {
        scale_run(a + start * columns, (end - start) * columns, &f.factor, job->ratio);
        return;
    }
    for (size_t row = start; row < end; row++, row_factors_advance(&f)) {
        scale_run(a + row * columns, columns, &f.factor, NULL);
    }
}

static void scale(const transform *t, const fr *first, const fr *ratio) {
    bilin_parallel_for(scale_share, &(scaling){t, first, ratio}, parts_for(t));
}

/* ---- Butterflies ---- */

/* Those of one node, between `half` elements of a strand and the next `half`. */
static void run_node(fr *a, const strands *s, size_t half, size_t node, bool is_inverse) {
    const fr *root = &s->roots[is_inverse ? mirror_of(node) : node];
    fr *b = a + half * s->stride;
    for (size_t i = 0; i < half * s->stride; i += s->stride) {
        fr term;
        if (node > 0 && is_inverse) {
            fr_sub(&term, &b[i], &a[i]);
            fr_add(&a[i], &a[i], &b[i]);
            fr_mul(&b[i], &term, root);
            continue;
        }
        if (node > 0) {
            fr_mul(&term, &b[i], root);
        } else {
            term = b[i];
        }
        fr_sub(&b[i], &a[i], &term);
        fr_add(&a[i], &a[i], &term);
    }
}

static void run_strands(fr *a, const strands *s, bool is_inverse) {
    for (unsigned step = 0; step < s->layers; step++) {
        const unsigned depth = is_inverse ? s->layers - 1 - step : step;
        const size_t half = (size_t)1 << (s->layers - 1 - depth);
        for (size_t j = 0; j < (size_t)1 << depth; j++) {
            for (size_t i = 0; i < s->count; i++) {
                const size_t node = ((s->node + i * s->node_step) << depth) + j;
                run_node(a + i * s->spacing + 2 * j * half * s->stride, s, half, node, is_inverse);
            }
        }
    }
}

/* A pass starts from some nodes, and has `stride` strands below each. */
typedef struct {
    const transform *t;
    size_t stride;
    unsigned layers;
} pass;

/* The strands of one node lie side by side, and fill the lanes if there are enough. Otherwise each
 * lane takes another node. */
static void run_pass(void *context, unsigned part, unsigned parts) {
    const pass *p = context;
    const strands_offer *offer = vector_strands();
    const size_t node_size = p->stride << p->layers;
    const size_t nodes = p->t->count * p->t->columns / node_size;
    const bool by_node = p->stride < STRAND_LANES && nodes > p->stride;
    const size_t along = by_node ? nodes : p->stride, across = by_node ? p->stride : nodes;
    const size_t groups = (along + STRAND_LANES - 1) / STRAND_LANES;

    strands s = {.spacing = by_node ? node_size : 1,
                 .stride = p->stride,
                 .node_step = by_node,
                 .layers = p->layers,
                 .roots = p->t->domain->memory};
    const size_t end = bilin_parallel_start(groups * across, part + 1, parts);
    for (size_t i = bilin_parallel_start(groups * across, part, parts); i < end; i++) {
        const size_t first = i % groups * STRAND_LANES, other = i / groups;
        s.count = lesser(STRAND_LANES, along - first);
        s.node = by_node ? first : other;
        fr *a = (fr *)p->t->elements + s.node * node_size + (by_node ? other : first);
        (offer != NULL && s.count > 2 ? offer->butterflies : run_strands)(a, &s, p->t->is_inverse);
    }
}

/* As few passes as can be, of even lengths, and at least two so that there are strands to share. */
static void butterflies(const transform *t) {
    const unsigned layers = log2_of(t->count);
    unsigned passes = (layers + MAX_STRAND_LAYERS - 1) / MAX_STRAND_LAYERS;
    passes += passes == 1 && layers > 1 && t->columns < STRAND_LANES;
    for (unsigned done = 0; passes > 0; passes--) {
        const unsigned left = layers - done, taken = left / passes;
        pass p = {t, t->columns << (t->is_inverse ? done : left - taken), taken};
        bilin_parallel_for(run_pass, &p, parts_for(t));
        done += taken;
    }
}

static const element_kind scalars = {sizeof(fr), scale, butterflies};

bilin_status fr_fft(fr *r, const fr *a, size_t count, size_t columns, const fr *shift,
                    const fr_domain *domain, bilin_fft_order order, unsigned threads) {
    const transform t = {r, count, columns, shift, domain, order, threads, false};
    return run_transform(&t, &scalars, a);
}

bilin_status fr_ifft(fr *r, const fr *a, size_t count, size_t columns, const fr *shift,
                     const fr_domain *domain, bilin_fft_order order, unsigned threads) {
    const transform t = {r, count, columns, shift, domain, order, threads, true};
    return run_transform(&t, &scalars, a);
}
