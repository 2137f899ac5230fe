#!/usr/bin/env python3
"""Removes each instruction that consumes a carry from the assembly kernels, one at a time, and
requires the kernel tests to fail.

It patches copies of the test programs in a build folder, so every expansion of every macro is
tried on its own. A removal that goes unnoticed must be explained in survivors.txt.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

# By objdump's name for the architecture: what reads the carry, and what does nothing.
CONSUMERS = {
    "x86-64": (r"adcx?|adcq|adox|sbbq?|setb|cmovb|cmovae", b"\x90"),
    "aarch64": (r"adcs?|sbcs?|ngcs?|cs\w+ .*(cs|cc|hs|lo)\b.*", b"\x1f\x20\x03\xd5"),
    "arm": (r"(adc|sbc)s?(\.w)?", b"\x00\xbf"),
}

# Most removals fail at once, so the tests first run with a share of their rounds.
PERCENTS = (1, 10, 100)
TIMEOUT_SECONDS = 120
CONTEXT = 16


@dataclass(frozen=True)
class Program:
    """A kernel test, and the emulator that it needs, if any."""

    path: Path
    emulator: Sequence[str]


@dataclass(frozen=True)
class Instruction:
    """An instruction of a routine, at `position` bytes from the routine's start."""

    routine: str
    position: int
    size: int
    context: str  # "those before; [this one]; the one after"


def output_of(*command: str | Path) -> str:
    """What the command prints."""
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def cached_tool(build: Path, name: str) -> str:
    """The target's nm or objdump, as CMake found it."""
    settings = (build / "CMakeCache.txt").read_text(encoding="utf-8")
    return str(re.findall(rf"^CMAKE_{name}:FILEPATH=(.*)$", settings, re.MULTILINE)[0])


def kernel_tests(build: Path, curve: str) -> list[Program]:
    """The programs that test the kernels of the curve's Fp."""
    names = f"^(kernels_{curve}_fp|fused_kernels_{curve})$"
    listing = json.loads(
        output_of("ctest", "--test-dir", build, "--show-only=json-v1", "-R", names)
    )
    commands = [test.get("command") for test in listing["tests"]]
    if not commands or not all(commands):
        sys.exit(f"check.py: {build} has no built kernel tests for {curve}")
    return [Program(Path(command[-1]), command[:-1]) for command in commands]


def assembly_routines(build: Path, curve: str) -> set[str]:
    """The code symbols of the curve's objects for Fp that an assembler made."""
    objects = build.glob(f"src/CMakeFiles/bilin_curve_{curve}.dir/**/*.o")
    assembled = [path for path in objects if re.search(r"(?<!_fr)\.(asm|S)\.o$", path.name)]
    if not assembled:
        sys.exit(f"check.py: the back end in {build} has no assembly")
    symbols = output_of(cached_tool(build, "NM"), *assembled)
    return set(re.findall(r" [Tt] (\w+)$", symbols, re.MULTILINE))


