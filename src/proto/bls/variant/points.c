/* Public keys and signatures as points: their forms, sums and interpolation. */
#include "proto/bls/variant/variant.h"

void bls_public_key_to_compact_batch(bls_compact_key *r, const bls_key *keys, size_t count) {
    key_point_to_affine_batch((key_affine_point *)r, (const key_point *)keys, count);
}

void bls_public_key_from_compact(bls_key *r, const bls_compact_key *key) {
    key_point_from_affine(&r->point, &key->point);
}

bilin_status bls_public_key_from_point(bls_key *r, const key_point *p) {
    return declassify(key_point_is_in_subgroup(p)) ? set_key(r, p) : BILIN_ERROR_NOT_IN_SUBGROUP;
}

void bls_public_key_to_point(key_point *r, const bls_key *key) {
    *r = key->point;
}

bilin_status bls_signature_from_point(bls_signature *r, const signature_point *p) {
    if (!declassify(signature_point_is_in_subgroup(p))) {
        return BILIN_ERROR_NOT_IN_SUBGROUP;
    }
    r->point = *p;
    return BILIN_OK;
}

void bls_signature_to_point(signature_point *r, const bls_signature *signature) {
    *r = signature->point;
}

bilin_status bls_public_key_aggregate(bls_key *r, const bls_key *keys, size_t count) {
    if (count == 0) {
        return BILIN_ERROR_ARGUMENT;
    }
    if (has_identity(keys, count)) {
        return BILIN_ERROR_IDENTITY;
    }
    key_point sum = keys[0].point;
    for (size_t i = 1; i < count; i++) {
        key_point_add(&sum, &sum, &keys[i].point);
    }
    return set_key(r, &sum);
}

static bilin_status check_key_set(const bls_key_set *set) {
    bilin_status status = set->count > 0 ? BILIN_OK : BILIN_ERROR_ARGUMENT;
    for (size_t i = 0; i < set->count; i++) {
        const size_t index = set->indices != NULL ? set->indices[i] : i;
        if (index >= set->key_count) {
            return BILIN_ERROR_ARGUMENT;
        }
        if (key_point_affine_is_identity(&set->keys[index].point)) {
            status = BILIN_ERROR_IDENTITY;
        }
    }
    return status;
}

bilin_status bls_key_set_aggregate(bls_key *r, const bls_key_set *set) {
    const key_affine_point *points = (const key_affine_point *)set->keys;
    key_point sum;
    bilin_status status = check_key_set(set);
    if (status == BILIN_OK && set->indices != NULL) {
        status = key_point_sum_indexed_vartime(&sum, points, set->key_count, set->indices,
                                               set->count, 1);
    } else if (status == BILIN_OK) {
        key_point_sum_vartime(&sum, points, set->count, 1);
    }
    return status == BILIN_OK ? set_key(r, &sum) : status;
}

bilin_status bls_signature_aggregate(bls_signature *r, const bls_signature *signatures,
                                     size_t count) {
    if (count == 0) {
        return BILIN_ERROR_ARGUMENT;
    }
    signature_point sum = signatures[0].point;
    for (size_t i = 1; i < count; i++) {
        signature_point_add(&sum, &sum, &signatures[i].point);
    }
    r->point = sum;
    return BILIN_OK;
}

static bilin_status combine_keys(bls_key *r, const bls_key *shares, share_indices x) {
    const bilin_status status = check_indices(&x);
    if (status != BILIN_OK) {
        return status;
    }
    if (has_identity(shares, x.count)) {
        return BILIN_ERROR_IDENTITY;
    }
    key_point sum, term;
    key_point_identity(&sum);
    for (size_t i = 0; i < x.count; i++) {
        bilin_fr weight;
        share_weight(&weight, &x, i);
        key_point_mul_vartime(&term, &shares[i].point, &weight);
        key_point_add(&sum, &sum, &term);
    }
    return set_key(r, &sum);
}

static bilin_status combine_signatures(bls_signature *r, const bls_signature *shares,
                                       share_indices x) {
    const bilin_status status = check_indices(&x);
    if (status != BILIN_OK) {
        return status;
    }
    signature_point sum, term;
    signature_point_identity(&sum);
    for (size_t i = 0; i < x.count; i++) {
        bilin_fr weight;
        share_weight(&weight, &x, i);
        signature_point_mul_vartime(&term, &shares[i].point, &weight);
        signature_point_add(&sum, &sum, &term);
    }
    r->point = sum;
    return BILIN_OK;
}

bilin_status bls_public_key_combine(bls_key *r, const bls_key *shares, const uint32_t *indices,
                                    size_t count) {
    return combine_keys(r, shares, (share_indices){.words = indices, .count = count});
}

bilin_status bls_public_key_combine_at(bls_key *r, const bls_key *shares, const bilin_fr *indices,
                                       size_t count) {
    return combine_keys(r, shares, (share_indices){.scalars = indices, .count = count});
}

bilin_status bls_signature_combine(bls_signature *r, const bls_signature *shares,
                                   const uint32_t *indices, size_t count) {
    return combine_signatures(r, shares, (share_indices){.words = indices, .count = count});
}

bilin_status bls_signature_combine_at(bls_signature *r, const bls_signature *shares,
                                      const bilin_fr *indices, size_t count) {
    return combine_signatures(r, shares, (share_indices){.scalars = indices, .count = count});
}
