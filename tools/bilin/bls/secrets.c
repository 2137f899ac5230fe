/* The actions of bls that make secret keys, which are the same in both variants. It is compiled
 * once for each curve. */
#define _POSIX_C_SOURCE 200809L /* NOLINT: for open() and fdopen() */

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "on_curve.h"

enum { KEY_BYTES = BILIN_BLS_SECRET_KEY_BYTES, OWNER_ONLY = 0600 };

static bool decode_secret_key(command *c, bilin_span bytes, secret_key *key) {
    if (bytes.length != KEY_BYTES) {
        return refuse(c, "wrong length: %zu bytes, where a secret key has %d", bytes.length,
                      KEY_BYTES);
    }
    return succeeded(c, BLS(secret_key_from_bytes)(key, bytes.bytes, KEY_BYTES));
}

secret_key *read_secret_key(command *c, size_t operand) {
    secret_key *key = allocate(c, 1, sizeof *key);
    const allocation *mark = c->allocations;
    bilin_span bytes;
    const bool ok =
        key != NULL && read_bytes(c, operand, &bytes) && decode_secret_key(c, bytes, key);
    release_since(c, mark);
    return ok ? key : NULL;
}

static bool read_index(command *c, size_t operand, uint32_t *index) {
    uint8_t bytes[sizeof *index];
    bilin_bn n;
    if (!read_integer(c, operand, &n)) {
        return false;
    }
    if (bilin_bn_to_bytes(bytes, sizeof bytes, &n) != BILIN_OK) {
        return refuse(c, "out of range: not from 0 to 2^32 - 1");
    }
    *index = 0;
    for (size_t i = 0; i < sizeof bytes; i++) {
        *index = *index << 8 | bytes[i];
    }
    return true;
}

bool read_share_index(command *c, size_t operand, bilin_fr *index) {
    uint8_t bytes[BILIN_FR_BYTES];
    bilin_bn n;
    return read_integer(c, operand, &n) &&
           ((bilin_bn_to_bytes(bytes, sizeof bytes, &n) == BILIN_OK &&
             bilin_fr_from_bytes(index, bytes, sizeof bytes) == BILIN_OK) ||
            refuse(c, "out of range: not from 1 to r - 1"));
}

/* One line, with blanks between the keys. */
static void write_keys(FILE *out, const secret_key *keys, size_t count) {
    uint8_t bytes[KEY_BYTES];
    for (size_t k = 0; k < count; k++) {
        BLS(secret_key_to_bytes)(bytes, &keys[k]);
        for (size_t i = 0; i < KEY_BYTES; i++) {
            (void)fprintf(out, "%02x", bytes[i]);
        }
        (void)fputc(k + 1 < count ? ' ' : '\n', out);
    }
    bilin_wipe(bytes, sizeof bytes);
}

/* O_EXCL refuses whatever is at the path, even a dangling link, with no race. */
static bool save_key(command *c, const char *path, const secret_key *key) {
    name_operand(c, 0);
    if (!c->allow_files) {
        return refuse(c, "a batch writes files only with --allow-files");
    }
    char *buffer = allocate(c, BUFSIZ, 1); /* wiped, unlike stdio's own */
    if (buffer == NULL) {
        return false;
    }
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL, OWNER_ONLY);
    if (descriptor < 0) {
        return errno == EEXIST ? refuse(c, "the file exists, and keygen never overwrites one")
                               : refuse(c, "cannot create the file: %s", strerror(errno));
    }
    FILE *file = fdopen(descriptor, "w");
    if (file != NULL) {
        (void)setvbuf(file, buffer, _IOFBF, BUFSIZ);
        write_keys(file, key, 1);
        if (fclose(file) == 0) {
            return true;
        }
    }
    refuse(c, "cannot write the file: %s", strerror(errno));
    if (file == NULL) {
        (void)close(descriptor);
    }
    (void)remove(path);
    return false;
}

static bool make_key(command *c, secret_key *key) {
    bilin_span material;
    if (c->options[OPTION_IKM] == NULL) {
        return succeeded(c, BLS(keygen_random)(key, bilin_os_random, NULL));
    }
    return read_option_bytes(c, OPTION_IKM, &material) &&
           (BLS(keygen)(key, material.bytes, material.length) == BILIN_OK ||
            refuse(c, "too short: %zu bytes, where key material has at least %d", material.length,
                   BILIN_BLS_KEY_MATERIAL_BYTES));
}

static bool run_keygen(command *c) {
    if (c->operand_count > 0 &&
        strspn(c->operands[0], "0123456789abcdefABCDEFx") >= 2 * KEY_BYTES) {
        return misuse(c, "that file name looks like key material, which goes after --ikm");
    }
    secret_key *key = allocate(c, 1, sizeof *key);
    if (key == NULL || !make_key(c, key)) {
        return false;
    }
    if (c->operand_count == 0) {
        write_keys(c->out, key, 1);
        return true;
    }
    if (!save_key(c, path_in(c->operands[0]), key)) {
        return false;
    }
    print(c, "ok\n");
    return true;
}

static bool run_derive(command *c) {
    secret_key *key = read_secret_key(c, 0);
    if (key == NULL) {
        return false;
    }
    for (size_t i = 1; i < c->operand_count; i++) {
        uint32_t index;
        if (!read_index(c, i, &index) || !succeeded(c, BLS(derive_child)(key, key, index))) {
            return false;
        }
    }
    write_keys(c->out, key, 1);
    return true;
}

static bool run_split(command *c) {
    const secret_key *key = read_secret_key(c, 0);
    uint32_t threshold = 0, count = 0;
    if (key == NULL || !read_index(c, 1, &threshold) || !read_index(c, 2, &count)) {
        return false;
    }
    c->subject[0] = '\0';
    if (threshold < 1 || threshold > count || count > MOST_SHARES) {
        return refuse(c, "a split needs 1 <= T <= N <= %d", MOST_SHARES);
    }
    secret_key *shares = allocate(c, count, sizeof *shares);
    if (shares == NULL || !succeeded(c, BLS(secret_key_split)(shares, count, threshold, key,
                                                              bilin_os_random, NULL))) {
        return false;
    }
    write_keys(c->out, shares, count);
    return true;
}

static bool run_recover(command *c) {
    if (!check_share_count(c)) {
        return false;
    }
    const size_t count = c->operand_count / 2;
    secret_key *shares = allocate(c, count, sizeof *shares);
    bilin_fr *indices = allocate(c, count, sizeof *indices);
    if (shares == NULL || indices == NULL) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        const secret_key *share =
            read_share_index(c, 2 * i, &indices[i]) ? read_secret_key(c, 2 * i + 1) : NULL;
        if (share == NULL) {
            return false;
        }
        shares[i] = *share;
    }
    if (!combined(c, BLS(secret_key_combine_at)(shares, shares, indices, count))) {
        return false;
    }
    write_keys(c->out, shares, 1);
    return true;
}

const bls_action OWN(secret_actions)[] = {
    {"keygen", run_keygen},
    {"derive", run_derive},
    {"split", run_split},
    {"recover", run_recover},
    {0},
};