class Image:
    """A test program, disassembled."""

    def __init__(self, program: Program, objdump: str, routines: set[str]) -> None:
        self.program = program
        self.data = program.path.read_bytes()
        if "fused" not in program.path.name:  # it links the fused kernels, and calls none
            routines = {name for name in routines if not re.search("_fp[24]_", name)}
        listing = output_of(objdump, "--disassemble", "--file-offsets", "--wide", program.path)
        file_format = listing.split(maxsplit=4)[3]
        self.consumer, self.nop = next(v for k, v in CONSUMERS.items() if k in file_format)
        self.offsets: dict[str, int] = {}
        self.instructions: list[Instruction] = []
        # NASM's label for a loop, which starts with "..@", does not end its routine.
        for block in re.split(r"\n\n(?!\w+ <\.\.@)", listing):
            head = re.match(r"(\w+) <(\w+)> \(File Offset: (\w+)\)", block)
            if head and head[2] in routines:
                self.offsets[head[2]] = int(head[3], 16)
                self.instructions += self._consumers(head[2], int(head[1], 16), block)

    def _consumers(self, routine: str, start: int, block: str) -> Iterator[Instruction]:
        lines = re.findall(r"^ *(\w+):\t([^\t]+)\t(.*)$", block, re.MULTILINE)
        texts = ["", *(" ".join(re.sub(r"# +\w+ <.*", "", line[2]).split()) for line in lines), ""]
        for i, (address, encoding, _) in enumerate(lines):
            if re.match(rf"({self.consumer})( |$)", texts[i + 1]):
                size = len(encoding.replace(" ", "")) // 2
                before = texts[max(0, i + 1 - CONTEXT) : i + 1]
                context = "; ".join([*before, f"[{texts[i + 1]}]", texts[i + 2]])
                yield Instruction(routine, int(address, 16) - start, size, context)

    def passes(self, removed: Instruction | None, percent: int, folder: Path) -> bool:
        """Whether the program passes without the instruction."""
        data = bytearray(self.data)
        if removed:
            offset = self.offsets[removed.routine] + removed.position
            data[offset : offset + removed.size] = self.nop * (removed.size // len(self.nop))
        scratch = folder / f"mutant-{os.getpid()}"
        scratch.write_bytes(data)
        scratch.chmod(0o700)
        settings = {"BILIN_TEST_PERCENT": str(percent), "CMOCKA_TEST_ABORT": "1"}
        command = [*self.program.emulator, str(scratch)]
        done = subprocess.run(
            command,
            env=os.environ | settings,
            cwd=folder,
            capture_output=True,
            timeout=TIMEOUT_SECONDS,
            check=False,
        )
        return done.returncode in (0, 77)


@cache
def read_explanations() -> list[tuple[str, str]]:
    """Each pattern of survivors.txt, with the title of its paragraph."""
    text = Path(__file__).with_name("survivors.txt").read_text(encoding="utf-8")
    return [
        (line.strip(), paragraph.splitlines()[0])
        for paragraph in text.split("\n\n")
        for line in paragraph.splitlines()
        if line.startswith("    ")
    ]


def judge(removed: Instruction, images: Sequence[Image], folder: Path) -> str:
    """The verdict: "noticed", "unexplained", or the title of an explanation."""
    line = f"{removed.routine}: {removed.context}"
    title = next((title for pattern, title in read_explanations() if re.search(pattern, line)), None)
    holders = [image for image in images if removed.routine in image.offsets]
    # An explained removal is accepted either way, so it is spared the longest run.
    for percent in PERCENTS[:-1] if title else PERCENTS:
        if not all(image.passes(removed, percent, folder) for image in holders):
            return "noticed"
    if not title:
        print(f"survives at +{removed.position:#x} in {line}", flush=True)
    return title or "unexplained"


def main() -> int:
    """Returns 1 if a survivor has no explanation."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a build folder whose kernel tests are built")
    parser.add_argument("curve")
    parser.add_argument("--routines", default="", help="only those that match this pattern")
    parser.add_argument("--every", type=int, default=1, help="only every n-th instruction")
    parser.add_argument("--jobs", type=int, help="how many processes (one a processor)")
    arguments = parser.parse_args()

    routines = assembly_routines(arguments.build, arguments.curve)
    routines = {name for name in routines if re.search(arguments.routines, name)}
    objdump = cached_tool(arguments.build, "OBJDUMP")
    images = [Image(p, objdump, routines) for p in kernel_tests(arguments.build, arguments.curve)]
    found = {(i.routine, i.position): i for image in images for i in image.instructions}
    chosen = [found[key] for key in sorted(found)][:: arguments.every]
    if not chosen:
        sys.exit("check.py: there is no instruction to remove")

    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(arguments.jobs) as pool:
        if not all(image.passes(None, 100, Path(folder)) for image in images):
            sys.exit("check.py: the tests fail with nothing removed")
        verdicts = Counter(pool.map(partial(judge, images=images, folder=Path(folder)), chosen, chunksize=64))
    for verdict, count in verdicts.most_common():
        print(f"{count:6} {verdict}")
    return int(verdicts["unexplained"] > 0)


if __name__ == "__main__":
    sys.exit(main())
