"""Runs clang-tidy once on each C file of a build, however many curves it is compiled for."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path


def main(build: Path) -> int:
    first: dict[str, dict[str, str]] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        if entry["file"].endswith(".c") and not entry["file"].startswith(str(build)):
            first.setdefault(entry["file"], entry)
    database = build / "tidy"
    database.mkdir(exist_ok=True)
    (database / "compile_commands.json").write_text(json.dumps(list(first.values())))

    def is_clean(file: str) -> bool:
        done = subprocess.run(["clang-tidy", "--quiet", "-p", database, file], capture_output=True, text=True)
        if done.returncode != 0:
            print(done.stdout or done.stderr, flush=True)
        return done.returncode == 0

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        verdicts = list(pool.map(is_clean, first))
    print(f"clang-tidy: {sum(verdicts)} of {len(verdicts)} files are clean")
    return 0 if verdicts and all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve()))
