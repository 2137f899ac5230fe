/* The precompiles of one curve, on the files of the EIP and of go-ethereum. */
#include <bilin/bilin.h>
#include <bilin/evm.h>

#include "proto_test.h"

static const struct {
    const char *name;
    bilin_evm_precompile run;
    size_t output_bytes;
} files[] = {
#ifdef BILIN_BN254_ETH_H
    {"eip196_197/bn256Add.json", bilin_evm_bn254_add, 64},
    {"eip196_197/bn256ScalarMul.json", bilin_evm_bn254_mul, 64},
    {"eip196_197/bn256Pairing.json", bilin_evm_bn254_pairing, 32},
#else
    {"eip2537/add_G1_bls.json", bilin_evm_bls12_g1add, 128},
    {"eip2537/add_G2_bls.json", bilin_evm_bls12_g2add, 256},
    {"eip2537/mul_G1_bls.json", bilin_evm_bls12_g1msm, 128},
    {"eip2537/mul_G2_bls.json", bilin_evm_bls12_g2msm, 256},
    {"eip2537/msm_G1_bls.subset.json", bilin_evm_bls12_g1msm, 128},
    {"eip2537/msm_G2_geth.subset.json", bilin_evm_bls12_g2msm, 256},
    {"eip2537/multiexp_G2_bls.json", bilin_evm_bls12_g2msm, 256},
    {"eip2537/pairing_check_bls.json", bilin_evm_bls12_pairing, 32},
    {"eip2537/map_fp_to_G1_bls.json", bilin_evm_bls12_map_g1, 128},
    {"eip2537/map_fp2_to_G2_bls.json", bilin_evm_bls12_map_g2, 256},
    {"eip2537/fail-add_G1_bls.json", bilin_evm_bls12_g1add, 0},
    {"eip2537/fail-add_G2_bls.json", bilin_evm_bls12_g2add, 0},
    {"eip2537/fail-mul_G1_bls.json", bilin_evm_bls12_g1msm, 0},
    {"eip2537/fail-mul_G2_bls.json", bilin_evm_bls12_g2msm, 0},
    {"eip2537/fail-msm_G1_bls.json", bilin_evm_bls12_g1msm, 0},
    {"eip2537/fail-msm_G2_bls.json", bilin_evm_bls12_g2msm, 0},
    {"eip2537/fail-pairing_check_bls.json", bilin_evm_bls12_pairing, 0},
    {"eip2537/fail-map_fp_to_G1_bls.json", bilin_evm_bls12_map_g1, 0},
    {"eip2537/fail-map_fp2_to_G2_bls.json", bilin_evm_bls12_map_g2, 0},
#endif
};

static void every_case(void **state) {
    (void)state;
    static uint8_t input[1 << 17];
    int total = 0;
    for (size_t f = 0; f < COUNT_OF(files); f++) {
        const char *at = read_public_file(files[f].name).text;
        const int before = total;
        for (; (at = json_find(at, "Input")) != NULL; total++) {
            uint8_t output[BILIN_EVM_BLS12_G2_BYTES];
            const size_t length = read_hex(input, sizeof input, json_string(at));
            const bilin_status status = files[f].run(output, input, length);
            assert_int_equal(status == BILIN_OK, files[f].output_bytes > 0);
            if (status == BILIN_OK) {
                assert_hex(output, files[f].output_bytes, json_string(json_find(at, "Expected")));
            }
        }
        assert_true(total > before);
    }
    print_message("%d cases\n", total);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_case)};
    return run_public_tests(tests);
}
