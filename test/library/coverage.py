"""Sums up gcov's line counts for src/ after a run of the tests, and requires 95%.

A line counts once, however many curves it is compiled for, and is covered if it ran for any.
"""

import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

from headers import ROOT

FLOOR = 95

Lines = dict[str, dict[int, bool]]


def read_lines(build: Path) -> Lines:
    """Whether each line ran."""
    lines: Lines = defaultdict(lambda: defaultdict(bool))
    # The objects that are compiled file by file are for linters, and are linked to nothing.
    notes = sorted(n for n in (build / "src").rglob("*.gcno") if "bilin_file_by_file" not in str(n))
    command = ["gcov", "--json-format", "--stdout", *map(str, notes)]
    reports = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    for report in reports.splitlines():
        for source in json.loads(report)["files"]:
            name = source["file"].removeprefix(f"{ROOT}/")
            for line in source["lines"] if name.startswith("src/") else ():
                lines[name][line["line_number"]] |= line["count"] > 0
    return lines


def percentage(lines: Lines) -> float:
    """Of all the lines that have code."""
    ran = [hit for source in lines.values() for hit in source.values()]
    return 100 * sum(ran) / len(ran)


def main() -> int:
    """Lists the lines that did not run."""
    lines = read_lines(Path(sys.argv[1]))
    for name, source in sorted(lines.items()):
        if missed := [number for number, hit in sorted(source.items()) if not hit]:
            print(f"   {name}:", *missed)
    total = sum(map(len, lines.values()))
    print(f"   {percentage(lines):.1f}% of {total} lines ran; at least {FLOOR}% must")
    return int(percentage(lines) < FLOOR)


if __name__ == "__main__":
    sys.exit(main())
