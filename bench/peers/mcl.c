/* The adapter of mcl. Its mulCT indexes tables by secret digits, so it has no constant-time rows.
 */
#define _POSIX_C_SOURCE 200809L /* NOLINT: for setenv */
#include "adapter.h"

#include <mcl/bn_c384_256.h>
#include <stdlib.h>

static const struct {
    const char *name;
    int number;
} curves[] = {{"bn254_nogami", MCL_BN254},
              {"bn254_eth", MCL_BN_SNARK1},
              {"bls12_381", MCL_BLS12_381},
              {"bls12_377", MCL_BLS12_377}};

static bool is_bls12_381;
static size_t fp_bytes;
static const uint8_t *messages;
static mclBnFr k[MAX_POINTS];
static mclBnG1 p[MAX_POINTS];
static mclBnG2 q[VARIANTS];
static mclBnGT miller, base;
static uint64_t *lines;

static struct {
    value_kind kind;
    mclBnG1 g1;
    mclBnG2 g2;
    mclBnGT gt;
    bool verdict;
} value;

/* Plain coordinates are adjacent elements of Fp in each of mcl's types. */
static bool read_plain(void *coordinates, const uint8_t *bytes, size_t count) {
    bool ok = true;
    for (size_t i = 0; i < count; i++) {
        mclBnFp *coordinate = (mclBnFp *)coordinates + i;
        ok &= mclBnFp_setBigEndianMod(coordinate, bytes + i * fp_bytes, fp_bytes) == 0;
    }
    return ok;
}

static size_t write_plain(uint8_t *out, const void *coordinates, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint8_t little[sizeof(mclBnFp)] = {0};
        mclBnFp_getLittleEndian(little, sizeof little, (const mclBnFp *)coordinates + i);
        for (size_t j = fp_bytes; j > 0; j--) {
            *out++ = little[j - 1];
        }
    }
    return count * fp_bytes;
}

static bool select_curve(const char *curve) {
    is_bls12_381 = is(curve, "bls12_381");
    setenv("MCL_ADX", is_bls12_381 ? "1" : "0", 1); /* the faster choice on each curve */
    for (size_t i = 0; i < sizeof curves / sizeof curves[0]; i++) {
        if (is(curve, curves[i].name)) {
            return mclBn_init(curves[i].number, MCLBN_COMPILED_TIME_VAR) == 0;
        }
    }
    return false;
}

bool adapter_load(const char *curve, const uint8_t *g1, const uint8_t *g2, const uint8_t *scalars,
                  size_t count) {
    if (!select_curve(curve)) {
        return false;
    }
    bool ok = !is_bls12_381 || mclBn_setMapToMode(MCL_MAP_TO_MODE_HASH_TO_CURVE) == 0;
    fp_bytes = (size_t)mclBn_getFpByteSize();
    messages = scalars;
    for (size_t i = 0; i < count; i++) {
        ok &= mclBnFr_setBigEndianMod(&k[i], scalars + i * SCALAR_BYTES, SCALAR_BYTES) == 0;
        ok &= read_plain(&p[i], g1 + 2 * i * fp_bytes, 2);
        mclBnFp_setInt(&p[i].z, 1);
    }
    for (size_t i = 0; i < VARIANTS; i++) {
        mclBnG2_clear(&q[i]);
        ok &= read_plain(&q[i], g2 + 4 * i * fp_bytes, 4);
        mclBnFp_setInt(&q[i].z.d[0], 1);
    }
    lines = realloc(lines, (size_t)mclBn_getUint64NumToPrecompute() * sizeof *lines);
    if (lines == NULL) {
        return false;
    }
    mclBn_precomputeG2(lines, &q[0]);
    mclBn_millerLoop(&miller, &p[0], &q[0]);
    mclBn_finalExp(&base, &miller);
    mclBn_verifyOrderG1(1);
    mclBn_verifyOrderG2(1);
    return ok;
}

