"""divisions.py OBJDUMP FILE: lists the source lines that divide what could be secret.

A division's time depends on its operands, which neither valgrind nor a trace shows. FILE is an
object or an archive for x86-64 or ARM, with line tables.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

import headers

# An instruction, or a call to the compiler's helper.
DIVISION = re.compile(r"([isufv]?div[bwlq]?|v?(div|sqrt)[ps][sd]|[fv]sqrt)[\s.]|.*__aeabi_\w*div")

# The source files that may divide, each of which divides only public values.
MAY_DIVIDE = re.compile(
    r"src/eta/.*"  # variable-time
    r"|src/base/(parallel\.c|sizes\.h)"  # items by threads, and sizes
    r"|src/group/(msm|pippenger|buckets|bases)\.c"  # variable-time
    r"|src/proto/(evm/.*|kzg/.*|bls/variant/batch\.c|scratch\.h)"  # variable-time
    r"|src/poly/(ep_fft|fr_fft|transform)\.c"  # positions in a transform
)

# Elsewhere, the lines that may. Under -Os, gcc divides a public number even by a constant.
PUBLIC_QUOTIENTS = (
    *("/ offer->width", "/ adder->width", "% lanes->width", "PILE_BYTES /"),
    *("(3 - k) % 3", "/ CHUNK_BYTES", "power % 12", "% TARGET_TERMS", "W_POWER(k)", "/ TERMS_SHARE"),
    *("rest % radix", "rest /= radix"),  # in the variable-time sums
)


def disassemble(objdump: str, *arguments: str | Path) -> list[tuple[str, str]]:
    """Each instruction, after its source line, or its symbol where there is none."""
    command = [objdump, "-dl", "--no-show-raw-insn", *arguments]
    found, place = [], ""
    for line in subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout.split("\n"):
        if line.startswith((" ", "\t")):
            found.append((place, line.partition("\t")[2]))
        elif line.endswith(">:") or re.search(r":\d+", line):
            place = line
    return found


def may_divide(place: str) -> bool:
    """Whether the source line is one of those that divide public values."""
    source = re.match(rf"{re.escape(str(headers.ROOT))}/(.*):(\d+)", os.path.normpath(place))
    if source is None:
        return False
    line = (headers.ROOT / source[1]).read_text().splitlines()[int(source[2]) - 1]
    return bool(MAY_DIVIDE.fullmatch(source[1])) or any(q in line for q in PUBLIC_QUOTIENTS)


def unexplained_divisions(instructions: list[tuple[str, str]]) -> list[str]:
    """The places that divide, and are not listed above."""
    places = {place for place, instruction in instructions if DIVISION.match(instruction)}
    return sorted(place for place in places if not may_divide(place))


if __name__ == "__main__":
    for unexplained in unexplained_divisions(disassemble(sys.argv[1], "--reloc", sys.argv[2])):
        print(unexplained)
