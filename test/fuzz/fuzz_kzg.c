/* The parser of KZG's setup, and the verifiers. Each gets valid input with changes, and a plain
 * model says what it must answer. The setup is that of a known secret. */
#include "known_setup.h"

#include <bilin/kzg.h>
#include <ctype.h>

#include "fuzz.h"

enum {
    SCALAR = BILIN_KZG_FIELD_ELEMENT_BYTES,
    POINT = BILIN_KZG_PROOF_BYTES,
    BLOB = BILIN_KZG_BLOB_BYTES,
    CELL = BILIN_KZG_CELL_BYTES,
    CELLS = BILIN_KZG_CELLS_PER_EXT_BLOB
};

static char known_text[KNOWN_SETUP_BYTES + 1];
static void *scratch;
static size_t scratch_size;

static bilin_status load(const bilin_kzg_setup **loaded, size_t *line, void *memory,
                         const char *text, size_t length) {
    return bilin_kzg_setup_load(loaded, line, memory, bilin_kzg_setup_size(BILIN_KZG_VERIFY, 0),
                                text, length, BILIN_KZG_VERIFY, 0, scratch, scratch_size, 1);
}

/* ---- The setup ---- */

enum { G2_LINE = 4099, POWERS_LINE = G2_LINE + 65, UNREAD_LINE = POWERS_LINE + 65, LINES = 8259 };

