/* From the setup's text to its points. */
#include "proto/kzg/setup_file.h"

typedef struct {
    const char *next;
    size_t left;
    size_t *line; /* the number of the last one that was asked for */
    char line_end;
} reader;

static bool is_blank(char c) {
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

/* Lines end in LF, unless there is none but perhaps a last one that an editor added. */
static char line_end_of(const char *text, size_t length) {
    for (size_t i = 0; i + 1 < length; i++) {
        if (text[i] == '\n') {
            return '\n';
        }
    }
    return '\r';
}

/* The next line, less the blanks around it; an empty one after the end. */
static bilin_span next_line(reader *r) {
    ++*r->line;
    const char *start = r->next;
    size_t length = 0;
    while (length < r->left && start[length] != r->line_end) {
        length++;
    }
    const size_t used = length + (length < r->left);
    r->next += used;
    r->left -= used;
    while (length > 0 && is_blank(start[length - 1])) {
        length--;
    }
    for (; length > 0 && is_blank(*start); length--) {
        start++;
    }
    return (bilin_span){(const uint8_t *)start, length};
}

/* 16 if c is not a digit. */
static unsigned hex_digit(unsigned c) {
    const unsigned is_decimal = c - '0' < 10;
    const unsigned is_letter = (c | 0x20) - 'a' < 6;
    return ((c & 15) + 9 * is_letter) | (1 - is_decimal - is_letter) << 4;
}

static bilin_status read_count(reader *r, const char *expected, size_t length) {
    const bilin_span line = next_line(r);
    for (size_t i = 0; i < line.length; i++) {
        if (hex_digit(line.bytes[i]) > 9) {
            return BILIN_ERROR_SYNTAX;
        }
    }
    return line.length == length && memcmp(line.bytes, expected, length) == 0 ? BILIN_OK
                                                                              : BILIN_ERROR_LENGTH;
}

/* Reads `count` lines of `size` bytes, and keeps the first `kept`. */
static bilin_status read_hex_lines(uint8_t *out, size_t kept, reader *r, size_t count,
                                   size_t size) {
    for (size_t i = 0; i < count; i++) {
        const bilin_span line = next_line(r);
        unsigned all = 0;
        for (size_t j = 0; j < line.length; j++) {
            all |= hex_digit(line.bytes[j]);
        }
        if (all > 15) {
            return BILIN_ERROR_SYNTAX;
        }
        if (line.length != 2 * size) {
            return BILIN_ERROR_LENGTH;
        }
        for (size_t j = 0; i < kept && j < size; j++) {
            *out++ =
                (uint8_t)(hex_digit(line.bytes[2 * j]) << 4 | hex_digit(line.bytes[2 * j + 1]));
        }
    }
    return BILIN_OK;
}

static bilin_status read_lines(uint8_t *lagrange, uint8_t *in_g2, uint8_t *powers,
                               const setup_points *p, reader *r) {
    static const char byte_order_mark[] = {'\xef', '\xbb', '\xbf'};
    if (r->left >= sizeof byte_order_mark &&
        memcmp(r->next, byte_order_mark, sizeof byte_order_mark) == 0) {
        r->next += sizeof byte_order_mark;
        r->left -= sizeof byte_order_mark;
    }
    TRY(read_count(r, "4096", 4));
    TRY(read_count(r, "65", 2));
    TRY(read_hex_lines(lagrange, p->lagrange_count, r, BLOB_LENGTH, POINT_BYTES));
    TRY(read_hex_lines(in_g2, G2_COUNT, r, G2_COUNT, BILIN_EP2_BYTES));
    TRY(read_hex_lines(powers, p->power_count, r, BLOB_LENGTH, POINT_BYTES));
    while (r->left > 0) {
        if (next_line(r).length > 0) {
            return BILIN_ERROR_LENGTH;
        }
    }
    return BILIN_OK;
}

/* Decodes a list in G1, or else in G2, that starts at *line. */
static bilin_status decode(bilin_ep_affine *in_g1, bilin_ep2_affine *in_g2, size_t *line,
                           const uint8_t *bytes, size_t count, unsigned threads) {
    enum { IDENTITY_FLAG = 0x40 };
    const size_t size = in_g1 != NULL ? POINT_BYTES : BILIN_EP2_BYTES;
    size_t good = 0;
    const bilin_status status =
        in_g1 != NULL ? bilin_ep_affine_from_bytes_batch(in_g1, NULL, &good, bytes, size, count,
                                                         BILIN_FORMAT_ZCASH, threads)
                      : bilin_ep2_affine_from_bytes_batch(in_g2, NULL, &good, bytes, size, count,
                                                          BILIN_FORMAT_ZCASH, threads);
    for (size_t i = 0; i < good; i++, ++*line) {
        if (bytes[i * size] & IDENTITY_FLAG) {
            return BILIN_ERROR_IDENTITY;
        }
    }
    return status;
}

bilin_status bilin_kzg_read_setup(const setup_points *p, size_t *line, const char *text,
                                  size_t length, workspace w) {
    uint8_t *lagrange =
        take(&w, (p->lagrange_count + p->power_count) * POINT_BYTES + G2_COUNT * BILIN_EP2_BYTES);
    if (lagrange == NULL) {
        return BILIN_ERROR_BUFFER;
    }
    uint8_t *in_g2 = lagrange + p->lagrange_count * POINT_BYTES;
    uint8_t *powers = in_g2 + G2_COUNT * BILIN_EP2_BYTES;
    *line = 0;
    reader r = {length > 0 ? text : "", length, line, line_end_of(text, length)};
    TRY(read_lines(lagrange, in_g2, powers, p, &r));

    *line = LAGRANGE_LINE;
    TRY(decode(p->lagrange, NULL, line, lagrange, p->lagrange_count, w.threads));
    *line = G2_LINE;
    TRY(decode(NULL, p->in_g2, line, in_g2, G2_COUNT, w.threads));
    *line = POWERS_LINE;
    TRY(decode(p->powers, NULL, line, powers, p->power_count, w.threads));
    *line = 0;
    return BILIN_OK;
}
