#!/usr/bin/env python3
"""A pairing from Python, with no glue code: cffi reads the installed headers as they are.

Teaching code. Build bilin with -DBUILD_SHARED_LIBS=ON, install it, and run

    pairing.py PREFIX
"""

import re
import subprocess
import sys
from pathlib import Path
from typing import Any

import cffi


def declarations(prefix: Path, curve: str) -> str:
    """The curve's header after the preprocessor, less the system's headers."""
    # Without __GNUC__, the headers are free of attributes.
    command = ["cc", "-E", "-U__GNUC__", f"-I{prefix}/include", f"{prefix}/include/bilin/{curve}.h"]
    output = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    parts = re.split(r'^# \d+ "(.*)".*$', output, flags=re.MULTILINE)
    sections = zip(parts[1::2], parts[2::2], strict=True)
    return "".join(text for file, text in sections if file.startswith(str(prefix)))


def main() -> int:
    if len(sys.argv) != 2:
        print(__doc__, file=sys.stderr)
        return 2
    prefix = Path(sys.argv[1]).resolve()
    library = next(prefix.glob("lib*/**/libbilin.so"), None)
    if library is None:
        print(f"There is no libbilin.so under {prefix}.", file=sys.stderr)
        return 1
    ffi = cffi.FFI()
    ffi.cdef(declarations(prefix, "bls12_381"))
    bilin: Any = ffi.dlopen(str(library))

    k, p, q = (ffi.new(f"bilin_bls12_381_{name} *") for name in ("fr", "ep", "ep2"))
    left, right = (ffi.new("bilin_bls12_381_gt *") for _ in range(2))
    bilin.bilin_bls12_381_fr_from_int(k, 42)
    bilin.bilin_bls12_381_ep_generator(p)
    bilin.bilin_bls12_381_ep2_generator(q)

    bilin.bilin_bls12_381_pp_map(right, p, q)
    bilin.bilin_bls12_381_gt_pow(right, right, k)
    bilin.bilin_bls12_381_ep_mul(p, p, k)
    bilin.bilin_bls12_381_pp_map(left, p, q)

    bilinear = bilin.bilin_bls12_381_gt_equal(left, right)
    print("e([42]P, Q) = e(P, Q)^42:", bilinear)
    return 0 if bilinear else 1


if __name__ == "__main__":
    sys.exit(main())
