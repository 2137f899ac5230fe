#include "definition.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

#include "fail.h"

enum { MAX_FILE_BYTES = 1 << 16, MAX_EXPONENT = 4096 };

static const char blanks[] = " \t\r";

static char *read_file(const char *path) {
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        fail("cannot open %s: %s", path, strerror(errno));
    }
    char *text = allocate(MAX_FILE_BYTES + 1);
    const size_t length = fread(text, 1, MAX_FILE_BYTES, file);
    if (ferror(file) || length == MAX_FILE_BYTES) {
        fail("cannot read %s as a curve definition", path);
    }
    fclose(file);
    if (strlen(text) != length) {
        fail("%s is not plain text; if it is UTF-16, save it as UTF-8", path);
    }
    return strncmp(text, "\xef\xbb\xbf", 3) == 0 ? text + 3 : text;
}

static char *trim(char *text) {
    text += strspn(text, blanks);
    for (size_t end = strlen(text); end > 0 && strchr(blanks, text[end - 1]) != NULL; end--) {
        text[end - 1] = '\0';
    }
    return text;
}

static void blank_comments(char *text) {
    while ((text = strchr(text, '#')) != NULL) {
        memset(text, ' ', strcspn(text, "\n"));
    }
}

static void add_entry(definition *d, const char *key, const char *value) {
    if (definition_text(d, key) != NULL) {
        fail("%s is given twice", key);
    }
    if (d->count == DEFINITION_MAX_ENTRIES) {
        fail("the definition has too many keys");
    }
    d->entries[d->count].key = key;
    d->entries[d->count++].value = value;
}

static void read_lines(definition *d, char *text) {
    for (char *line = strtok(text, "\n"); line != NULL; line = strtok(NULL, "\n")) {
        line = trim(line);
        char *equals = strchr(line, '=');
        if (equals != NULL) {
            *equals = '\0';
            add_entry(d, trim(line), trim(equals + 1));
        } else if (*line != '\0') {
            fail("the line \"%s\" is not of the form key = value", line);
        }
    }
}

static const char pbc_separators[] = " \t\r\n=";

/* Only PBC's files have a line that starts with the word "type". */
static bool is_pbc_file(const char *text) {
    for (; *text != '\0'; text += strcspn(text, "\n")) {
        text += strspn(text, pbc_separators);
        if (strncmp(text, "type", 4) == 0 && strspn(text + 4, pbc_separators) > 0) {
            return true;
        }
    }
    return false;
}

/* Keys and values alternate, in any order and however the lines are broken. */
static void read_pbc_words(definition *d, char *text) {
    for (const char *key = strtok(text, pbc_separators); key != NULL;
         key = strtok(NULL, pbc_separators)) {
        const char *value = strtok(NULL, pbc_separators);
        if (value == NULL) {
            fail("each of PBC's keys needs one value, and \"%s\" is left over", key);
        }
        if (strcmp(key, "type") != 0) {
            add_entry(d, key, value);
        } else if (strcmp(value, "a") == 0) {
            add_entry(d, "family", "ss");
        } else {
            fail("this is PBC's type %s, and only type a can define a curve", value);
        }
    }
}

definition *definition_read(const char *path) {
    definition *d = allocate(sizeof *d);
    char *text = read_file(path);
    blank_comments(text);
    d->is_from_pbc = is_pbc_file(text);
    if (d->is_from_pbc) {
        read_pbc_words(d, text);
    } else {
        read_lines(d, text);
    }
    return d;
}

const char *definition_text(definition *d, const char *key) {
    for (size_t i = 0; i < d->count; i++) {
        if (strcmp(d->entries[i].key, key) == 0) {
            d->entries[i].used = true;
            return d->entries[i].value;
        }
    }
    return NULL;
}

bool accept_symbol(const char **text, char symbol) {
    *text += strspn(*text, blanks);
    if (**text != symbol) {
        return false;
    }
    ++*text;
    return true;
}

static number parse_literal(const char **text, const char *key) {
    const char *start = *text + strspn(*text, blanks);
    const bool hex = start[0] == '0' && tolower((unsigned char)start[1]) == 'x';
    start += hex ? 2 : 0;
    const size_t length = strspn(start, hex ? "0123456789abcdefABCDEF" : "0123456789");
    if (length == 0 || isalnum((unsigned char)start[length]) ||
        (!hex && length > 1 && start[0] == '0')) {
        fail("%s: expected a decimal integer without leading zeros, or hex after 0x", key);
    }
    mpz_ptr r = new_number();
    mpz_set_str(r, memcpy(allocate(length + 1), start, length), hex ? 16 : 10);
    *text = start + length;
    return r;
}

static number parse_term(const char **text, const char *key) {
    const number base = parse_literal(text, key);
    if (!accept_symbol(text, '^')) {
        return base;
    }
    const number exponent = parse_literal(text, key);
    if (less(num(MAX_EXPONENT), exponent)) {
        fail("%s: the exponent %Zd is too large", key, exponent);
    }
    return power(base, mpz_get_ui(exponent));
}

static number parse_sum(const char **text, const char *key) {
    number sum = accept_symbol(text, '-') ? neg(parse_term(text, key)) : parse_term(text, key);
    for (;;) {
        if (accept_symbol(text, '+')) {
            sum = add(sum, parse_term(text, key));
        } else if (accept_symbol(text, '-')) {
            sum = sub(sum, parse_term(text, key));
        } else {
            return sum;
        }
    }
}

bool definition_numbers(definition *d, const char *key, number *values, size_t count) {
    const char *text = definition_text(d, key);
    if (text == NULL) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        values[i] = parse_sum(&text, key);
        if (!accept_symbol(&text, i + 1 < count ? ',' : '\0')) {
            fail("%s: expected %d integer%s", key, (int)count,
                 count > 1 ? "s, separated by commas" : "");
        }
    }
    return true;
}

void definition_check_all_used(const definition *d) {
    for (size_t i = 0; i < d->count; i++) {
        if (!d->entries[i].used) {
            fail("unknown key \"%s\"", d->entries[i].key);
        }
    }
}
