#include "operand.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "reader.h"

FILE *open_file(command *c, const char *path) {
    if (!c->allow_files) {
        refuse(c, "a batch reads files only with --allow-files");
        return NULL;
    }
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        refuse(c, "cannot open the file: %s", strerror(errno));
    }
    return file;
}

bool read_and_close(command *c, FILE *file, text *t) {
    if (file == NULL) {
        return false;
    }
    reader r = {.file = file, .whole = true};
    char *copy = NULL;
    if (!read_line(&r)) {
        refuse(c, "cannot read the file: %s", ferror(r.file) ? strerror(errno) : "it is empty");
    } else if (r.problem != NULL) {
        refuse(c, "%s", r.problem);
    } else if ((copy = allocate(c, r.length + 1, 1)) != NULL) {
        *t = (text){memcpy(copy, r.line, r.length), r.length};
    }
    release_reader(&r);
    (void)fclose(r.file);
    return copy != NULL;
}

static bool resolve(command *c, const char *word, text *t) {
    *t = trim(text_of(word));
    const bool ok = t->start[0] != '@' || read_and_close(c, open_file(c, t->start + 1), t);
    *t = trim(*t);
    return ok;
}

void name_operand(command *c, size_t operand) {
    (void)snprintf(c->subject, sizeof c->subject, "operand %zu", operand + 1);
}

bool operand_text(command *c, size_t operand, text *t) {
    name_operand(c, operand);
    return resolve(c, c->operands[operand], t);
}

/* Drops the first character if it is `expected`, in either case. */
static bool skip(text *t, char expected) {
    const bool found = t->length > 0 && tolower((uint8_t)t->start[0]) == expected;
    t->start += found;
    t->length -= found;
    return found;
}

static bool skip_hex_prefix(text *t) {
    text rest = *t;
    const bool found = skip(&rest, '0') && skip(&rest, 'x');
    *t = found ? rest : *t;
    return found;
}

static bool only(text t, int (*is_allowed)(int)) {
    size_t i = 0;
    while (i < t.length && is_allowed((uint8_t)t.start[i])) {
        i++;
    }
    return i == t.length;
}

static bool refuse_length(command *c) {
    return refuse(c, "the integer is out of range: it has over %d bits", BILIN_BN_BITS);
}

/* Bytes in hex, the lowest first. */
static bool parse_little_endian(command *c, text t, bilin_bn *r) {
    bilin_span bytes = {NULL, 0};
    if (!parse_hex(c, trim(t), &bytes)) {
        return false;
    }
    if (bytes.length == 0) {
        return refuse(c, "no bytes follow le:");
    }
    uint8_t *reversed = allocate(c, bytes.length, 1);
    for (size_t i = 0; reversed != NULL && i < bytes.length; i++) {
        reversed[i] = bytes.bytes[bytes.length - 1 - i];
    }
    return reversed != NULL &&
           (bilin_bn_from_bytes(r, reversed, bytes.length) == BILIN_OK || refuse_length(c));
}

bool parse_integer(command *c, text t, bilin_bn *r) {
    t = trim(t);
    text rest = t;
    if (skip(&rest, 'l') && skip(&rest, 'e') && skip(&rest, ':')) {
        return parse_little_endian(c, rest, r);
    }
    const bool negative = !skip(&t, '+') && skip(&t, '-');
    const bool hex = skip_hex_prefix(&t);
    if (t.length == 0 || !only(t, isxdigit)) {
        return refuse(c, "not an integer: write decimal digits, or 0x and hex digits%s",
                      look_alike_hint(t));
    }
    if (!hex && !only(t, isdigit)) {
        return refuse(c, "not a decimal integer; if it is hex, put 0x before it");
    }
    if (!hex && t.length > 1 && t.start[0] == '0') {
        return refuse(c, "a decimal with a leading zero is probably bare hex; put 0x before it");
    }
    if ((hex ? bilin_bn_from_hex : bilin_bn_from_decimal)(r, t.start, t.length) != BILIN_OK) {
        return refuse_length(c);
    }
    if (negative) {
        bilin_bn_neg(r, r);
    }
    return true;
}

/* Blanks may stand between bytes, as dumps wrap their lines. */
bool parse_hex(command *c, text t, bilin_span *bytes) {
    skip_hex_prefix(&t);
    uint8_t *out = allocate(c, t.length / 2 + 1, 1);
    size_t digits = 0;
    for (size_t i = 0; out != NULL && i < t.length; i++) {
        const uint8_t digit = (uint8_t)t.start[i];
        if (isxdigit(digit)) {
            out[digits / 2] = (uint8_t)(out[digits / 2] << 4 | ((digit & 15) + 9 * (digit >> 6)));
            digits++;
        } else if (digits % 2 != 0 || !is_blank(t.start[i])) {
            return refuse(c, "not bytes in hex%s", look_alike_hint(t));
        }
    }
    *bytes = (bilin_span){out, digits / 2};
    return out != NULL && (digits % 2 == 0 || refuse(c, "an odd number of hex digits"));
}

bool read_integer(command *c, size_t operand, bilin_bn *r) {
    const allocation *mark = c->allocations;
    text t;
    const bool ok = operand_text(c, operand, &t) && parse_integer(c, t, r);
    release_since(c, mark);
    return ok;
}

