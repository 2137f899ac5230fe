/* Powers by the seed u, along the addition chains that the generator found. */
#include "pp/generic/generic.h"

#include "engine/chain.h"

enum {
    REGISTERS = SEED_PLAIN_REGISTERS > SEED_COMPRESSED_REGISTERS ? SEED_PLAIN_REGISTERS
                                                                 : SEED_COMPRESSED_REGISTERS
};

static void run_step(engine_fp12 *registers, const chain_step *step) {
    engine_fp12 *to = &registers[step->to];
    const engine_fp12 *value = &registers[step->from];
    for (unsigned i = 0; i < step->squarings; i++, value = to) {
        engine_sqr_cyclotomic(to, value);
    }
    if (step->sign > 0) {
        engine_mul(to, value, &registers[step->factor]);
    } else if (step->sign < 0) {
        cyclotomic_div(to, value, &registers[step->factor]);
    } else {
        *to = *value;
    }
}

void seed_power(engine_fp12 *r, const engine_fp12 *a, bool compress) {
    static const uint8_t runs[] = {SEED_COMPRESSED_RUNS};
    static const chain_step compressed[] = {SEED_COMPRESSED_STEPS};
    static const chain_step plain[] = {SEED_PLAIN_STEPS};

    engine_fp12 registers[REGISTERS];
    registers[0] = *a;
    if (compress) {
        /* Aranha et al. 2011, section 5.2: the powers that the chain needs share an inversion. */
        for (size_t i = 0; i < COUNT_OF(runs); i++) {
            engine_sqr_compressed(&registers[i + 1], &registers[i], runs[i]);
        }
        engine_decompress(&registers[1], COUNT_OF(runs));
    }
    const chain_step *steps = compress ? compressed : plain;
    const size_t count = compress ? COUNT_OF(compressed) : COUNT_OF(plain);
    for (size_t i = 0; i < count; i++) {
        run_step(registers, &steps[i]);
    }

    if (SEED_IS_NEGATIVE) {
        engine_conj(r, &registers[steps[count - 1].to]);
    } else {
        *r = registers[steps[count - 1].to];
    }
}
