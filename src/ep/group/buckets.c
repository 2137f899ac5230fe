#include "ep/group/buckets.h"

#include <string.h>

#include "base/check.h"

enum {
    MAX_BATCH = 1024,                        /* additions that share an inversion */
    CAREFUL_BATCH = __STDC_HOSTED__ ? 16 : 2 /* the same, where they may double or cancel */
};

static size_t batch_for(size_t count) {
    return count / 2 < MAX_BATCH ? count / 2 + 1 : MAX_BATCH;
}

/* A sum is in a bucket, or waits in an addition, or is on its way between them. */
static size_t sums_for(size_t count) {
    return count + 2 * batch_for(count) + 1;
}

static size_t aligned(size_t size) {
    return (size + BATCH_ALIGNMENT - 1) / BATCH_ALIGNMENT * BATCH_ALIGNMENT;
}

static size_t slots_size(const batch_adder *adder, size_t terms, size_t count) {
    return aligned((terms + sums_for(count)) * adder->slot_size);
}

static size_t work_size(const batch_adder *adder, size_t count) {
    return aligned((batch_for(count) / 2 + 2) * adder->slot_size);
}

size_t buckets_size(const batch_adder *adder, size_t terms, size_t count) {
    const size_t words = batch_for(count) + count + sums_for(count) + 1; /* see release() */
    return slots_size(adder, terms, count) + work_size(adder, count) +
           aligned(batch_for(count) * sizeof(addition) + words * sizeof(uint32_t));
}

void buckets_init(buckets *b, void *memory, const batch_adder *adder, size_t terms, size_t count) {
    *b = (buckets){.adder = adder, .terms = terms, .count = count, .batch = batch_for(count)};
    b->slots = memory;
    b->work = (char *)memory + slots_size(adder, terms, count);
    b->additions = (void *)((char *)b->work + work_size(adder, count));
    b->targets = (void *)(b->additions + b->batch);
    b->held = b->targets + b->batch;
    b->spare = b->held + count;
    for (size_t i = 0; i < count; i++) {
        b->held[i] = EMPTY_BUCKET;
    }
    for (size_t i = sums_for(count); i-- > 0;) {
        b->spare[b->spares++] = (uint32_t)(terms + i);
    }
}

/* The caller's slots are not kept. To save a branch they are still written, so the stack has one
 * word more than there are sums. */
static void release(buckets *b, uint32_t index) {
    CHECK(b->spares + (index >= b->terms) <= sums_for(b->count));
    b->spare[b->spares] = index;
    b->spares += index >= b->terms;
}

/* There must be room for one more addition. A sum overwrites an earlier one if it can. */
static ALWAYS_INLINE void arrive(buckets *b, size_t bucket, signed_slot term) {
    const signed_slot held = b->held[bucket];
    if (held == EMPTY_BUCKET) {
        b->held[bucket] = term;
        return;
    }
    const signed_slot first = held > term ? held : term; /* a sum, if either is */
    const signed_slot second = held ^ term ^ first;
    const bool is_new = first / 2 < b->terms;
    CHECK(b->pending < b->batch && b->spares >= is_new);
    b->spares -= is_new;
    const uint32_t sum = is_new ? b->spare[b->spares] : first / 2;
    b->additions[b->pending] = (addition){sum, first / 2, second / 2, (held ^ term) % 2};
    b->targets[b->pending++] = (uint32_t)(2 * bucket) + first % 2;
    b->held[bucket] = EMPTY_BUCKET;
}

static void read_slot(affine_point *r, const buckets *b, uint32_t index, bool negate) {
    b->adder->store(r, b->slots, index);
    if (negate) {
        coord_neg(&r->y, &r->y);
    }
}

/* Up to CAREFUL_BATCH additions from `first` on, by the complete formulas. Returns how many. A sum
 * that cancels loses its target. */
static size_t add_carefully(buckets *b, size_t first) {
    const addition *additions = &b->additions[first];
    point sums[CAREFUL_BATCH];
    affine_point affine[CAREFUL_BATCH];
    size_t count = 0;
    do {
        read_slot(affine, b, additions[count].first, false);
        point_from_affine(&sums[count], affine);
        read_slot(affine, b, additions[count].second, additions[count].subtract);
        point_add_affine(&sums[count], &sums[count], affine);
    } while (++count < CAREFUL_BATCH && first + count < b->pending);

    point_to_affine_batch(affine, sums, count);
    for (size_t i = 0; i < count; i++) {
        if (coord_is_zero(&sums[i].z)) {
            b->targets[first + i] = EMPTY_BUCKET;
        } else {
            b->adder->load(b->slots, additions[i].sum, &affine[i], 1);
        }
    }
    return count;
}

/* Makes the pending additions. Each sum may start one more, in a place that has been read. */
static void flush(buckets *b) {
    const size_t count = b->pending;
    if (!b->adder->add(b->slots, b->additions, count, b->work)) {
        for (size_t done = 0; done < count;) {
            done += add_carefully(b, done);
        }
    }
    b->pending = 0;
    for (size_t i = 0; i < count; i++) {
        const addition done = b->additions[i];
        const uint32_t target = b->targets[i];
        release(b, done.second);
        if (target == EMPTY_BUCKET) {
            release(b, done.sum);
        } else {
            arrive(b, target / 2, 2 * done.sum + target % 2);
        }
    }
}

static void drain(buckets *b) {
    while (b->pending > 0) {
        flush(b);
    }
}

void buckets_put(buckets *b, size_t bucket, signed_slot term) {
    arrive(b, bucket, term);
    while (b->pending == b->batch) {
        flush(b);
    }
}

/* Adds bucket `from` to bucket `to`, and empties it unless it is to be kept. */
static void pour(buckets *b, size_t to, size_t from, bool keep) {
    signed_slot term = b->held[from];
    if (term == EMPTY_BUCKET) {
        return;
    }
    if (!keep) {
        b->held[from] = EMPTY_BUCKET;
    } else if (term / 2 >= b->terms) {
        const size_t size = b->adder->slot_size;
        CHECK(b->spares > 0);
        const uint32_t copy = b->spare[--b->spares];
        memcpy((char *)b->slots + copy * size, (char *)b->slots + term / 2 * size, size);
        term = 2 * copy + term % 2;
    }
    buckets_put(b, to, term);
}

/* Each round halves the list at 0, whose upper half stays as the list for one more bit, and halves
 * the lists that earlier rounds left. That is two additions a bucket in all. */
void buckets_fold(buckets *b, size_t rows, unsigned bits) {
    const size_t length = (size_t)1 << bits;
    drain(b);
    for (size_t half = length / 2; half > 0; half /= 2) {
        for (size_t row = 0; row < rows * length; row += length) {
            for (size_t list = 0; list < length; list = list == 0 ? 2 * half : 2 * list) {
                for (size_t i = row + list; i < row + list + half; i++) {
                    pour(b, i, i + half, list == 0);
                }
            }
        }
        drain(b);
    }
}

void buckets_take(point *total, buckets *b, size_t bucket) {
    const signed_slot held = b->held[bucket];
    if (held != EMPTY_BUCKET) {
        affine_point term;
        read_slot(&term, b, held / 2, held % 2);
        point_add_affine(total, total, &term);
        release(b, held / 2);
        b->held[bucket] = EMPTY_BUCKET;
    }
}
