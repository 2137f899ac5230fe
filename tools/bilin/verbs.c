/* The options and the verbs. Parsing, usage messages and help all read these two tables. */
#include "verbs.h"

const option_spec option_specs[OPTION_COUNT] = {
    [OPTION_CURVE] = {"--curve", "NAME", "any curve that `bilin info` lists"},
    [OPTION_IN] = {"--in", "FORMAT", "the format of operands that are bytes"},
    [OPTION_OUT] = {"--out", "FORMAT", "print bytes in this format, and not text"},
    [OPTION_EXACT] = {"--exact", NULL, "raise to exactly (p^12 - 1)/r, as the IETF draft does"},
    [OPTION_COORDS] = {"--coords", "NAME", "projective, affine or jacobian; the value is the same"},
    [OPTION_THREADS] = {"--threads", "N", "use up to N threads; the value is the same"},
    [OPTION_DST] = {"--dst", "TEXT", "the domain separation tag, taken literally"},
    [OPTION_MSG] = {"--msg", "TEXT", "the message, taken literally"},
    [OPTION_MSG_HEX] = {"--msg-hex", "HEX", "the message, as bytes"},
    [OPTION_JSON] = {"--json", NULL, "print JSON"},
    [OPTION_ALLOW_FILES] = {"--allow-files", NULL, "let the batch's commands use files"},
    [OPTION_HELP] = {"--help", NULL, "help; after a verb, its options and an example"},
    [OPTION_VERSION] = {"--version", NULL, "the version"},
};

#define READS (TAKES(CURVE) | TAKES(IN))
#define WRITES (TAKES(CURVE) | TAKES(OUT))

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
    {"g1|g2", "mul", "P K",
     "The multiple [K]P.",
     "gen 0x2a", READS | WRITES, 2, 2, run_mul},
    {"g1|g2", "msm", "P K [P K ...]",
     "The sum of the multiples [K]P, in variable time.",
     "gen 5 gen -3", READS | WRITES, 2, OPERAND_PAIRS, run_msm},
    {"g1|g2", "convert", "P",
     "P, in the --out format.",
     "gen --out sec1-uncompressed", READS | WRITES, 1, 1, run_convert},
    {"g1|g2", "hash", "--dst TEXT (--msg TEXT | --msg-hex HEX)",
     "The hash of a message to the group, by the suite that `bilin info` names.",
     "--dst MY-APP-V01 --msg abc", WRITES | TAKES(DST) | TAKES(MSG) | TAKES(MSG_HEX), 0, 0, run_hash},
    {"gt", "check", "A",
     "Prints ok if A is in GT, and otherwise says why it is not.",
     "gen", READS, 1, 1, run_check},
    {"gt", "mul", "A B",
     "The product A B.",
     "gen gen", READS | WRITES, 2, 2, run_add},
    {"gt", "pow", "A K",
     "The power A^K.",
     "gen -1", READS | WRITES, 2, 2, run_mul},
    {"gt", "convert", "A",
     "A, in the --out format.",
     "gen --out gt", READS | WRITES, 1, 1, run_convert},
    {"pair", NULL, "[--exact] [--coords NAME] [--threads N] P Q [P Q ...]",
     "The product of the pairings e(P, Q).",
     "gen gen", READS | WRITES | TAKES(EXACT) | TAKES(COORDS) | TAKES(THREADS), 2, OPERAND_PAIRS, run_pair},
    {"batch", NULL, "[--allow-files] [FILE]",
     "Runs the commands in FILE or on standard input, one a line, and answers each with one line.",
     "<<END\ng1 mul gen 2\ng1 add gen gen\nEND", TAKES(CURVE) | TAKES(ALLOW_FILES), 0, 1, run_batch},
    {0},
};
/* clang-format on */
