"""The command line that builds, checks and writes a map."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from .board import make_board
from .checks import faults, overhanging_counts
from .design import Design
from .files import map_files
from .preview import preview_png

BUNDLED_MAPS = Path(__file__).resolve().parents[3] / "roms-free" / "maps"


def main(designs: Sequence[Design]) -> int:
    by_name = {design.name.lower(): design for design in designs}
    options = _parse_options(list(by_name))
    design = by_name[options.map]
    board = make_board(design)
    # The preview comes before the checks, because it is how a fault gets understood.
    if options.preview:
        options.preview.write_bytes(preview_png(board))
    if found := faults(design, board):
        print("Map not written:", *found, sep="\n  ", file=sys.stderr)
        return 1
    output = options.output or BUNDLED_MAPS / f"!{design.name}"
    output.mkdir(parents=True, exist_ok=True)
    for name, contents in map_files(design, board).items():
        (output / name).write_bytes(contents)
    print(f"{output}: {len(board.entries)} territories, {design.border_count} borders")
    if overhanging := overhanging_counts(board):
        print("Two digits overhang:", ", ".join(overhanging))
    return 0


def _parse_options(names: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description="Build and check a bundled map.")
    parser.add_argument("map", choices=names)
    parser.add_argument(
        "--output",
        type=Path,
        metavar="DIRECTORY",
        help="where to write the map (default: over the bundled copy)",
    )
    parser.add_argument("--preview", type=Path, metavar="PNG", help="also write a picture of it")
    return parser.parse_args()
