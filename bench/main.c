/* bilin-bench: the cost of each operation, layer by layer. */
#include "results.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* suites.h is generated: one SUITE(curve, name) for each, with a curve's suites adjacent. */
#define SUITE(curve, name) void bench_##curve##_##name(void);
#include "suites.h"
#undef SUITE

static const struct {
    const char *curve, *name;
    void (*run)(void);
} suites[] = {
#define SUITE(curve, name) {#curve, #name, bench_##curve##_##name},
#include "suites.h"
#undef SUITE
};

enum { SUITE_COUNT = sizeof suites / sizeof suites[0], EXIT_USAGE = 2 };

typedef struct {
    const char *curve, *only;
    bool json, help;
} options;

static void print_usage(FILE *stream) {
    (void)fputs("usage: bilin-bench [--curve NAME] [--only WORD[,WORD...]] [--json]\n"
                "  --curve  one of:",
                stream);
    for (size_t i = 0; i < SUITE_COUNT; i++) {
        if (i == 0 || strcmp(suites[i].curve, suites[i - 1].curve) != 0) {
            (void)fprintf(stream, " %s", suites[i].curve);
        }
    }
    (void)fputs("\n  --only   rows whose name contains a WORD (fp2_, pp_map), or a whole suite\n"
                "           (fields, pairing)\n"
                "  --json   JSON instead of tables\n",
                stream);
}

static int refuse(const char *cause, const char *word) {
    (void)fprintf(stderr, "bilin-bench: %s '%s'\n", cause, word);
    print_usage(stderr);
    return EXIT_USAGE;
}

static int parse(options *chosen, int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        const char **value = NULL;
        if (strcmp(argv[i], "--json") == 0) {
            chosen->json = true;
        } else if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0) {
            chosen->help = true;
        } else if (strcmp(argv[i], "--curve") == 0) {
            value = &chosen->curve;
        } else if (strcmp(argv[i], "--only") == 0) {
            value = &chosen->only;
        } else {
            return refuse("unknown option", argv[i]);
        }
        if (value != NULL) {
            if (*value != NULL || i + 1 == argc) {
                return refuse("exactly one value is needed for", argv[i]);
            }
            *value = argv[++i];
        }
    }
    return 0;
}

static int run(const options *chosen) {
    bool curve_found = false;
    measure_open(chosen->only);
    for (size_t i = 0; i < SUITE_COUNT; i++) {
        if (chosen->curve == NULL || strcmp(chosen->curve, suites[i].curve) == 0) {
            curve_found = true;
            measure_suite(suites[i].curve, suites[i].name, suites[i].run);
        }
    }
    const results all = measure_close();
    if (all.count == 0) {
        return curve_found ? refuse("no row matches", chosen->only)
                           : refuse("this build has no curve", chosen->curve);
    }
    if (chosen->json) {
        report_json(&all);
    } else {
        report_table(&all);
    }
    free(all.rows);
    return 0;
}

int main(int argc, char **argv) {
    options chosen = {0};
    int status = parse(&chosen, argc, argv);
    if (status == 0 && chosen.help) {
        print_usage(stdout);
    } else if (status == 0) {
        status = run(&chosen);
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("bilin-bench: cannot write");
        return 1;
    }
    return status;
}
