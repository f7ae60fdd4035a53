"""Runs clang-tidy on every unit, except those that have passed just as they now are.

Usage: tidy.py CLANG-TIDY BUILD-FOLDER CACHE-FOLDER
"""

import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def output_of(command: list[str]) -> bytes:
    return subprocess.run(command, check=True, capture_output=True).stdout


def fingerprint(source: str, command: str, tool: bytes) -> str:
    """Covers all that could change the verdict, and not where the checkout is."""
    words = shlex.split(command)
    del words[words.index("-o") : words.index("-o") + 2]
    # Comments are kept, since NOLINT is one.
    text = output_of([*words, "-E", "-C", "-dD"])
    everything = b"\0".join([tool, " ".join(words).encode(), text])
    return hashlib.sha256(everything.replace(bytes(ROOT), b"")).hexdigest()


def main(tidy: str, build: Path, cache: Path) -> int:
    cache.mkdir(parents=True, exist_ok=True)
    version = output_of([tidy, "--version"]).split(b"Host CPU")[0]
    tool = version + (ROOT / ".clang-tidy").read_bytes()
    entries: list[dict[str, str]] = json.loads((build / "compile_commands.json").read_text())
    commands = {e["file"]: e["command"] for e in entries if Path(e["file"]).parent != build}

    def passes(source: str) -> bool:
        passed = cache / fingerprint(source, commands[source], tool)
        if passed.exists():
            return True
        run = subprocess.run(
            [tidy, "--quiet", "-p", str(build), source],
            check=False,
            capture_output=True,
            text=True,
        )
        if run.returncode == 0:
            passed.touch()
        else:
            print(run.stdout or run.stderr, flush=True)
        return run.returncode == 0

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        # The tests, which are slowest, go first.
        failures = list(pool.map(passes, sorted(commands, reverse=True))).count(False)
    print(f"clang-tidy found fault with {failures} of {len(commands)} units")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], Path(sys.argv[2]).resolve(), Path(sys.argv[3])))
