"""Compares the public API with api.txt, so that nothing disappears or changes by accident.

It needs a build folder that is configured with every preset, and builds nothing in it.
"""

import argparse
import difflib
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import headers

LIST = Path(__file__).with_name("api.txt")
PREAMBLE = """\
# The public API, with the sizes of types on a 64-bit target. `@` stands for bilin_CURVE.
# After a deliberate change: tools/assure --rewrite-api
"""


def declarations(header: Path) -> Iterator[str]:
    """Functions, types and enumerators, one a line."""
    for function in headers.functions(header):
        parameters = ", ".join(map(str, function.parameters)) or "void"
        yield f"{function.name}({parameters}) -> {function.result}"
    text = " ".join(headers.code(header).split())
    for body, name in re.findall(r"typedef enum \{(.*?)\} (\w+);", text):
        yield from (f"{name}: {item.strip()}" for item in body.split(",") if item.strip())
    yield from re.findall(r"typedef [^{;]*;", text)
    for body, name in re.findall(r"typedef struct \{(.*?)\} (\w+);", text):
        members = re.sub(r"\[.*?\]", "[]", body)
        yield f"{name} {{{members}}}"


def expressions(header: Path) -> list[str]:
    """The sizes of its structs, and its macros that are numbers."""
    text = headers.code(header)
    types = re.findall(r"typedef struct \{.*?\} (\w+);", text, re.S)
    macros = re.findall(r"^#define (BILIN_\w+) (?:\(|\d|BILIN_)", text, re.M)
    return [f"sizeof({name})" for name in types] + macros


def evaluate(build: Path, header_list: list[Path]) -> dict[str, str]:
    """Asks the compiler for the value of every such expression."""
    wanted = [expression for header in header_list for expression in expressions(header)]
    program = (
        "".join(f'#include "{header}"\n' for header in header_list)
        + "#include <stdio.h>\nint main(void) {\n"
        + "".join(f'printf("%ld\\n", (long)({expression}));\n' for expression in wanted)
        + "}\n"
    )
    with tempfile.TemporaryDirectory() as folder:
        includes = [f"-I{headers.ROOT}/include", f"-I{build}/include"]
        command = ["cc", *includes, "-xc", "-", "-o", f"{folder}/values"]
        subprocess.run(command, input=program, text=True, check=True)
        values = subprocess.check_output(f"{folder}/values", text=True).split()
    return dict(zip(wanted, values, strict=True))


def describe(build: Path) -> list[str]:
    """Each line stands once, under the list of the headers that have it."""
    own = [build / f"include/bilin/{curve}.h" for curve in sorted(headers.curves(build))]
    header_list = headers.common_headers(build) + own
    values = evaluate(build, header_list)
    owners: dict[str, list[str]] = defaultdict(list)
    for header in header_list:
        for line in *declarations(header), *(f"{e} = {values[e]}" for e in expressions(header)):
            if header in own:
                line = re.sub(f"bilin_{header.stem}", "@", line, flags=re.I)
            owners[line].append(header.stem)
    sections: dict[str, list[str]] = defaultdict(list)
    config = headers.code(build / "include/bilin/config.h")
    sections["config"] = re.findall(r"^#define (\w+) \S", config, re.M)  # the values vary
    for line, names in owners.items():
        sections[" ".join(names)].append(line)
    lines = PREAMBLE.splitlines()
    for title in sorted(sections, key=lambda title: (-title.count(" "), title)):
        lines += ["", f"[{title}]", *sorted(sections[title])]
    return lines


def changes(build: Path) -> list[str]:
    """The difference between the list and the headers."""
    listed = LIST.read_text().splitlines()
    return list(difflib.unified_diff(listed, describe(build), "api.txt", "headers", lineterm=""))


def notices_planted_changes(build: Path) -> bool:
    """In a copy of the headers, a type grows and a function goes."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder) / "include/bilin"
        copy.mkdir(parents=True)
        for header in (build / "include/bilin").glob("*.h"):
            text = header.read_text().replace("c[3];", "c[4];")
            (copy / header.name).write_text(re.sub(r"BILIN_API.*_fp2_conj.*", "", text))
        found = "\n".join(changes(Path(folder)))
    return "\n-@_fp2_conj(" in found and "\n-sizeof(@_fp6)" in found


def main() -> None:
    """Exits with the differences, if there are any."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("--rewrite", action="store_true", help="accept the headers as they are")
    options = parser.parse_args()
    build = options.build.resolve()
    if options.rewrite:
        LIST.write_text("\n".join(describe(build)) + "\n")
    if difference := changes(build):
        sys.exit("\n".join([*difference, "If that is meant, run: tools/assure --rewrite-api"]))
    if not notices_planted_changes(build):
        sys.exit("the planted changes went unnoticed")


if __name__ == "__main__":
    main()
