#include "files.h"

#include <bilin/bls12_381.h>
#include <stdlib.h>
#include <string.h>

#include "readings.h"

enum { ELEMENT = BILIN_KZG_FIELD_ELEMENT_BYTES, POINT = BILIN_KZG_PROOF_BYTES };

static FILE *open_operand(command *c, size_t operand) {
    name_operand(c, operand);
    return open_file(c, path_in(c->operands[operand]));
}

/* ---- The setup ---- */

static const char *setup_problem(bilin_status status) {
    switch (status) {
    case BILIN_ERROR_SYNTAX:
        return "not digits alone; this must be a trusted_setup.txt";
    case BILIN_ERROR_LENGTH:
        return "cut, missing or too long; the 8259 lines are 4096, 65, and then the points";
    case BILIN_ERROR_MISMATCH:
        return "the point does not belong with the others";
    default:
        return bilin_status_string(status);
    }
}

/* One command makes too few proofs to repay any precomputation. */
bool load_setup(command *c, bilin_kzg_scope scope, kzg_work *w) {
    text file;
    name_option(c, OPTION_SETUP);
    if (!read_threads(c, &w->threads) ||
        !read_and_close(c, open_file(c, path_in(c->options[OPTION_SETUP])), &file)) {
        return false;
    }
    const size_t size = bilin_kzg_setup_size(scope, 0);
    void *memory = allocate(c, size, 1);
    w->scratch_size = bilin_kzg_scratch_size(scope, w->threads);
    w->scratch = allocate(c, w->scratch_size, 1);
    if (memory == NULL || w->scratch == NULL) {
        return false;
    }
    size_t line = 0;
    const bilin_status status =
        bilin_kzg_setup_load(&w->setup, &line, memory, size, file.start, file.length, scope, 0,
                             w->scratch, w->scratch_size, w->threads);
    if (status != BILIN_OK) {
        return refuse(c, "line %zu: %s", line, setup_problem(status));
    }
    c->subject[0] = '\0';
    return true;
}

/* ---- Bytes. The library checks them too, but would not say which is wrong. ---- */

static bool parse_exactly(command *c, text t, uint8_t *out, size_t length, const char *what) {
    const allocation *mark = c->allocations;
    bilin_span bytes;
    if (!parse_hex(c, t, &bytes)) {
        return false;
    }
    if (bytes.length != length) {
        return refuse(c, "wrong length: %zu bytes in hex, where %s has %zu", bytes.length, what,
                      length);
    }
    memcpy(out, bytes.bytes, length);
    release_since(c, mark);
    return true;
}

static bool are_elements(command *c, const uint8_t *bytes, size_t length) {
    for (size_t at = 0; at < length; at += ELEMENT) {
        bilin_bls12_381_fr element;
        if (bilin_bls12_381_fr_from_bytes(&element, bytes + at, ELEMENT) != BILIN_OK) {
            return refuse(c, "the field element at byte %zu is not below the modulus", at);
        }
    }
    return true;
}

static bool parse_point(command *c, text t, uint8_t *point) {
    const curve *e = find_curve("bls12_381");
    const allocation *mark = c->allocations;
    bilin_span bytes;
    bilin_bls12_381_ep_affine p;
    if (!parse_hex(c, t, &bytes)) {
        return false;
    }
    const bilin_status status =
        bilin_bls12_381_ep_affine_from_bytes(&p, bytes.bytes, bytes.length, BILIN_FORMAT_ZCASH);
    if (!decoded(c, status, e, e->g1, bytes, BILIN_FORMAT_ZCASH)) {
        return false;
    }
    memcpy(point, bytes.bytes, POINT);
    release_since(c, mark);
    return true;
}

bool read_kzg_point(command *c, size_t operand, uint8_t point[BILIN_KZG_PROOF_BYTES]) {
    text t;
    return operand_text(c, operand, &t) && parse_point(c, t, point);
}

bool read_field_element(command *c, size_t operand,
                        uint8_t element[BILIN_KZG_FIELD_ELEMENT_BYTES]) {
    text t;
    return operand_text(c, operand, &t) &&
           parse_exactly(c, t, element, ELEMENT, "a field element") &&
           are_elements(c, element, ELEMENT);
}

/* ---- Blobs ---- */

/* Negative for a pipe. */
static long size_of(FILE *file) {
    const long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    rewind(file);
    return size;
}

/* A file of a blob's size that holds only hex is more likely half of one. */
static bool looks_like_hex(const uint8_t *blob) {
    static const char allowed[] = "0123456789abcdefABCDEFx \t\r\n\xef\xbb\xbf";
    size_t i = 0;
    while (i < BILIN_KZG_BLOB_BYTES && memchr(allowed, blob[i], sizeof allowed - 1) != NULL) {
        i++;
    }
    return i == BILIN_KZG_BLOB_BYTES;
}

