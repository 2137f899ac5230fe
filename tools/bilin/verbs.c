/* The options and the verbs. Parsing, usage messages and help all read these two tables. */
#include "verbs.h"

const option_spec option_specs[OPTION_COUNT] = {
    [OPTION_CURVE] = {"--curve", "NAME", "any curve that `bilin info` lists"},
    [OPTION_IN] = {"--in", "FORMAT", "the format of operands that are bytes"},
    [OPTION_OUT] = {"--out", "FORMAT", "print bytes in this format, and not text"},
    [OPTION_KIND] = {"--kind", "NAME", "optimal-ate, or the older ate, tate or weil"},
    [OPTION_EXACT] = {"--exact", NULL, "raise to exactly (p^k - 1)/r, as the IETF draft does"},
    [OPTION_CHECK] = {"--check", NULL,
                      "print valid if the product is 1, or invalid and exit with 1"},
    [OPTION_COORDS] = {"--coords", "NAME", "projective, affine or jacobian; the value is the same"},
    [OPTION_THREADS] = {"--threads", "N", "use up to N threads; the value is the same"},
    [OPTION_DST] = {"--dst", "TEXT", "the domain separation tag, taken literally"},
    [OPTION_DST_HEX] = {"--dst-hex", "HEX", "the domain separation tag, as bytes"},
    [OPTION_MSG] = {"--msg", "TEXT", "the message, taken literally"},
    [OPTION_MSG_HEX] = {"--msg-hex", "HEX", "the message, as bytes"},
    [OPTION_HASH] = {"--hash", "NAME",
                     "sha256 (the default), keccak256, or outside bls shake128 or shake256"},
    [OPTION_ELEMENTS] = {"--count", "N", "hash to N elements of the field"},
    [OPTION_SCHEME] = {"--scheme", "NAME", "pop (the default, as in Ethereum), basic or aug"},
    [OPTION_VARIANT] = {"--variant", "NAME", "min-pk (the default: keys in G1) or min-sig"},
    [OPTION_IKM] = {"--ikm", "HEX", "32 or more secret bytes, in place of the system's randomness"},
    [OPTION_SETUP] = {"--setup", "FILE", "the trusted_setup.txt of KZG"},
    [OPTION_JSON] = {"--json", NULL, "print JSON"},
    [OPTION_ALLOW_FILES] = {"--allow-files", NULL, "let the batch's commands use files"},
    [OPTION_HELP] = {"--help", NULL, "help; after a verb, its options and an example"},
    [OPTION_VERSION] = {"--version", NULL, "the version"},
};

#define READS (TAKES(CURVE) | TAKES(IN))
#define WRITES (TAKES(CURVE) | TAKES(OUT))
#define TAG (TAKES(DST) | TAKES(DST_HEX))
#define MESSAGE (TAKES(MSG) | TAKES(MSG_HEX))

#define BLS (TAKES(CURVE) | TAKES(VARIANT))
#define HASHING (BLS | TAKES(HASH))
#define SUITE (HASHING | TAKES(SCHEME) | TAG)
#define KZG (TAKES(SETUP) | TAKES(THREADS))
#define ANY_NUMBER (OPERAND_PAIRS - 1)

/* For examples that stand alone. The secret key is 42. */
#define SECRET "$(printf %064x 42)"
#define KEY "$(bilin bls pubkey " SECRET ")"
#define SIGNATURE "$(bilin bls sign " SECRET " --msg hi)"
#define SETUP " --setup trusted_setup.txt"
#define NEXT " \\\n    "

#if defined(BILIN_PRESET_BLS12_381) || defined(BILIN_PRESET_BN254_ETH)
#define HAS_BLS
#else
bool run_bls(command *c) {
    return misuse(c, "bls needs a build with bls12_381 or bn254_eth in BILIN_CURVES");
}
#endif

#ifndef BILIN_PRESET_BLS12_381
bool run_kzg(command *c) {
    return misuse(c, "kzg needs a build with bls12_381 in BILIN_CURVES");
}
#endif

#if defined(BILIN_PRESET_BN254_ETH)
#define EVM_EXAMPLE "bn254-mul \"$(printf %064x 1 2 42)\""
#elif defined(BILIN_PRESET_BLS12_381)
#define EVM_EXAMPLE "bls12-map-g1 \"$(printf %0128x 42)\""
#else
#define EVM_EXAMPLE "--help"
#endif