static bool is_blank(uint8_t c) {
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

/* Cuts the first line off the text, and trims it. */
static stream cut_line(stream *text, int line_end) {
    const uint8_t *end = text->size > 0 ? memchr(text->data, line_end, text->size) : NULL;
    stream line = {text->data, end != NULL ? (size_t)(end - text->data) : text->size};
    const size_t used = line.size + (end != NULL);
    *text = (stream){text->data + used, text->size - used};
    while (line.size > 0 && is_blank(line.data[0])) {
        (void)take(&line);
    }
    while (line.size > 0 && is_blank(line.data[line.size - 1])) {
        line.size--;
    }
    return line;
}

typedef struct {
    size_t malformed;    /* the first such line, or 0 */
    size_t changed;      /* a line whose point is loaded, and is another */
    size_t change_count; /* of those */
} faults;

static faults find_faults(stream text) {
    stream known = {(const uint8_t *)known_text, KNOWN_SETUP_BYTES};
    faults found = {0};
    if (text.size >= 3 && memcmp(text.data, "\xef\xbb\xbf", 3) == 0) {
        text = (stream){text.data + 3, text.size - 3};
    }
    const bool has_lf = text.size > 0 && memchr(text.data, '\n', text.size - 1) != NULL;
    for (size_t number = 1; number <= LINES || text.size > 0; number++) {
        const stream line = cut_line(&text, has_lf ? '\n' : '\r'), right = cut_line(&known, '\n');
        bool is_hex = line.size == right.size, is_same = true;
        if (is_hex && memcmp(line.data, right.data, line.size) != 0) {
            for (size_t i = 0; i < line.size; i++) {
                is_hex &= isxdigit(line.data[i]) != 0;
                is_same &= tolower(line.data[i]) == right.data[i];
            }
        }
        if (!is_hex || (number <= 2 && !is_same)) {
            return (faults){number, 0, 0};
        }
        if (!is_same && number >= G2_LINE && number < UNREAD_LINE) {
            found = (faults){0, number, found.change_count + 1};
        }
    }
    return found;
}

/* The start of a line near one of the places where the file's rules change. */
static size_t take_line_start(stream *in, const uint8_t *text, size_t length) {
    static const size_t first[] = {1, G2_LINE - 2, POWERS_LINE - 2, LINES - 4};
    const uint8_t choice = take(in);
    stream rest = {text, length};
    for (size_t number = first[choice % 4] + choice / 4; number > 1; number--) {
        (void)cut_line(&rest, '\n');
    }
    return length - rest.size;
}

/* Returns the new length, which is at most one more. */
static size_t edit(stream *in, uint8_t *text, size_t length) {
    enum { REPLACE, INSERT, ERASE, CUT, COPY, KINDS, COPIED = 2 * POINT };
    const int kind = take(in) % KINDS;
    const size_t start = take_line_start(in, text, length);
    const size_t wanted = start + (kind == COPY ? 0 : take(in));
    const size_t at = wanted < length ? wanted : length;
    if (kind == INSERT) {
        memmove(text + at + 1, text + at, length++ - at);
    }
    if (kind <= INSERT) {
        text[at] = take(in);
    } else if (kind == ERASE && at < length) {
        memmove(text + at, text + at + 1, --length - at);
    } else if (kind == COPY) {
        const size_t source = take_line_start(in, text, length);
        if (at + COPIED <= length && source + COPIED <= length) {
            memmove(text + at, text + source, COPIED);
        }
    }
    return kind == CUT ? at : length;
}

static void try_setup(stream *in) {
    static uint8_t text[2 * KNOWN_SETUP_BYTES];
    size_t length = KNOWN_SETUP_BYTES;
    memcpy(text, known_text, length);
    for (int edits = 0; edits < 4 && in->size > 0; edits++) {
        length = edit(in, text, length);
    }
    const faults found = find_faults((stream){text, length});

    const bilin_kzg_setup *setup = NULL;
    size_t line = 0;
    void *memory = malloc(bilin_kzg_setup_size(BILIN_KZG_VERIFY, 0));
    char *exact = length > 0 ? memcpy(malloc(length), text, length) : NULL;
    const bilin_status status = load(&setup, &line, memory, exact, length);
    REQUIRE((status == BILIN_OK) == (setup != NULL) && (status == BILIN_OK) == (line == 0));
    if (found.malformed > 0) {
        REQUIRE(status == BILIN_ERROR_SYNTAX || status == BILIN_ERROR_LENGTH);
        REQUIRE(line == found.malformed);
    } else {
        REQUIRE(found.change_count > 1 ? status != BILIN_OK : line == found.changed);
    }
    free(exact);
    free(memory);
}

/* ---- The verifiers, on the polynomial x^129 ---- */

enum { DEGREE = 129, MOST_ITEMS = 3 };

static const bilin_kzg_setup *setup;
static uint8_t extended[2 * BLOB], commitment[POINT], blob_proof[POINT], cell_proofs[CELLS * POINT];
static uint8_t opening[2 * SCALAR]; /* the blob's challenge, and its value there */

static bilin_fr power(bilin_fr x, uint8_t exponent) {
    bilin_fr_pow(&x, &x, &exponent, 1);
    return x;
}

/* The commitment to (x^DEGREE - remainder)/(x^degree - c), given the remainder at the secret. */
static void commit(uint8_t out[POINT], bilin_fr remainder, uint8_t degree, bilin_fr c) {
    bilin_fr above = power(known_secret(), DEGREE), below = power(known_secret(), degree);
    bilin_ep point;
    size_t length = 0;
    bilin_fr_sub(&above, &above, &remainder);
    bilin_fr_sub(&below, &below, &c);
    bilin_fr_inv(&below, &below);
    bilin_fr_mul(&above, &above, &below);
    bilin_ep_generator(&point);
    bilin_ep_mul_vartime(&point, &point, &above);
    REQUIRE(bilin_ep_to_bytes(out, POINT, &length, &point, BILIN_FORMAT_ZCASH) == BILIN_OK);
}

static void make_cells(void) {
    enum { LENGTH = 2 * BLOB / SCALAR, CELL_LENGTH = CELL / SCALAR };
    const bilin_fr root = spec_root(LENGTH), step = power(root, DEGREE), tau = known_secret();
    bilin_fr x = power(root, 0), value = x;
    for (size_t exponent = 0; exponent < LENGTH; exponent++) {
        const size_t i = spec_place(exponent);
        bilin_fr_to_bytes(extended + i * SCALAR, &value);
        if (i % CELL_LENGTH == 0) { /* the remainder is c^2 x */
            const bilin_fr c = power(x, CELL_LENGTH);
            bilin_fr remainder = power(c, 2);
            bilin_fr_mul(&remainder, &remainder, &tau);
            commit(cell_proofs + i / CELL_LENGTH * POINT, remainder, CELL_LENGTH, c);
        }
        bilin_fr_mul(&x, &x, &root);
        bilin_fr_mul(&value, &value, &step);
    }
}

static void start(void) {
    static const bilin_fr zero;
    write_verifier_setup(known_text);
    scratch_size = bilin_kzg_scratch_size(BILIN_KZG_VERIFY, 1);
    scratch = malloc(scratch_size);
    void *memory = malloc(bilin_kzg_setup_size(BILIN_KZG_VERIFY, 0));
    REQUIRE(load(&setup, NULL, memory, known_text, KNOWN_SETUP_BYTES) == BILIN_OK);

    make_cells();
    commit(commitment, zero, 0, zero);
    const bilin_fr z = spec_challenge(extended, commitment), y = power(z, DEGREE);
    bilin_fr_to_bytes(opening, &z);
    bilin_fr_to_bytes(opening + SCALAR, &y);
    commit(blob_proof, y, 1, z);
}

/* Lists of exactly their size. */
typedef struct {
    uint8_t *commitments, *proofs, *data;
    uint64_t *indices;
    size_t count, item_size;
} claims;

typedef enum { OPENING, ONE_BLOB, BLOBS, SOME_CELLS, VERIFIERS } verifier;

static claims true_claims(stream *in, verifier which) {
    const size_t count = which <= ONE_BLOB ? 1 : 1 + take(in) % MOST_ITEMS;
    const size_t size = which == OPENING ? sizeof opening : which == SOME_CELLS ? CELL : BLOB;
    const claims c = {malloc(count * POINT),
                      malloc(count * POINT),
                      malloc(count * size),
                      malloc(count * sizeof(uint64_t)),
                      count,
                      size};
    for (size_t i = 0; i < count; i++) {
        const size_t k = which == SOME_CELLS ? take(in) % CELLS : 0;
        c.indices[i] = k;
        memcpy(c.commitments + i * POINT, commitment, POINT);
        memcpy(c.proofs + i * POINT, which == SOME_CELLS ? cell_proofs + k * POINT : blob_proof,
               POINT);
        memcpy(c.data + i * size, which == OPENING ? opening : extended + k * CELL, size);
    }
    return c;
}

/* Changes a byte, or puts the identity or another proof in the place of a point. */
static void change(stream *in, const claims *c) {
    const uint8_t choice = take(in);
    const size_t i = take(in) % c->count;
    uint8_t *point = (choice % 2 == 0 ? c->commitments : c->proofs) + i * POINT;
    const size_t offset = take(in);
    switch (choice / 2 % 5) {
    case 0:
        point[offset % POINT] ^= take(in);
        break;
    case 1:
        memcpy(point, (const uint8_t[POINT]){0xc0}, POINT);
        break;
    case 2:
        memcpy(point, cell_proofs + offset % CELLS * POINT, POINT);
        break;
    case 3:
        c->indices[i] ^= (uint64_t)(c->item_size == CELL) << offset % 64;
        break;
    default: {
        const size_t from_end = (size_t)take(in) * take(in) * 256 + offset;
        c->data[(i + 1) * c->item_size - 1 - from_end % c->item_size] ^= take(in);
    }
    }
}

static bool is_well_formed(const claims *c) {
    bool ok = true;
    for (size_t i = 0; i < 2 * c->count; i++) {
        bilin_ep p;
        const uint8_t *point = (i % 2 == 0 ? c->commitments : c->proofs) + i / 2 * POINT;
        ok &= bilin_ep_from_bytes(&p, point, POINT, BILIN_FORMAT_ZCASH) == BILIN_OK;
        ok &= c->indices[i / 2] < CELLS;
    }
    for (size_t at = 0; at < c->count * c->item_size; at += SCALAR) {
        ok &= memcmp(c->data + at, spec_modulus, SCALAR) < 0;
    }
    return ok;
}

/* No change that a fuzzer can find makes another claim true. */
static bool is_true(const claims *c, verifier which) {
    bool ok = true;
    for (size_t i = 0; i < c->count; i++) {
        const size_t k = (size_t)c->indices[i];
        const uint8_t *proof = which == SOME_CELLS ? cell_proofs + k * POINT : blob_proof;
        const uint8_t *data = which == OPENING ? opening : extended + k * CELL;
        ok &= memcmp(c->commitments + i * POINT, commitment, POINT) == 0 &&
              memcmp(c->proofs + i * POINT, proof, POINT) == 0 &&
              memcmp(c->data + i * c->item_size, data, c->item_size) == 0;
    }
    return ok;
}

static bilin_status verify(bool *valid, const claims *c, verifier which) {
    /* The planted fault overlooks the last item. */
    const size_t count = c->count - is_planted();
    switch (which) {
    case OPENING:
        return bilin_kzg_verify_kzg_proof(valid, c->commitments, c->data, c->data + SCALAR,
                                          c->proofs, setup);
    case ONE_BLOB:
        return bilin_kzg_verify_blob_kzg_proof(valid, c->data, c->commitments, c->proofs, setup,
                                               scratch, scratch_size);
    case BLOBS:
        return bilin_kzg_verify_blob_kzg_proof_batch(valid, c->data, c->commitments, c->proofs,
                                                     count, setup, scratch, scratch_size, 1);
    default:
        return bilin_kzg_verify_cell_kzg_proof_batch(valid, c->commitments, c->indices, c->data,
                                                     c->proofs, count, setup, scratch, scratch_size,
                                                     1);
    }
}

static void try_verifier(stream *in, verifier which) {
    const claims c = true_claims(in, which);
    for (int changes = 0; changes < 4 && in->size > 0; changes++) {
        change(in, &c);
    }
    bool valid = true;
    const bool well_formed = is_well_formed(&c);
    REQUIRE((verify(&valid, &c, which) == BILIN_OK) == well_formed);
    REQUIRE(valid == (well_formed && is_true(&c, which)));
    free(c.commitments);
    free(c.proofs);
    free(c.data);
    free(c.indices);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    stream in = {data, size};
    if (setup == NULL) {
        start();
    }
    const int which = take(&in) % (VERIFIERS + 1);
    if (which == VERIFIERS) {
        try_setup(&in);
    } else {
        try_verifier(&in, (verifier)which);
    }
    return 0;
}
