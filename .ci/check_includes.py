"""Checks that includes point one way, and that some libraries stay in their one place."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# A folder may include itself and those of earlier rows, but not the others in its own row.
LAYERS = [
    ["palettes"],
    ["formats"],
    ["roms-free", "core"],
    ["storage"],
    ["ui"],
    ["acorn", "mac"],
    ["risk", "advent", "mapmaker"],
    ["shell"],
    ["driver"],
    ["server"],
    ["host"],
    ["cli"],
]
RANKS = {folder: rank for rank, row in enumerate(LAYERS) for folder in row}

# What is included, and the only place that may include it.
CONFINED = {
    "SDL": "src/host/sdl/",
    "CLI/": "src/cli/main.cpp",
    "nlohmann/json.hpp": "formats/modern/json.cpp",
}

# Only these may reach the operating system.
HOSTS = ("src/host/", "src/cli/", "formats/volumes/host/")
OF_THE_HOST = re.compile(
    r"filesystem|fstream|iostream|cstdio|thread|future|mutex|ctime|csignal"
    r"|(sys/.*|unistd|fcntl|poll|spawn)\.h|formats/volumes/host/.*"
)

# The rules of a game know nothing of screens.
SCREENLESS = ("src/risk/rules/", "src/risk/players/", "src/advent/world/", "src/advent/rules/")
SCREENS = ("ui/", "acorn/", "mac/", "risk/screens/", "advent/screens/")

INCLUDE = re.compile(r'\s*#\s*include\s*[<"]([^>"]+)[>"]')


def faults_in(path: str, included: str) -> Iterator[str]:
    home = path.removeprefix("src/").split("/")[0]
    target = included.split("/")[0]
    if home not in RANKS:
        yield f"{home} is not one of the layers"
    elif target in RANKS and target != home and RANKS[target] >= RANKS[home]:
        yield f"{home} may not include {target}"
    if target in ("..", "src"):
        yield "includes are named from the layer's folder"
    for prefix, place in CONFINED.items():
        if included.startswith(prefix) and not path.startswith(place):
            yield f"only {place} may include {included}"
    if OF_THE_HOST.fullmatch(included) and not path.startswith(HOSTS):
        yield f"only a host may include {included}"
    if path.startswith(SCREENLESS) and included.startswith(SCREENS):
        yield f"rules may not include {included}"


def all_faults() -> Iterator[str]:
    for folder in ("palettes", "formats", "roms-free", "src"):
        for file in sorted((ROOT / folder).rglob("*.[ch]pp")):
            path = file.relative_to(ROOT).as_posix()
            for number, line in enumerate(file.read_text("utf-8").splitlines(), start=1):
                if match := INCLUDE.match(line):
                    yield from (f"{path}:{number}: {f}" for f in faults_in(path, match[1]))


if __name__ == "__main__":
    sys.exit("\n".join(all_faults()) or None)
