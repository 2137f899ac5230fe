/* The byte formats of points, one row each. bytes.c reads them, and doc/formats.md puts them in
 * words. The generator says which a curve has, by their sizes. */
#ifndef BILIN_GROUP_FORMATS_H
#define BILIN_GROUP_FORMATS_H

#include "group/traits.h"

/* What the sign flag says of y. */
typedef enum {
    SIGN_LARGER, /* its highest coefficient that is not 0 is above p/2 */
    SIGN_ODD     /* its lowest such coefficient is odd, which is RFC 9380's sgn0 */
} sign_rule;

/* What becomes of the identity, which is its flags and otherwise zeros. */
typedef enum { IDENTITY_WHOLE, IDENTITY_ONE_BYTE, IDENTITY_REFUSED } identity_rule;

/* No bit-fields: clang tests them with `bt`, whose flag valgrind cannot tell from a secret's. */
typedef struct {
    uint16_t size; /* 0 if this curve does not have the format */

    /* The coefficients in Fp of x, and then perhaps those of y */
    bool has_y;
    bool lowest_first; /* within a coordinate */
    bool little_endian;
    bool montgomery; /* each is multiplied by 256^FP_BYTES */
    uint8_t padding; /* zero bytes before each */

    /* The flags are in the first or the last byte: the top of a coefficient, or a byte apart. */
    bool flags_last;
    bool flags_apart;
    uint8_t sign;      /* a sign_rule */
    uint8_t identity;  /* an identity_rule */
    uint8_t flag_mask; /* within a coefficient */
    uint8_t finite_flags, sign_flag, identity_flags;
} point_format;

enum { SPARE_BITS = 8 * FP_BYTES - FP_BITS };

/* The members that a format shares with its uncompressed twin. */
#define ZCASH_RULES .flag_mask = 0xe0
#define SEC1_RULES .flags_apart = true, .identity = IDENTITY_ONE_BYTE
#define RELIC_RULES SEC1_RULES, .lowest_first = true
#define MCL_RULES .little_endian = true, .lowest_first = true
#define PBC_RULES .lowest_first = true, .identity = IDENTITY_REFUSED
#define ARKWORKS_RULES                                                                             \
    .little_endian = true, .lowest_first = true, .flags_last = true,                               \
    .flags_apart = SPARE_BITS < 2, .flag_mask = 0xc0, .sign_flag = 0x80, .identity_flags = 0x40

/* clang-format off */
static const point_format point_formats[] = {
    [BILIN_FORMAT_ZCASH] = {GROUP_CONSTANT(ZCASH_BYTES),
        ZCASH_RULES, .finite_flags = 0x80, .sign_flag = 0x20, .identity_flags = 0xc0},
    [BILIN_FORMAT_ZCASH_UNCOMPRESSED] = {GROUP_CONSTANT(ZCASH_UNCOMPRESSED_BYTES),
        ZCASH_RULES, .has_y = true, .identity_flags = 0x40},
    [BILIN_FORMAT_EVM] = {GROUP_CONSTANT(EVM_BYTES),
        .has_y = true, .lowest_first = EVM_C0_FIRST, .padding = EVM_PADDING},
    [BILIN_FORMAT_GNARK] = {GROUP_CONSTANT(GNARK_BYTES),
        .flag_mask = 0xc0, .finite_flags = 0x80, .sign_flag = 0x40, .identity_flags = 0x40},
    [BILIN_FORMAT_SEC1] = {GROUP_CONSTANT(SEC1_BYTES),
        SEC1_RULES, .finite_flags = 0x02, .sign_flag = 0x01, .sign = SIGN_ODD},
    [BILIN_FORMAT_SEC1_UNCOMPRESSED] = {GROUP_CONSTANT(SEC1_UNCOMPRESSED_BYTES),
        SEC1_RULES, .has_y = true, .finite_flags = 0x04},
    [BILIN_FORMAT_ARKWORKS] = {GROUP_CONSTANT(ARKWORKS_BYTES),
        ARKWORKS_RULES},
    [BILIN_FORMAT_ARKWORKS_UNCOMPRESSED] = {GROUP_CONSTANT(ARKWORKS_UNCOMPRESSED_BYTES),
        ARKWORKS_RULES, .has_y = true},
    [BILIN_FORMAT_MCL] = {GROUP_CONSTANT(MCL_BYTES),
        MCL_RULES, .sign = SIGN_ODD,
#if 8 * FP_BYTES > FP_BITS
        .flags_last = true, .flag_mask = 0x80, .sign_flag = 0x80},
#else
        .flags_apart = true, .finite_flags = 0x02, .sign_flag = 0x01},
#endif
    [BILIN_FORMAT_MCL_UNCOMPRESSED] = {GROUP_CONSTANT(MCL_UNCOMPRESSED_BYTES),
        MCL_RULES, .has_y = true},
    [BILIN_FORMAT_RELIC] = {GROUP_CONSTANT(RELIC_BYTES),
        RELIC_RULES, .finite_flags = 0x02, .sign_flag = 0x01},
    [BILIN_FORMAT_RELIC_UNCOMPRESSED] = {GROUP_CONSTANT(RELIC_UNCOMPRESSED_BYTES),
        RELIC_RULES, .has_y = true, .finite_flags = 0x04},
    [BILIN_FORMAT_SNARKJS] = {GROUP_CONSTANT(SNARKJS_BYTES),
        .flag_mask = 0xc0, .sign_flag = 0x80, .identity_flags = 0x40},
    [BILIN_FORMAT_SNARKJS_LEM] = {GROUP_CONSTANT(SNARKJS_LEM_BYTES),
        .has_y = true, .little_endian = true, .lowest_first = true, .montgomery = true},
    [BILIN_FORMAT_PBC] = {GROUP_CONSTANT(PBC_BYTES),
        PBC_RULES, .has_y = true},
    [BILIN_FORMAT_PBC_COMPRESSED] = {GROUP_CONSTANT(PBC_COMPRESSED_BYTES),
        PBC_RULES, .flags_last = true, .flags_apart = true, .sign_flag = 0x01, .sign = SIGN_ODD},
};
/* clang-format on */

/* The row of a format. It has no size if the curve has no such format. */
static inline const point_format *point_format_of(bilin_format format) {
    size_t row = format == BILIN_FORMAT_STANDARD ? STANDARD_FORMAT : format;
    if (ARKWORKS_IS_ZCASH && format == BILIN_FORMAT_ARKWORKS) {
        row = BILIN_FORMAT_ZCASH;
    } else if (ARKWORKS_IS_ZCASH && format == BILIN_FORMAT_ARKWORKS_UNCOMPRESSED) {
        row = BILIN_FORMAT_ZCASH_UNCOMPRESSED;
    }
    return &point_formats[row < COUNT_OF(point_formats) ? row : 0];
}

#endif
