"""Runs the ifma engine's real machine code on secrets, which valgrind cannot. It needs no IFMA."""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from machine import Machine
from state import IMPORTS, OPERANDS, Leak

# Each operand is a megabyte of secrets.
R, A, B = (OPERANDS + (i << 20) for i in range(3))

SAMPLE = {"pp_map": (R, A, B), "ep_mul": (R, A, B), "ep2_mul": (R, A, B), "gt_pow": (R, A, B)}
REST = {
    "pp_product": (R, A, B, 3),
    "pp_map_prepared": (R, A, B),
    "pp_final_exp_exact": (R, A),
    "gt_is_in_subgroup": (A,),
    "gt_pow_table": (R, A, B),
    "ep2_map": (R, A),
}
for group in ("ep", "ep2"):
    REST |= {f"{group}_is_in_subgroup": (A,), f"{group}_msm": (R, A, B, 2)}
    REST |= {f"{group}_table_init": (R, A), f"{group}_mul_table": (R, A, B)}
    REST |= {f"{group}_mul_each": (R, A, B, 8, 1), f"{group}_mul_table_each": (R, A, B, 8, 1)}

# The functions of leaks.c, with what must be said of each.
PLANTED = {
    "leak_by_branch": "chooses a branch",
    "leak_by_index": "chooses an address",
    "leak_by_gather": "holds addresses",
    "leak_by_mask": "masks an access",
    "leak_by_division": "be divided",
    "leak_after_pairing": "chooses a branch",
}


def load(options, names, program):
    """Links what those functions need."""
    command = [options.cc, "-O2", "-static", "-nostdlib", "-o", program, "-Wl,-e,0,--gc-sections"]
    command += [f"-DPAIRING=bilin_{options.curve}_pp_map", Path(__file__).with_name("leaks.c")]
    command += [f"-Wl,--require-defined={name}" for name in names]
    command += [f"-Wl,--defsym={name}={16 * (i + 1)}" for i, name in enumerate(IMPORTS)]
    subprocess.run([*command, "-Wl,--unresolved-symbols=ignore-all", options.archive], check=True)
    machine = Machine(program)
    if cache := machine.symbols.get("bilin_cpu_cache"):
        machine.write(cache, b"\xff" * 4)
    return machine


def verdict(machine, name, arguments):
    """What is wrong with a call, or nothing."""
    machine.secret[R : B + (1 << 20)] = b"\xff" * (3 << 20)
    try:
        visited = machine.call(name, *arguments)
    except Leak as leak:
        return str(leak)
    if any("vpmadd52" in machine.code[address][1] for address in visited):
        return ""
    # G1 of a short field stays on the AVX2 engine.
    return "it used no IFMA" if name.endswith(("pp_map", "ep2_mul", "gt_pow")) else ""


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path)
    parser.add_argument("curve")
    parser.add_argument("--cc", default="cc")
    parser.add_argument("--full", action="store_true", help="every kind of work, not a sample")
    parser.add_argument("--only", default="", help="only the calls whose name holds this")
    parser.add_argument("--groups", nargs="+", default=["ep", "ep2"], help="a symmetric curve has only ep")
    options = parser.parse_args()
    chosen = SAMPLE | REST if options.full else SAMPLE
    kinds = ("pp", "gt", *options.groups)
    chosen = {name: arguments for name, arguments in chosen.items() if name.partition("_")[0] in kinds}
    calls = {f"bilin_{options.curve}_{name}": arguments for name, arguments in chosen.items()}
    calls = {name: arguments for name, arguments in calls.items() if options.only in name}
    planted = [name for name in PLANTED if options.full or name != "leak_after_pairing"]
    with tempfile.TemporaryDirectory() as folder:
        machine = load(options, [*calls, *planted], Path(folder, "program"))

    faults = []
    for name in planted:
        said = verdict(machine, name, (R, A, B))
        if PLANTED[name] not in said or f"in {name}" not in said:
            faults.append(f"{name} is missed: {said}")
    for name, arguments in calls.items():
        if said := verdict(machine, name, arguments):
            faults.append(f"{name}: {said}")
    print("\n".join(faults) or f"{len(calls)} calls leak nothing, and {len(planted)} planted do")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
