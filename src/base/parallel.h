/* The library's one parallel loop. */
#ifndef BILIN_BASE_PARALLEL_H
#define BILIN_BASE_PARALLEL_H

#include <stddef.h>

/* One of `parts` pieces of a job. */
typedef void (*bilin_task)(void *job, unsigned part, unsigned parts);

/* How many parts to cut `items` into: from 1 to `threads`, and no more than there are items. */
unsigned bilin_parallel_parts(unsigned threads, size_t items);

/* Runs every part, each on a thread of its own if the build has threads. A single part never
 * enters OpenMP, whose runtime may allocate or exit. */
void bilin_parallel_for(bilin_task task, void *job, unsigned parts);

/* For use inside a task: runs merge(total, piece) while no other part does. */
void bilin_parallel_merge(void (*merge)(void *total, const void *piece), void *total,
                          const void *piece, unsigned parts);

/* For use inside a task: adds `count` to a counter that the parts share, and returns its value
 * from before. */
size_t bilin_parallel_claim(size_t *counter, size_t count);

/* Where a part's even share of `items` starts; part = parts gives the end of the last. */
size_t bilin_parallel_start(size_t items, unsigned part, unsigned parts);

#endif