/* clang-format off */
const verb verbs[] = {
    {"info", NULL, "[--json]",
     "The build, the back end in use and the curves. With --curve, that curve's parameters.",
     "--json", TAKES(CURVE) | TAKES(JSON), 0, 0, run_info},
    {"g1|g2", "gen", "",
     "The generator.",
     "", WRITES, 0, 0, run_gen},
    {"g1|g2", "check", "P",
     "Prints ok if P is in the group, and otherwise says why it is not.",
     "inf", READS, 1, 1, run_check},
    {"g1|g2", "add", "P Q",
     "The sum P + Q.",
     "gen gen", READS | WRITES, 2, 2, run_add},
    {"g1|g2", "sub", "P Q",
     "The difference P - Q.",
     "inf gen", READS | WRITES, 2, 2, run_sub},
    {"g1|g2", "neg", "P",
     "The negative -P.",
     "gen", READS | WRITES, 1, 1, run_neg},
    {"g1|g2", "mul", "P K",
     "The multiple [K]P.",
     "gen 0x2a", READS | WRITES, 2, 2, run_mul},
    {"g1|g2", "msm", "P K [P K ...]",
     "The sum of the multiples [K]P, in variable time.",
     "gen 5 gen -3", READS | WRITES, 2, OPERAND_PAIRS, run_msm},
    {"g1|g2", "convert", "P",
     "P, in the --out format.",
     "gen --out sec1-uncompressed", READS | WRITES, 1, 1, run_convert},
    {"g1|g2", "hash", "(--dst TEXT | --dst-hex HEX) (--msg TEXT | --msg-hex HEX)",
     "The hash of a message to the group, by the suite that `bilin info` names.\n"
     "--hash changes that suite's expander.",
     "--dst MY-APP-V01 --msg abc", WRITES | TAG | MESSAGE | TAKES(HASH), 0, 0, run_hash},
    {"g1|g2|gt", "random", "",
     "A random element, from the system's randomness.",
     "", WRITES, 0, 0, run_random},
    {"gt", "check", "A",
     "Prints ok if A is in GT, and otherwise says why it is not.",
     "gen", READS, 1, 1, run_check},
    {"gt", "mul", "A B",
     "The product A B.",
     "gen gen", READS | WRITES, 2, 2, run_add},
    {"gt", "div", "A B",
     "The quotient A/B.",
     "gen gen", READS | WRITES, 2, 2, run_sub},
    {"gt", "inv", "A",
     "The inverse 1/A.",
     "gen", READS | WRITES, 1, 1, run_neg},
    {"gt", "pow", "A K",
     "The power A^K.",
     "gen -1", READS | WRITES, 2, 2, run_mul},
    {"gt", "convert", "A",
     "A, in the --out format.",
     "gen --out gt", READS | WRITES, 1, 1, run_convert},
    {"gt", "compare", "A B",
     "How two values are related: by a library's power of the pairing, a cube or the inverse.\n"
     "Each may be in any order of a GT format, or in py_ecc's basis. If they are not, exits with 1.",
     "gen \"$(bilin gt pow gen -1)\"", TAKES(CURVE), 2, 2, run_compare},
    {"fr|fp", "add", "K L",
     "K + L, modulo the groups' order in fr, and modulo the field's prime in fp.",
     "-1 3", WRITES, 2, 2, run_field_binary},
    {"fr|fp", "sub", "K L",
     "K - L.",
     "0 1", WRITES, 2, 2, run_field_binary},
    {"fr|fp", "mul", "K L",
     "K L.",
     "6 7", WRITES, 2, 2, run_field_binary},
    {"fr|fp", "div", "K L",
     "K/L.",
     "42 6", WRITES, 2, 2, run_field_binary},
    {"fr|fp", "neg", "K",
     "-K.",
     "1", WRITES, 1, 1, run_field_unary},
    {"fr|fp", "inv", "K",
     "1/K.",
     "2", WRITES, 1, 1, run_field_unary},
    {"fr|fp", "sqrt", "K",
     "The even square root of K.",
     "4", WRITES, 1, 1, run_field_unary},
    {"fr|fp", "pow", "K E",
     "K^E, for an integer E of either sign.",
     "2 -3", WRITES, 2, 2, run_field_pow},
    {"fr|fp", "convert", "K",
     "K, reduced. Here and in the other actions, --out be and --out le print bytes in that order.",
     "42 --out le", WRITES, 1, 1, run_field_unary},
    {"fr|fp", "random", "",
     "A random element, from the system's randomness.",
     "", WRITES, 0, 0, run_field_random},
    {"fr|fp", "hash", "(--dst TEXT | --dst-hex HEX) (--msg TEXT | --msg-hex HEX)",
     "hash_to_field of RFC 9380. For n elements of Fp2, take fp with a --count of 2n.",
     "--dst MY-APP-V01 --msg abc --count 2", WRITES | TAG | MESSAGE | TAKES(HASH) | TAKES(ELEMENTS),
     0, 0, run_field_hash},
    {"pair", NULL, "[--check] [--kind NAME] [--exact] [--coords NAME] [--threads N] P Q [P Q ...]",
     "The product of the pairings e(P, Q). With --check, whether it is 1.",
     "gen gen",
     READS | WRITES | TAKES(CHECK) | TAKES(KIND) | TAKES(EXACT) | TAKES(COORDS) | TAKES(THREADS),
     2, OPERAND_PAIRS, run_pair},
#ifdef HAS_BLS
    {"bls", "keygen", "[--ikm HEX] [FILE]",
     "A secret key. With FILE, writes it there for the owner alone, and never over another file.",
     "", BLS | TAKES(IKM), 0, 1, run_bls},
    {"bls", "derive", "SECRET INDEX [INDEX ...]",
     "The descendant of a secret key along a path of EIP-2333.",
     SECRET " 12381 3600 0 0", BLS, 2, ANY_NUMBER, run_bls},
    {"bls", "pubkey", "SECRET",
     "The public key. Secret keys, public keys and signatures are bytes in hex, or @FILE.",
     "$(bilin bls keygen)", BLS, 1, 1, run_bls},
    {"bls", "sign", "SECRET (--msg TEXT | --msg-hex HEX)",
     "The signature of a message.",
     SECRET " --msg hi", SUITE | MESSAGE, 1, 1, run_bls},
    {"bls", "verify", "KEY SIGNATURE (--msg TEXT | --msg-hex HEX)",
     "Prints valid, or prints invalid and exits with 1. Keys and signatures may be uncompressed.",
     KEY NEXT SIGNATURE " --msg hi", SUITE | MESSAGE, 2, 2, run_bls},
    {"bls", "pop-prove", "SECRET",
     "The proof of possession of a secret key.",
     SECRET, HASHING, 1, 1, run_bls},
    {"bls", "pop-verify", "KEY PROOF",
     "Verifies a proof of possession. In the pop scheme, do so before a key joins an aggregate.",
     KEY NEXT "$(bilin bls pop-prove " SECRET ")", HASHING, 2, 2, run_bls},
    {"bls", "aggregate", "SIGNATURE [SIGNATURE ...]",
     "The aggregate of the signatures.",
     SIGNATURE NEXT "$(bilin bls sign $(bilin bls keygen) --msg hi)", BLS, 1, ANY_NUMBER, run_bls},
    {"bls", "aggregate-keys", "KEY [KEY ...]",
     "The key that verifies their aggregate signature on one message, in the pop scheme.",
     KEY NEXT "$(bilin bls pubkey $(bilin bls keygen))", BLS, 1, ANY_NUMBER, run_bls},
    {"bls", "aggregate-verify", "AGGREGATE KEY HEX [KEY HEX ...]",
     "Verifies an aggregate, given each signer's key and message.",
     SIGNATURE NEXT KEY " 6869", SUITE, 3, ANY_NUMBER, run_bls},
    {"bls", "fast-aggregate-verify", "AGGREGATE KEY [KEY ...] (--msg TEXT | --msg-hex HEX)",
     "Verifies an aggregate on one message, in the pop scheme.",
     SIGNATURE NEXT KEY " --msg hi", HASHING | TAG | MESSAGE, 2, ANY_NUMBER, run_bls},
    {"bls", "batch-verify", "KEY HEX SIGNATURE [KEY HEX SIGNATURE ...]",
     "Verifies many signatures at once, given the key and the message of each.",
     KEY " 6869" NEXT SIGNATURE, SUITE | TAKES(THREADS), 3, ANY_NUMBER, run_bls},
    {"bls", "split", "SECRET T N",
     "The shares with the indices 1 to N, of which any T can sign for the key or recover it.\n"
     "N is at most 10000, as is the number of shares that combine and recover take.",
     SECRET " 2 3", BLS, 3, 3, run_bls},
    {"bls", "combine", "INDEX SIGNATURE [INDEX SIGNATURE ...]",
     "The signature of a key that was split, from those of T shares. Verify the result.",
     "1 " SIGNATURE, BLS, 2, OPERAND_PAIRS, run_bls},
    {"bls", "recover", "INDEX SHARE [INDEX SHARE ...]",
     "The secret key that was split, from T shares. Fewer give a wrong key.\n"
     "An index is any integer from 1 to r - 1, here and in combine.",
     "1 $(printf %064x 45) 2 $(printf %064x 48)", BLS, 2, OPERAND_PAIRS, run_bls},
#else
    {"bls", NULL, "...",
     "BLS signatures, which need a build with bls12_381 or bn254_eth.",
     "--help", SUITE | MESSAGE | TAKES(IKM) | TAKES(THREADS), 0, ANY_NUMBER, run_bls},
#endif
    {"evm", NULL, "NAME HEX",
     "The output of an Ethereum precompile: bn254-add, bn254-mul or bn254-pairing on bn254_eth;\n"
     "bls12-g1add, -g1msm, -g2add, -g2msm, -pairing, -map-g1 or -map-g2 on bls12_381.",
     EVM_EXAMPLE, 0, 2, 2, run_evm},
#ifdef BILIN_PRESET_BLS12_381
    {"kzg", "check", "--setup FILE",
     "Prints ok if all of the setup is sound, and otherwise names a line that is not.",
     "--setup trusted_setup.txt", KZG, 0, 0, run_kzg},
    {"kzg", "commit", "BLOB --setup FILE",
     "The commitment of EIP-4844. BLOB is a file of 131072 bytes, or of those bytes in hex.",
     "blob" SETUP " >commitment", KZG, 1, 1, run_kzg},
    {"kzg", "prove", "BLOB [Z] --setup FILE",
     "The proof that the commitment is to this blob. With Z, which is 32 bytes in hex, the value Y\n"
     "of the blob's polynomial there, and its proof.",
     "blob" SETUP " >proof", KZG, 1, 2, run_kzg},
    {"kzg", "verify", "BLOB COMMITMENT PROOF [BLOB COMMITMENT PROOF ...] --setup FILE",
     "Prints valid, or prints invalid and exits with 1.",
     "blob @commitment @proof" SETUP, KZG, 3, ANY_NUMBER, run_kzg},
    {"kzg", "verify-point", "COMMITMENT Z Y PROOF --setup FILE",
     "Verifies the value at one point.",
     "@commitment $(printf %064x 42)" SETUP NEXT "$(bilin kzg prove blob $(printf %064x 42)" SETUP ")",
     KZG, 4, 4, run_kzg},
    {"kzg", "cells", "BLOB --setup FILE",
     "The 128 cells of EIP-7594, each as a line: INDEX CELL PROOF.",
     "blob" SETUP " >cells", KZG, 1, 1, run_kzg},
    {"kzg", "verify-cells", "COMMITMENT CELLS --setup FILE",
     "Verifies a file of any of those lines.",
     "@commitment cells" SETUP, KZG, 2, 2, run_kzg},
    {"kzg", "recover", "CELLS --setup FILE",
     "All 128 lines, from a file of at least 64 of them, in any order, with or without proofs.",
     "cells" SETUP, KZG, 1, 1, run_kzg},
#else
    {"kzg", NULL, "...",
     "KZG commitments, which need a build with bls12_381.",
     "--help", KZG, 0, ANY_NUMBER, run_kzg},
#endif
    {"identify", NULL, "[--json] HEX",
     "Each curve, group and format under which the bytes are valid, with the value and the\n"
     "libraries that write it. With --curve, on that curve alone.",
     "$(bilin g1 gen --out standard)", TAKES(CURVE) | TAKES(JSON), 1, 1, run_identify},
    {"batch", NULL, "[--allow-files] [FILE]",
     "Runs the commands in FILE or on standard input, one a line, and answers each with one line.\n"
     "Its --curve is their default, except for bls, info and identify.\n"
     "There are no escapes: in pasted text, a double quote can add options and a line end can add\n"
     "a command. A program must pass other people's text by --msg-hex and --dst-hex.",
     "<<END\ng1 mul gen 2\ng1 add gen gen\nEND", TAKES(CURVE) | TAKES(ALLOW_FILES), 0, 1, run_batch},
    {0},
};
/* clang-format on */
