/* Times rows in short batches, and keeps the fastest and the median. */
#include "bench.h"
#include "results.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MIN_SAMPLES = 3, MAX_SAMPLES = 255 };

static const double batch_seconds = 1e-4; /* at least this, so that reading the counter is free */
static const double row_seconds = 0.05;

static results all;
static const char *filter;
static const char *suite_name;
static bool on_terminal;

static struct {
    result row;
    size_t items, batch, count;
    uint64_t batch_start, spent;
    double samples[MAX_SAMPLES];
} current;

static bool is_word(const char *text, const char *word, size_t length) {
    return strlen(text) == length && memcmp(text, word, length) == 0;
}

static bool has_word(const char *text, const char *word, size_t length) {
    for (; *text != '\0'; text++) {
        if (strncmp(text, word, length) == 0) {
            return true;
        }
    }
    return false;
}

bool bench_wants(const char *name) {
    for (const char *word = filter; word != NULL; word++) {
        const size_t length = strcspn(word, ",");
        if (length > 0 && (has_word(name, word, length) || is_word(suite_name, word, length))) {
            return true;
        }
        word += length;
        if (*word == '\0') {
            return false;
        }
    }
    return true;
}

bilin_status bench_random(void *state, uint8_t *out, size_t length) {
    static uint64_t seed = 1;
    (void)state;
    for (size_t i = 0; i < length; i++) {
        seed = seed * 6364136223846793005U + 1442695040888963407U; /* Knuth's MMIX */
        out[i] = (uint8_t)(seed >> 56);
    }
    return BILIN_OK;
}

void bench_require(bool condition) {
    if (!condition) {
        (void)fprintf(stderr, "\nbilin-bench: a step of the suite '%s' failed on %s\n", suite_name,
                      current.row.curve);
        exit(1);
    }
}

void bench_set_engine(const char *name) {
    current.row.engine = name;
}

size_t bench_start(const char *name, size_t items) {
    if (!bench_wants(name)) {
        return 0;
    }
    if (on_terminal) {
        (void)fprintf(stderr, "\r%s %s\033[K", current.row.curve, name);
    }
    current.row.name = name;
    current.items = items;
    current.batch = 1;
    current.count = 0;
    current.spent = 0;
    current.batch_start = counter_read();
    return current.batch;
}

static int compare_samples(const void *a, const void *b) {
    const double x = *(const double *)a;
    const double y = *(const double *)b;
    return (x > y) - (x < y);
}

static void finish_row(void) {
    qsort(current.samples, current.count, sizeof current.samples[0], compare_samples);
    current.row.minimum = current.samples[0];
    current.row.median = current.samples[current.count / 2];

    result *rows = realloc(all.rows, (all.count + 1) * sizeof *rows);
    bench_require(rows != NULL);
    all.rows = rows;
    all.rows[all.count++] = current.row;
}

size_t bench_lap(size_t repeat) {
    const uint64_t ticks = counter_read() - current.batch_start;
    const double rate = all.counter.ticks_per_second;

    /* A batch that is too short discards those before it, which an interrupt must have slowed. */
    if ((double)ticks < batch_seconds * rate / (current.count > 0 ? 4 : 1)) {
        current.batch *= 2;
        current.count = 0;
    } else {
        current.samples[current.count++] = (double)ticks / (double)(current.batch * current.items);
        current.spent += ticks;
    }
    if (current.count == MAX_SAMPLES ||
        (current.count >= MIN_SAMPLES && (double)current.spent > row_seconds * rate)) {
        finish_row();
        return 0;
    }
    current.batch_start = counter_read();
    return repeat + current.batch;
}

void measure_open(const char *only) {
    filter = only;
    on_terminal = isatty(STDERR_FILENO);
    all.counter = counter_open();
}

void measure_suite(const char *curve, const char *name, void (*suite)(void)) {
    if (current.row.curve == NULL || strcmp(current.row.curve, curve) != 0) {
        current.row = (result){.curve = curve};
    }
    suite_name = name;
    suite();
}

results measure_close(void) {
    if (on_terminal) {
        (void)fputs("\r\033[K", stderr);
    }
    return all;
}
