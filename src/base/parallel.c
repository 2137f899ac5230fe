#include "base/parallel.h"

#include <bilin/base.h>

/* A mistaken count must not make OpenMP exit for want of threads. */
enum { MAX_PARTS = 256 };

bool bilin_has_threads(void) {
#ifdef BILIN_THREADS
    return true;
#else
    return false;
#endif
}

unsigned bilin_parallel_parts(unsigned threads, size_t items) {
    size_t parts = threads < MAX_PARTS ? threads : MAX_PARTS;
    parts = parts < items ? parts : items;
    return parts > 1 ? (unsigned)parts : 1;
}

void bilin_parallel_for(bilin_task task, void *job, unsigned parts) {
    if (parts <= 1) {
        task(job, 0, 1);
        return;
    }
#ifdef BILIN_THREADS
#pragma omp parallel for num_threads(parts) schedule(static, 1)
#endif
    for (unsigned part = 0; part < parts; part++) {
        task(job, part, parts);
    }
}

/* All unnamed critical sections of a program share one lock, which the caller may be holding. */
void bilin_parallel_merge(void (*merge)(void *total, const void *piece), void *total,
                          const void *piece, unsigned parts) {
    if (parts <= 1) {
        merge(total, piece);
        return;
    }
#ifdef BILIN_THREADS
#pragma omp critical(bilin_merge)
#endif
    merge(total, piece);
}

size_t bilin_parallel_claim(size_t *counter, size_t count) {
    size_t after;
#ifdef BILIN_THREADS
#pragma omp atomic capture
#endif
    after = *counter += count;
    return after - count;
}

size_t bilin_parallel_start(size_t items, unsigned part, unsigned parts) {
    const size_t longer = items % parts;
    return items / parts * part + (part < longer ? part : longer);
}
