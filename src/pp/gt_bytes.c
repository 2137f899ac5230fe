/* GT as bytes: its coefficients in some order, or half as many on the torus. */
#include "arch/declassify.h"
#include "fpx/roles.h"

/* In Fp12, the powers of w whose coefficients in Fp2 come one after another. */
typedef enum { AS_IN_THE_TOWER, POWERS_012345, POWERS_031425 } power_order;

typedef struct {
    uint16_t size;  /* 0 if this curve does not have the format */
    uint8_t powers; /* a power_order */
    bool c1_first;
    bool reversed; /* the whole list that results, element by element */
    bool little_endian;
    bool torus;
} gt_format;

/* The size of the formats that are defined for Fp12 alone. */
enum { FP12_BYTES = EMBEDDING_DEGREE == 12 ? GT_BYTES : 0 };

static const gt_format gt_formats[] = {
    [BILIN_FORMAT_STANDARD] = {.size = GT_BYTES},
    [BILIN_FORMAT_GT] = {.size = GT_BYTES},
    [BILIN_FORMAT_GT_TORUS] = {GT_TORUS_BYTES, .torus = true},
    [BILIN_FORMAT_GT_BLST] = {FP12_BYTES, .powers = POWERS_012345},
    [BILIN_FORMAT_GT_MCL] = {GT_BYTES, .little_endian = true},
    [BILIN_FORMAT_GT_GNARK] = {GT_BYTES, .reversed = EMBEDDING_DEGREE != 24},
    [BILIN_FORMAT_GT_MCL_ETH] = {FP12_BYTES, .c1_first = true},
    [BILIN_FORMAT_GT_MIRACL] = {FP12_BYTES, .powers = POWERS_031425, .reversed = true},
    [BILIN_FORMAT_PBC] = {.size = CURVE_IS_SYMMETRIC ? GT_BYTES : 0},
};

static const gt_format *gt_format_of(bilin_format format) {
    static const gt_format none;
    return (size_t)format < COUNT_OF(gt_formats) ? &gt_formats[format] : &none;
}

/* The coefficient that the format puts in slot i. */
static fp *coefficient(target_field *a, const gt_format *f, size_t i) {
    /* Where those powers are in the tower, which has 0, 2, 4, 1, 3, 5. */
    static const uint8_t places[][6] = {
        [POWERS_012345] = {0, 3, 1, 4, 2, 5},
        [POWERS_031425] = {0, 4, 3, 2, 1, 5},
    };
    i = (f->reversed ? EMBEDDING_DEGREE - 1 - i : i) ^ f->c1_first;
    if (f->powers != AS_IN_THE_TOWER) {
        i = (size_t)2 * places[f->powers][i / 2] + i % 2;
    }
#ifdef GT_POWERS
    static const uint8_t powers[6] = {GT_POWERS};
    if (!f->torus) {
        return (fp *)TARGET_AT(a, powers[i / TWIST_DEGREE]) + i % TWIST_DEGREE;
    }
#endif
    return (fp *)a + i;
}

/* A curve's standard may list the powers of w in another order, or have a w that differs by a
 * factor in Fp2. This changes to that w, or back. The torus form is bilin's own. */
static void change_w(target_field *a, const gt_format *f, bool back) {
#ifdef GT_W
    static const fp2 factors[2] = {GT_W, GT_W_INVERSE};
    if (!f->torus) {
        cells_mul_cell(&a->c[1], &a->c[1], &factors[back]);
    }
#else
    (void)a, (void)f, (void)back;
#endif
}

/* An element of norm 1 is (t + w)/(t - w) with t = (1 + c0)/c1, unless it is 1. Only -1 has t = 0,
 * and it is outside GT, so that value stands for 1. Leaves t in a->c[0]. */
static bool compress(target_field *a) {
    target_field one;
    target_field norm;
    target_one(&one);
    target_conj(&norm, a);
    target_mul(&norm, &norm, a);
    half_add(&a->c[0], &a->c[0], &one.c[0]);
    const unsigned fits = (unsigned)target_equal(&norm, &one) & (unsigned)!half_is_zero(&a->c[0]);
    half_inv(&a->c[1], &a->c[1]);
    half_mul(&a->c[0], &a->c[0], &a->c[1]);
    return fits;
}

/* (t + w)/(t - w) = (t + w)^2 / (t^2 - v), and the denominator is in the half field. */
static void expand(target_field *a) {
    const bool is_one = half_is_zero(&a->c[0]);
    target_field t;
    half_one(&a->c[1]);
    target_conj(&t, a);
    target_mul(&t, &t, a);
    half_inv(&t.c[0], &t.c[0]);
    target_sqr(a, a);
    half_mul(&a->c[0], &a->c[0], &t.c[0]);
    half_mul(&a->c[1], &a->c[1], &t.c[0]);
    target_one(&t);
    target_select(a, is_one, &t, a);
}

size_t gt_encoded_size(bilin_format format) {
    return gt_format_of(format)->size;
}

bilin_status gt_to_bytes(uint8_t *out, size_t capacity, size_t *length, const gt *a,
                         bilin_format format) {
    const gt_format *f = gt_format_of(format);
    if (f->size == 0) {
        return BILIN_ERROR_FORMAT;
    }
    if (capacity < f->size) {
        return BILIN_ERROR_BUFFER;
    }
    target_field value = a->value;
    if (f->torus && !declassify(compress(&value))) {
        return BILIN_ERROR_NOT_IN_SUBGROUP;
    }
    change_w(&value, f, false);
    for (size_t i = 0; i * FP_BYTES < f->size; i++) {
        const fp *element = coefficient(&value, f, i);
        (f->little_endian ? fp_to_bytes_le : fp_to_bytes)(out + i * FP_BYTES, element);
    }
    *length = f->size;
    return BILIN_OK;
}

bilin_status gt_from_bytes_unchecked(gt *r, const uint8_t *bytes, size_t length,
                                     bilin_format format) {
    const gt_format *f = gt_format_of(format);
    if (f->size == 0) {
        return BILIN_ERROR_FORMAT;
    }
    if (length != f->size) {
        return BILIN_ERROR_LENGTH;
    }
    target_field value;
    target_zero(&value);
    for (size_t i = 0; i * FP_BYTES < length; i++) {
        const bilin_status status = (f->little_endian ? fp_from_bytes_le : fp_from_bytes)(
            coefficient(&value, f, i), bytes + i * FP_BYTES, FP_BYTES);
        if (status != BILIN_OK) {
            return status;
        }
    }
    change_w(&value, f, true);
    if (f->torus) {
        expand(&value);
    }
    r->value = value;
    return BILIN_OK;
}

bilin_status gt_from_bytes(gt *r, const uint8_t *bytes, size_t length, bilin_format format) {
    gt a;
    const bilin_status status = gt_from_bytes_unchecked(&a, bytes, length, format);
    return status == BILIN_OK ? gt_from_target(r, &a.value) : status;
}
