/* The ten Ethereum precompiles. precompiles.c is compiled for each of their curves. */
#include "fuzz.h"

void precompiles_bls12_381(stream *in);
void precompiles_bn254_eth(stream *in);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    stream in = {data, size};
    (take(&in) % 3 > 0 ? precompiles_bls12_381 : precompiles_bn254_eth)(&in);
    return 0;
}
