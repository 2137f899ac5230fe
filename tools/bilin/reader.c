#include "reader.h"

#include <stdlib.h>
#include <string.h>

#include <bilin/base.h>

enum { LINE_LIMIT = 64 << 20, FIRST_CAPACITY = 4096 };

/* Beside EOF, what next_character() returns in place of one. */
enum { BROKEN_UTF16 = EOF - 1 };

static long next_utf16_unit(reader *r) {
    const long first = getc(r->file);
    const long second = first == EOF ? EOF : getc(r->file);
    if (second == EOF) {
        return first == EOF ? EOF : BROKEN_UTF16;
    }
    return r->encoding == ENCODING_UTF16_LE ? second << 8 | first : first << 8 | second;
}

/* A byte, or in UTF-16 a code point. */
static long next_character(reader *r) {
    if (r->encoding == ENCODING_UNKNOWN) {
        const int first = getc(r->file);
        r->encoding = ENCODING_BYTES;
        if (first != 0xff && first != 0xfe) {
            return first;
        }
        const int second = getc(r->file);
        if (second != (first ^ 1)) {
            (void)ungetc(second, r->file);
            return first;
        }
        r->encoding = first == 0xff ? ENCODING_UTF16_LE : ENCODING_UTF16_BE;
    }
    if (r->encoding == ENCODING_BYTES) {
        return getc(r->file);
    }
    const long high = next_utf16_unit(r);
    if (high < 0xd800 || high > 0xdfff) {
        return high;
    }
    const long low = high < 0xdc00 ? next_utf16_unit(r) : 0;
    if (low < 0xdc00 || low > 0xdfff) {
        r->unfinished = low != '\n' && low != '\r';
        return BROKEN_UTF16;
    }
    return 0x10000 + ((high - 0xd800) << 10) + (low - 0xdc00);
}

/* Makes room for one more byte and the final NUL. */
static bool reserve(reader *r) {
    if (r->length + 1 < r->capacity) {
        return true;
    }
    size_t capacity = r->capacity == 0 ? FIRST_CAPACITY : 2 * r->capacity;
    capacity = capacity < LINE_LIMIT ? capacity : LINE_LIMIT + 1;
    if (capacity == r->capacity) {
        r->problem = r->whole ? "the file is over 64 MiB" : "the line is over 64 MiB";
        return false;
    }
    char *larger = realloc(r->line, capacity);
    if (larger == NULL) {
        r->problem = "out of memory";
        return false;
    }
    r->line = larger;
    r->capacity = capacity;
    return true;
}

static void append_byte(reader *r, long byte) {
    if (reserve(r)) {
        r->line[r->length++] = (char)byte;
    }
    /* Files that were joined have a byte-order mark on later lines too. */
    if (r->length == 3 && memcmp(r->line, "\xef\xbb\xbf", 3) == 0) {
        r->length = 0;
    }
}

static void append_character(reader *r, long c) {
    if (c == BROKEN_UTF16) {
        r->problem = "the text is not valid UTF-16";
    } else if (c == 0) {
        r->problem =
            "a NUL byte: this is binary, or UTF-16 with no byte-order mark; save it as UTF-8";
    } else if (c < 0x80 || r->encoding == ENCODING_BYTES) {
        append_byte(r, c);
    } else {
        int following = 1 + (c >= 0x800) + (c >= 0x10000);
        append_byte(r, (0xff80 >> following & 0xff) | c >> (6 * following));
        while (following-- > 0) {
            append_byte(r, 0x80 | (c >> (6 * following) & 0x3f));
        }
    }
}

static bool ends_line(const reader *r, long c) {
    return c == EOF || (!r->whole && (c == '\n' || c == '\r'));
}

bool read_line(reader *r) {
    while (r->unfinished) {
        r->unfinished = !ends_line(r, next_character(r)) && r->unfinished;
    }
    long c = 0;
    r->length = 0;
    r->problem = NULL;
    r->unfinished = true;
    while (r->problem == NULL) {
        c = next_character(r);
        if (ends_line(r, c)) {
            r->unfinished = false;
            break;
        }
        append_character(r, c);
    }
    if (r->capacity > 0 || reserve(r)) {
        r->line[r->length] = '\0';
    }
    return !ferror(r->file) && (c != EOF || r->length > 0);
}

void release_reader(reader *r) {
    bilin_wipe(r->line, r->capacity);
    free(r->line);
}
