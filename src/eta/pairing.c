/* The Miller loop of Beuchat et al. 2009, Algorithms 2 and 4. Its value is a head times STEPS
 * lines, and line j depends only on j roots of one point and j powers of the other. Nothing is
 * ever squared, so any range of lines can be multiplied by itself. */
#include "arch/eta/vector.h"
#include "base/parallel.h"
#include "eta/multiplier.h"

/* All parts but the first begin with four long Frobenius powers, which cost about as much as this
 * many pairs of lines. */
enum { LINE_PAIRS = (STEPS + 1) / 2, HEAD_START = ETA_M / (ETA_P == 2 ? 128 : 256) };

/* r = the coordinates of the line after the one at `point`. */
static void advance(fq r[2], const fq point[2], void (*map)(fq *, const fq *)) {
    map(&r[0], &point[0]);
    map(&r[1], &point[1]);
}

/* Multiplies f by lines `begin` to `end` - 1, two at a time, and by the head if `begin` is 0. The
 * first point is p, or else comes with its `roots`. */
static void mul_range(fqk *f, const ep *p, const fq *roots, const ep *q, size_t begin, size_t end) {
    const multiplier *ops = best_multiplier();
    CACHE_ALIGNED fq first[4], second[4];
    miller_second(second, q);
    if (roots == NULL) {
        miller_first(first, p);
    }
    if (begin == 0) {
        fqk head;
        miller_head(&head, roots == NULL ? first : roots, second);
        fqk_mul(f, f, &head);
    }
    for (size_t i = 0; i < 2; i++) {
        fq_frobenius(&second[i], &second[i], begin);
        if (roots == NULL) {
            fq_frobenius(&first[i], &first[i], ETA_M - begin);
        }
    }
    for (size_t j = begin; j < end; j += 2) {
        const size_t count = end - j < 2 ? 1 : 2;
        advance(&second[2], &second[0], ops->frobenius);
        if (roots == NULL) {
            advance(&first[2], &first[0], ops->root);
            ops->mul_lines(f, first, second, count);
            advance(&first[0], &first[2], ops->root);
        } else {
            ops->mul_lines(f, &roots[2 * j], second, count);
        }
        advance(&second[0], &second[2], ops->frobenius);
    }
}

typedef struct {
    const ep *p, *q;
    size_t count;
    fqk product;
} miller_job;

static size_t first_line(unsigned part, unsigned parts) {
    if (part == 0 || part == parts) {
        return part == 0 ? 0 : STEPS;
    }
    return 2 * (HEAD_START + bilin_parallel_start(LINE_PAIRS - HEAD_START, part, parts));
}

static void multiply_into(void *product, const void *factor) {
    fqk_mul(product, product, factor);
}

static void run_part(void *context, unsigned part, unsigned parts) {
    miller_job *job = context;
    const size_t begin = first_line(part, parts), end = first_line(part + 1, parts);
    CACHE_ALIGNED fqk f;
    fqk_one(&f);
    for (size_t i = 0; i < job->count; i++) {
        if (!job->p[i].is_identity && !job->q[i].is_identity) {
            mul_range(&f, &job->p[i], NULL, &job->q[i], begin, end);
        }
    }
    bilin_parallel_merge(multiply_into, &job->product, &f, parts);
}

void pp_product_threads(gt *r, const ep *p, const ep *q, size_t count, unsigned threads) {
    miller_job job = {.p = p, .q = q, .count = count};
    fqk_one(&job.product);
    bilin_parallel_for(run_part, &job, bilin_parallel_parts(threads, LINE_PAIRS - HEAD_START));
    final_exponentiation(&r->value, &job.product);
}

void pp_product(gt *r, const ep *p, const ep *q, size_t count) {
    pp_product_threads(r, p, q, count, 1);
}

void pp_map(gt *r, const ep *p, const ep *q) {
    pp_product(r, p, q, 1);
}

/* The pairing is symmetric, so the prepared point can take the side with the roots. */
void pp_prepare(pp_prepared *r, const ep *q) {
    r->is_identity = q->is_identity;
    miller_first(r->roots, q);
    for (size_t j = 1; j < STEPS; j++) {
        advance(&r->roots[2 * j], &r->roots[2 * j - 2], best_multiplier()->root);
    }
}

void pp_map_prepared(gt *r, const ep *p, const pp_prepared *q) {
    CACHE_ALIGNED fqk f;
    fqk_one(&f);
    if (!p->is_identity && !q->is_identity) {
        mul_range(&f, NULL, q->roots, p, 0, STEPS);
    }
    final_exponentiation(&r->value, &f);
}
