/* The measured rows again, arranged as the papers arrange them. */
#include "results.h"

#include <stdio.h>
#include <string.h>

enum { MAX_ROWS = 8, MAX_COLUMNS = 6, NAME_BYTES = 64 };

/* The row of results in a cell is named by joining the keys of the table's line and column. */
typedef struct {
    const char *label, *key;
} heading;

typedef struct {
    const char *title;
    heading lines[MAX_ROWS], columns[MAX_COLUMNS]; /* each ends with a NULL label */
    bool has_ratio;                                /* I/M */
} table;

static const table tables[] = {
    {"Acar et al.: kernels",
     {{"portable C", "c"}, {"assembly", "assembly"}},
     {{"M", "_mul"}, {"S", "_sqr"}, {"product", "_mul_wide"}, {"reduction", "_reduce"}},
     false},
    {"Acar et al.: fields",
     {{"Fp", "fp"}, {"Fp2", "fp2"}, {"Fp6", "fp6"}, {"Fp12", "fp12"}},
     {{"add", "_add"}, {"sub", "_sub"}, {"M", "_mul"}, {"S", "_sqr"}, {"I", "_inv"}},
     true},
    {"Acar et al.: per pairing",
     {{"single pairing", "pp_map"},
      {"20 at once", "pp_map_each_20"},
      {"product of 20", "pp_product_20"}},
     {{"projective", "_projective"},
      {"Jacobian", "_jacobian"},
      {"affine", "_affine"},
      {"fixed G2", "_prepared"}},
     false},
    {"Aranha et al.: coordinates",
     {{"Miller loop", "pp_miller_loop"}, {"pairing", "pp_map"}},
     {{"projective", "_projective"}, {"Jacobian", "_jacobian"}, {"affine", "_affine"}},
     false},
    {"Aranha et al.: squaring",
     {{"final exponentiation", "pp_final_exp"}},
     {{"as in pp_map", ""}, {"compressed", "_compressed"}, {"plain", "_uncompressed"}},
     false},
    {"Beuchat et al. 2009: F_2^m",
     {{"x^2", "fq_frobenius"}, {"square root", "fq_root"}, {"M", "fq_mul"}, {"pairing", "pp_map"}},
     {{"portable", "_portable"}, {"SSE2", "_sse2"}, {"pclmul", "_pclmul"}, {"vpclmul", "_vpclmul"}},
     false},
    {"Beuchat et al. 2009: F_3^m",
     {{"x^3", "fq_frobenius"}, {"cube root", "fq_root"}, {"M", "fq_mul"}, {"pairing", "pp_map"}},
     {{"portable", "_portable"}, {"SSE2", "_sse2"}, {"AVX2", "_avx2"}},
     false},
    {"Beuchat et al. 2009: cores",
     {{"pairing", "pp_map_threads"}},
     {{"1", "_1"}, {"2", "_2"}, {"4", "_4"}, {"8", "_8"}},
     false}};

/* The minimum, or 0 if that row was not timed. */
static double cell(const results *curve, const char *line, const char *column) {
    char name[NAME_BYTES];
    (void)snprintf(name, sizeof name, "%s%s", line, column);
    for (size_t i = 0; i < curve->count; i++) {
        if (strcmp(curve->rows[i].name, name) == 0) {
            return curve->rows[i].minimum;
        }
    }
    return 0;
}

static bool is_complete(const table *t, const results *curve) {
    for (const heading *line = t->lines; line->label != NULL; line++) {
        for (const heading *column = t->columns; column->label != NULL; column++) {
            if (cell(curve, line->key, column->key) == 0) {
                return false;
            }
        }
    }
    return true;
}

static void print_table(const table *t, const results *curve) {
    printf("\n%-27s", t->title);
    for (const heading *column = t->columns; column->label != NULL; column++) {
        printf(" %12s", column->label);
    }
    puts(t->has_ratio ? "     I/M" : "");
    for (const heading *line = t->lines; line->label != NULL; line++) {
        printf("%-27s", line->label);
        for (const heading *column = t->columns; column->label != NULL; column++) {
            printf(" %12.0f", cell(curve, line->key, column->key));
        }
        if (t->has_ratio) {
            printf(" %7.2f", cell(curve, line->key, "_inv") / cell(curve, line->key, "_mul"));
        }
        putchar('\n');
    }
}

void report_papers(const results *curve) {
    for (size_t i = 0; i < sizeof tables / sizeof tables[0]; i++) {
        if (is_complete(&tables[i], curve)) {
            print_table(&tables[i], curve);
        }
    }
}