static bool read_binary_blob(command *c, FILE *file, uint8_t *blob) {
    const bool whole = fread(blob, BILIN_KZG_BLOB_BYTES, 1, file) == 1;
    (void)fclose(file);
    if (!whole) {
        return refuse(c, "cannot read the file");
    }
    return !looks_like_hex(blob) || refuse(c, "this is hex, but of half a blob; if its characters "
                                              "are the blob, write them in hex");
}

static bool read_hex_blob(command *c, FILE *file, long size, uint8_t *blob) {
    const allocation *mark = c->allocations;
    text t;
    const bool is_text = read_and_close(c, file, &t);
    if (is_text && parse_exactly(c, trim(t), blob, BILIN_KZG_BLOB_BYTES, "a blob")) {
        release_since(c, mark);
        return true;
    }
    if (size > 0 && size < 2L * BILIN_KZG_BLOB_BYTES) {
        return refuse(c, "the file has %ld bytes, where a blob has %d, or twice as many hex digits",
                      size, BILIN_KZG_BLOB_BYTES);
    }
    if (size < 0 && !is_text) {
        return refuse(c, "a pipe must hold the blob in hex; give a binary one as a file");
    }
    return false;
}

bool read_blob(command *c, size_t operand, uint8_t blob[BILIN_KZG_BLOB_BYTES]) {
    FILE *file = open_operand(c, operand);
    if (file == NULL) {
        return false;
    }
    const long size = size_of(file);
    return (size == BILIN_KZG_BLOB_BYTES ? read_binary_blob(c, file, blob)
                                         : read_hex_blob(c, file, size, blob)) &&
           are_elements(c, blob, BILIN_KZG_BLOB_BYTES);
}

/* ---- Cells ---- */

/* Takes off the start of `rest`, up to and with one of the `ends`. */
static text take_until(text *rest, const char *ends) {
    size_t length = 0;
    while (length < rest->length && strchr(ends, rest->start[length]) == NULL) {
        length++;
    }
    const text taken = {rest->start, length};
    length += length < rest->length;
    *rest = (text){rest->start + length, rest->length - length};
    return taken;
}

static text take_word(text *line) {
    *line = trim(*line);
    return take_until(line, " \t");
}

static bool parse_cell(command *c, text line, bool needs_proof, cell_list *list) {
    const text index = take_word(&line);
    const text cell = take_word(&line);
    const text proof = take_word(&line);
    const size_t i = list->count;
    if (index.length > 3 || strspn(index.start, "0123456789") != index.length || cell.length == 0 ||
        (needs_proof && proof.length == 0) || trim(line).length > 0) {
        return refuse(c, "expected INDEX CELL %s", needs_proof ? "PROOF" : "[PROOF]");
    }
    if ((list->indices = extend(c, list->indices, i, sizeof *list->indices)) == NULL ||
        (list->cells = extend(c, list->cells, i, BILIN_KZG_CELL_BYTES)) == NULL ||
        (list->proofs = extend(c, list->proofs, i, POINT)) == NULL) {
        return false;
    }
    list->indices[list->count++] = strtoul(index.start, NULL, 10);
    if (list->indices[i] >= BILIN_KZG_CELLS_PER_EXT_BLOB) {
        return refuse(c, "the index is not below %d", BILIN_KZG_CELLS_PER_EXT_BLOB);
    }
    uint8_t *bytes = list->cells + i * BILIN_KZG_CELL_BYTES;
    return parse_exactly(c, cell, bytes, BILIN_KZG_CELL_BYTES, "a cell") &&
           are_elements(c, bytes, BILIN_KZG_CELL_BYTES) &&
           (proof.length == 0 || parse_point(c, proof, list->proofs + i * POINT));
}

bool read_cells(command *c, size_t operand, bool needs_proofs, cell_list *list) {
    text rest;
    *list = (cell_list){NULL, NULL, NULL, 0};
    if (!read_and_close(c, open_operand(c, operand), &rest)) {
        return false;
    }
    for (unsigned number = 1; rest.length > 0; number++) {
        const text line = trim(take_until(&rest, "\n"));
        (void)snprintf(c->subject, sizeof c->subject, "line %u", number);
        if (line.length > 0 && line.start[0] != '#' && !parse_cell(c, line, needs_proofs, list)) {
            return false;
        }
    }
    c->subject[0] = '\0';
    return list->count > 0 || refuse(c, "the file has no cells");
}
