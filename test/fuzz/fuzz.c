#include "fuzz.h"

uint8_t take(stream *in) {
    if (in->size == 0) {
        return 0;
    }
    in->size--;
    return *in->data++;
}

static buffer copy_of(const uint8_t *bytes, size_t available, size_t length) {
    const buffer r = {length > 0 ? calloc(length, 1) : NULL, length};
    if (length > 0) {
        REQUIRE(r.bytes != NULL);
        memcpy(r.bytes, bytes, length < available ? length : available);
    }
    return r;
}

buffer take_bytes(stream *in, const uint8_t *valid, size_t valid_length) {
    enum { AS_IT_IS, RESIZED, MODES = 8 };
    const int mode = take(in) % MODES;
    if (mode == AS_IT_IS) {
        return copy_of(in->data, in->size, in->size);
    }
    const size_t length =
        mode == RESIZED ? (valid_length + 256 - take(in)) % (valid_length + 130) : valid_length;
    const buffer r = copy_of(valid, valid_length, length);
    while (in->size >= 3 && length > 0) {
        const size_t high = take(in);
        const size_t offset = high << 8 | take(in);
        r.bytes[offset % length] ^= take(in);
    }
    return r;
}

bool is_untouched(const void *output, size_t size) {
    const uint8_t *bytes = output;
    return size == 0 || (bytes[0] == UNTOUCHED && memcmp(bytes, bytes + 1, size - 1) == 0);
}

bool is_planted(void) {
    return getenv("BILIN_FUZZ_PLANT") != NULL;
}
