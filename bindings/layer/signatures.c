/* The part MIN_PK or MIN_SIG, for the prefix VARIANT, whose keys are of type KEY_POINT and whose
 * signatures of type SIGNATURE_POINT. It defines CALL_VARIANT. */
#define OF(name) JOIN(VARIANT, _##name)

/* AGGREGATE_VERIFY and BATCH_VERIFY. */
static bilin_status JOIN(CALL_VARIANT, _many)(layer_call *call) {
    const bilin_bls_suite suite = suite_of(call);
    const size_t count = COUNT(2, OF(public_key));
    const size_t listed = count * sizeof(bilin_span);
    REQUIRE(COUNT(4, uint64_t) == count, BILIN_ERROR_LENGTH);

    if (call->function == LAYER_AGGREGATE_VERIFY) {
        const size_t work = OF(aggregate_verify_scratch_size)(count);
        RESERVE(1, listed + work + 1); /* The 1 keeps the scratch from being NULL. */
        bilin_span *messages = messages_at(call, 3);
        return give_verdict(call, OF(aggregate_verify_with)(&suite, IN(2), messages, count, IN(5),
                                                            messages + count, work, THREADS));
    }

    const size_t work = OF(batch_verify_scratch_size)(count, THREADS);
    REQUIRE(COUNT(5, OF(signature)) == count, BILIN_ERROR_LENGTH);
    RESERVE(count * sizeof(bool), listed + work + 1);
    bilin_span *messages = messages_at(call, 3);
    bilin_status randomness = BILIN_OK;
    const bool all_valid =
        OF(batch_verify_each)(OUT, &suite, IN(2), messages, IN(5), count, watched_random,
                              &randomness, messages + count, work, THREADS);
    return all_valid ? BILIN_OK : randomness;
}

static bilin_status CALL_VARIANT(layer_call *call) {
    bilin_bls_suite suite;
    OF(compact_key) compact;
    switch (call->function) {
    case LAYER_KEY_FROM_SECRET:
        RESULT(sizeof(OF(public_key)));
        return OF(public_key_from_secret)(OUT, IN(0));
    case LAYER_KEY_ENCODE:
        RESULT(JOIN(KEY_POINT, _encoded_size)(format_at(call, 1)));
        OF(public_key_to_compact_batch)(&compact, IN(0), 1);
        return OF(compact_key_to_bytes)(OUT, call->result_size, &call->result_size, &compact,
                                        format_at(call, 1));
    case LAYER_KEY_DECODE:
        RESULT(sizeof(OF(public_key)));
        TRY(OF(compact_key_from_bytes)(&compact, BYTES(0), format_at(call, 1)));
        OF(public_key_from_compact)(OUT, &compact);
        return BILIN_OK;
    case LAYER_KEY_AGGREGATE:
        RESULT(sizeof(OF(public_key)));
        return OF(public_key_aggregate)(OUT, IN(0), COUNT(0, OF(public_key)));
    case LAYER_SIGNATURE_ENCODE:
        RESULT(JOIN(SIGNATURE_POINT, _encoded_size)(format_at(call, 1)));
        return OF(signature_to_bytes_with)(OUT, call->result_size, &call->result_size, IN(0),
                                           format_at(call, 1));
    case LAYER_SIGNATURE_DECODE:
        RESULT(sizeof(OF(signature)));
        return OF(signature_from_bytes_with)(OUT, BYTES(0), format_at(call, 1));
    case LAYER_SIGNATURE_AGGREGATE:
        RESULT(sizeof(OF(signature)));
        return OF(signature_aggregate)(OUT, IN(0), COUNT(0, OF(signature)));
    case LAYER_POP_PROVE:
        RESULT(sizeof(OF(signature)));
        return OF(pop_prove)(OUT, IN(0));
    case LAYER_POP_VERIFY:
        RESULT(1);
        return give_verdict(call, OF(pop_verify)(IN(0), IN(1)));
    case LAYER_SIGN:
        RESULT(sizeof(OF(signature)));
        suite = suite_of(call);
        return OF(sign)(OUT, &suite, IN(2), BYTES(3));
    case LAYER_VERIFY:
        RESULT(1);
        suite = suite_of(call);
        return give_verdict(call, OF(verify)(&suite, IN(2), BYTES(3), IN(4)));
    case LAYER_FAST_AGGREGATE_VERIFY:
        RESULT(1);
        suite = suite_of(call);
        return give_verdict(call, OF(fast_aggregate_verify)(&suite, IN(2), COUNT(2, OF(public_key)),
                                                            BYTES(3), IN(4)));
    case LAYER_AGGREGATE_VERIFY:
    case LAYER_BATCH_VERIFY:
        return JOIN(CALL_VARIANT, _many)(call);
    default:
        return call_secrets(call);
    }
}

#undef OF
#undef VARIANT
#undef KEY_POINT
#undef SIGNATURE_POINT
#undef CALL_VARIANT
