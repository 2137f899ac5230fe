/* Prints the rows as a table or as JSON. */
#include "results.h"

#include <bilin/base.h>

#include <stdio.h>
#include <string.h>

static int layer_length(const result *row) {
    return (int)strcspn(row->name, "_");
}

static bool same_layer(const result *a, const result *b) {
    return strncmp(a->name, b->name, (size_t)layer_length(a) + 1) == 0;
}

/* The rows from `first` on that have its curve. */
static results curve_at(const results *all, size_t first) {
    results curve = {all->counter, &all->rows[first], 0};
    while (first + curve.count < all->count &&
           strcmp(curve.rows[curve.count].curve, curve.rows[0].curve) == 0) {
        curve.count++;
    }
    return curve;
}

static double microseconds(const results *all, double ticks) {
    return 1e6 * ticks / all->counter.ticks_per_second;
}

static void print_curve(const results *curve) {
    const char *engine = curve->rows[0].engine;
    printf("\n%s", curve->rows[0].curve);
    if (engine != NULL) {
        printf(", with the %s engine", engine);
    }
    printf("\n%-40s %12s %12s %12s\n", curve->counter.unit, "minimum", "median", "minimum, us");
    for (size_t i = 0; i < curve->count; i++) {
        const result *row = &curve->rows[i];
        const int decimals = row->minimum < 100;
        if (i > 0 && !same_layer(row, row - 1)) {
            printf("\n");
        }
        printf("%-40s %12.*f %12.*f %12.3f\n", row->name, decimals, row->minimum, decimals,
               row->median, microseconds(curve, row->minimum));
    }
    report_papers(curve);
}

void report_table(const results *all) {
    printf("bilin %s\nprocessor: %s\nback end:  %s\ncounter:   %s, %.0f million %s a second\n",
           bilin_version(), all->counter.processor, bilin_arith_name(), all->counter.name,
           all->counter.ticks_per_second / 1e6, all->counter.unit);
    for (size_t first = 0; first < all->count;) {
        const results curve = curve_at(all, first);
        print_curve(&curve);
        first += curve.count;
    }
}

/* Prints "key": "text", with a space for any character that would need an escape. */
static void print_member(const char *key, const char *text) {
    printf("\"%s\": \"", key);
    for (; *text != '\0'; text++) {
        putchar(*text < ' ' || *text > '~' || *text == '"' || *text == '\\' ? ' ' : *text);
    }
    printf("\", ");
}

void report_json(const results *all) {
    printf("{");
    print_member("version", bilin_version());
    print_member("processor", all->counter.processor);
    print_member("arith", bilin_arith_name());
    print_member("counter", all->counter.name);
    print_member("unit", all->counter.unit);
    printf("\"ticks_per_second\": %.0f, \"rows\": [", all->counter.ticks_per_second);
    for (size_t i = 0; i < all->count; i++) {
        const result *row = &all->rows[i];
        printf("%s\n {", i > 0 ? "," : "");
        print_member("curve", row->curve);
        if (row->engine != NULL) {
            print_member("engine", row->engine);
        }
        print_member("name", row->name);
        printf("\"layer\": \"%.*s\", \"min\": %.1f, \"median\": %.1f}", layer_length(row),
               row->name, row->minimum, row->median);
    }
    printf("\n]}\n");
}