bool read_reduced(command *c, size_t operand, size_t modulus_bytes, reduction *reduce, void *r) {
    const size_t limit = 2 * modulus_bytes;
    bilin_bn k;
    const bool ok = read_integer(c, operand, &k) &&
                    (bilin_bn_bit_length(&k) <= 8 * limit ||
                     refuse(c, "the scalar is too long: at most %zu bytes are reduced", limit)) &&
                    succeeded(c, reduce(r, &k));
    bilin_wipe(&k, sizeof k);
    return ok;
}

bool read_scalar(command *c, size_t operand, void *scalar) {
    return read_reduced(c, operand, c->curve->order_bytes(), c->curve->reduce, scalar);
}

bool draw_reduced(command *c, size_t modulus_bytes, reduction *reduce, void *r) {
    enum { MARGIN_BYTES = 16 };
    const size_t length =
        modulus_bytes + (modulus_bytes < MARGIN_BYTES ? modulus_bytes : MARGIN_BYTES);
    uint8_t *bytes = allocate(c, length, 1);
    bilin_bn k;
    const bool ok = bytes != NULL && succeeded(c, bilin_os_random(NULL, bytes, length)) &&
                    succeeded(c, bilin_bn_from_bytes(&k, bytes, length)) &&
                    succeeded(c, reduce(r, &k));
    bilin_wipe(&k, sizeof k);
    return ok;
}

bool read_bytes(command *c, size_t operand, bilin_span *bytes) {
    text t;
    return operand_text(c, operand, &t) && parse_hex(c, t, bytes);
}

void name_option(command *c, option o) {
    (void)snprintf(c->subject, sizeof c->subject, "%s", option_specs[o].name);
}

bool read_option_bytes(command *c, option o, bilin_span *bytes) {
    text t;
    name_option(c, o);
    return resolve(c, c->options[o], &t) && parse_hex(c, t, bytes);
}

bool read_number(command *c, option o, unsigned least, unsigned most, unsigned *r) {
    const text t = trim(text_of(c->options[o] != NULL ? c->options[o] : "1"));
    const unsigned long n = strtoul(t.start, NULL, 10);
    *r = (unsigned)n;
    return (t.length > 0 && strspn(t.start, "0123456789") == t.length && n >= least && n <= most) ||
           misuse(c, "%s is a number from %u to %u", option_specs[o].name, least, most);
}

bool read_threads(command *c, unsigned *threads) {
    enum { MOST_THREADS = 1024 };
    return read_number(c, OPTION_THREADS, 0, MOST_THREADS, threads);
}

/* The bytes of whichever of the two options was given. */
static bool read_text_or_hex(command *c, option literal, option hex, bilin_span *bytes) {
    const char *value = c->options[literal];
    if ((value == NULL) == (c->options[hex] == NULL)) {
        return misuse(c, "give one of %s and %s", option_specs[literal].name,
                      option_specs[hex].name);
    }
    if (value == NULL) {
        return read_option_bytes(c, hex, bytes);
    }
    name_option(c, literal);
    *bytes = (bilin_span){(const uint8_t *)value, strlen(value)};
    return true;
}

bool read_message(command *c, bilin_span *message) {
    return read_text_or_hex(c, OPTION_MSG, OPTION_MSG_HEX, message);
}

bool has_tag(const command *c) {
    return c->options[OPTION_DST] != NULL || c->options[OPTION_DST_HEX] != NULL;
}

bool read_tag(command *c, bilin_span *tag) {
    return read_text_or_hex(c, OPTION_DST, OPTION_DST_HEX, tag) &&
           (tag->length > 0 || refuse(c, "the tag is empty, which RFC 9380 forbids"));
}

bool read_hash_function(command *c, const bilin_hash_function **function) {
    const char *name = c->options[OPTION_HASH] != NULL ? c->options[OPTION_HASH] : "sha256";
    *function = is_named(name, "keccak256|keccak-256") ? bilin_xmd_keccak256()
                : is_named(name, "shake128|shake-128") ? bilin_xof_shake128()
                : is_named(name, "shake256|shake-256") ? bilin_xof_shake256()
                                                       : NULL;
    return *function != NULL || is_named(name, "sha256|sha-256") ||
           misuse(c, "--hash is sha256, keccak256, shake128 or shake256");
}

bool read_hash_input(command *c, hash_input *in) {
    if (!has_tag(c)) {
        return misuse(c, "hash needs --dst or --dst-hex, the tag that sets one use of the hash "
                         "apart from others");
    }
    return read_hash_function(c, &in->function) && read_message(c, &in->message) &&
           read_tag(c, &in->dst);
}

void print_integer(command *c, bilin_span big_endian) {
    size_t i = 0;
    while (i + 1 < big_endian.length && big_endian.bytes[i] == 0) {
        i++;
    }
    print(c, "0x%x", big_endian.bytes[i]);
    print_hex(c, (bilin_span){big_endian.bytes + i + 1, big_endian.length - i - 1});
}

void print_hex(command *c, bilin_span bytes) {
    for (size_t i = 0; i < bytes.length; i++) {
        print(c, "%02x", bytes.bytes[i]);
    }
}

void print_bytes(command *c, bilin_span bytes) {
    print_hex(c, bytes);
    print(c, "\n");
}

bool print_validity(command *c, bool valid) {
    print(c, valid ? "valid\n" : "invalid\n");
    c->outcome = valid ? OUTCOME_DONE : OUTCOME_NEGATIVE;
    return valid;
}
