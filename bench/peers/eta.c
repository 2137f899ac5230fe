/* The adapter of one eta_T curve. It reaches inside the library only to choose the multiplier. */
#include "adapter.h"

#include "eta/multiplier.h"

static ep p[VARIANTS], q[VARIANTS];

static struct {
    value_kind kind; /* a field element counts as KIND_G1 */
    fq product;
    gt pairing;
} value;

const char *adapter_describe(void) {
    return curve_json();
}

/* Makes the inputs, and writes the two factors of the first product. False without threads. */
bool adapter_start(uint8_t factors[2 * ETA_BYTES]) {
    ep generator;
    ep_generator(&generator);
    for (size_t i = 0; i < VARIANTS; i++) {
        ep_add(&p[i], i == 0 ? &generator : &q[i - 1], &generator);
        ep_add(&q[i], &p[i], &p[i]);
    }
    fq_to_bytes(factors, &p[0].y);
    fq_to_bytes(factors + ETA_BYTES, &q[0].y);
    return bilin_has_threads();
}

static bool run_row(const char *row, size_t repeats) {
    ROW("fq_mul", KIND_G1, fq_mul(&value.product, &p[i].y, &q[i].y))
    ROW("pairing", KIND_GT, pp_map(&value.pairing, &p[i], &q[i]))
    ROW("two_threads", KIND_GT, pp_product_threads(&value.pairing, &p[i], &q[i], 1, 2))
    return false;
}

bool adapter_run(const char *row, size_t repeats) {
    if (!is(row, "sse2_comb")) {
        return run_row(row, repeats);
    }
    bilin_cpu_restrict(CPU_SSE2);
    const bool found = is(multiplier_name(), "sse2") && run_row("pairing", repeats);
    bilin_cpu_restrict(~0U);
    return found;
}

/* Of a pairing, the first coefficient. */
size_t adapter_write(uint8_t *out, const char *format) {
    (void)format;
    fq_to_bytes(out, value.kind == KIND_GT ? &value.pairing.value.c[0] : &value.product);
    return ETA_BYTES;
}