bool adapter_run(const char *row, size_t repeats) {
    ROW("pairing", KIND_GT, mclBn_pairing(&value.gt, &p[i], &q[i]))
    ROW("miller", KIND_MILLER, mclBn_millerLoop(&value.gt, &p[i], &q[i]))
    ROW("final_exp", KIND_GT, mclBn_finalExp(&value.gt, &miller))
    ROW("product_20", KIND_GT, mclBn_millerLoopVec(&value.gt, p, q, PRODUCT);
        mclBn_finalExp(&value.gt, &value.gt))
    ROW("prepared", KIND_GT, mclBn_precomputedMillerLoop(&value.gt, &p[i], lines);
        mclBn_finalExp(&value.gt, &value.gt))
    ROW("g1_mul_vartime", KIND_G1, mclBnG1_mul(&value.g1, &p[i], &k[i]))
    ROW("g2_mul_vartime", KIND_G2, mclBnG2_mul(&value.g2, &q[i], &k[i]))
    ROW("gt_pow_vartime", KIND_GT, mclBnGT_pow(&value.gt, &base, &k[i]))
    ROW("g1_check", KIND_VERDICT, value.verdict = mclBnG1_isValidOrder(&p[i]))
    ROW("g2_check", KIND_VERDICT, value.verdict = mclBnG2_isValidOrder(&q[i]))
    ROW("g1_msm_4096", KIND_G1, mclBnG1_mulVec(&value.g1, p, k, 4096))
    ROW("g1_msm_65536", KIND_G1, mclBnG1_mulVec(&value.g1, p, k, 65536))
    if (is_bls12_381) { /* elsewhere its hash is not RFC 9380's */
        ROW("g1_hash", KIND_G1,
            mclBnG1_hashAndMapToWithDst(&value.g1, messages + i * SCALAR_BYTES, SCALAR_BYTES, TAG,
                                        TAG_BYTES))
        ROW("g2_hash", KIND_G2,
            mclBnG2_hashAndMapToWithDst(&value.g2, messages + i * SCALAR_BYTES, SCALAR_BYTES, TAG,
                                        TAG_BYTES))
    }
    return false;
}

/* Puts mcl in the mode in which it reads and writes `format`, if there is one. */
static bool select_format(value_kind kind, const char *format) {
    const bool zcash = kind != KIND_GT && is_bls12_381 && is(format, "zcash");
    mclBn_setETHserialization(zcash);
    return zcash || (kind == KIND_GT && is(format, "gt-mcl"));
}

size_t adapter_write(uint8_t *out, const char *format) {
    const bool native = select_format(value.kind, format);
    if (!native && !is(format, "plain")) {
        return 0;
    }
    mclBnGT element = value.gt;
    switch (value.kind) {
    case KIND_G1:
        mclBnG1_normalize(&value.g1, &value.g1);
        return native ? mclBnG1_serialize(out, MAX_VALUE_BYTES, &value.g1)
                      : write_plain(out, &value.g1, 2);
    case KIND_G2:
        mclBnG2_normalize(&value.g2, &value.g2);
        return native ? mclBnG2_serialize(out, MAX_VALUE_BYTES, &value.g2)
                      : write_plain(out, &value.g2, 4);
    case KIND_VERDICT:
        *out = value.verdict;
        return 1;
    case KIND_MILLER:
        mclBn_finalExp(&element, &element);
        break;
    case KIND_GT:
        break;
    }
    return native ? mclBnGT_serialize(out, MAX_VALUE_BYTES, &element)
                  : write_plain(out, &element, 12);
}

bool adapter_read(value_kind kind, const char *format, const uint8_t *bytes, size_t length) {
    value.kind = kind;
    return select_format(kind, format) &&
           length == (kind == KIND_G1   ? mclBnG1_deserialize(&value.g1, bytes, length)
                      : kind == KIND_G2 ? mclBnG2_deserialize(&value.g2, bytes, length)
                                        : mclBnGT_deserialize(&value.gt, bytes, length));
}
