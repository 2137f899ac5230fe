/* A curve's definition: lines of `key = value`, and comments from `#` to the end of the line. Or a
 * parameter file of PBC, whose lines are `key value`, from `type a` on. */
#ifndef BILIN_GENERATOR_DEFINITION_H
#define BILIN_GENERATOR_DEFINITION_H

#include "number.h"

enum { DEFINITION_MAX_ENTRIES = 32 };

typedef struct {
    struct {
        const char *key, *value;
        bool used;
    } entries[DEFINITION_MAX_ENTRIES];
    size_t count;
    bool is_from_pbc;
} definition;

definition *definition_read(const char *path);

/* The key's value, or NULL if the definition has no such key. */
const char *definition_text(definition *d, const char *key);

/* Reads exactly `count` comma-separated integers, or returns false if there is no such key. An
 * integer is a sum or difference of decimals, hexadecimals after 0x, and powers such as 2^62. */
bool definition_numbers(definition *d, const char *key, number *values, size_t count);

/* For reading a value's text: skips blanks, and then `symbol` if that comes next. */
bool accept_symbol(const char **text, char symbol);

/* Fails if a key was never asked for: a misspelt one would otherwise give another curve. */
void definition_check_all_used(const definition *d);

#endif
