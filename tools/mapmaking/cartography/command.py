"""The command line that every map's script shares."""

import argparse
import sys
from pathlib import Path

from .board import make_board
from .checks import faults, overhanging_counts
from .design import Design
from .files import map_files
from .preview import preview_png

BUNDLED_MAPS = Path(__file__).resolve().parents[3] / "roms-free" / "maps"


def main(design: Design) -> int:
    options = _parse_options(design)
    board = make_board(design)
    # The preview comes before the checks, because it is how a fault gets understood.
    if options.preview:
        options.preview.write_bytes(preview_png(board))
    if found := faults(design, board):
        print("Map not written:", *found, sep="\n  ", file=sys.stderr)
        return 1
    options.output.mkdir(parents=True, exist_ok=True)
    for name, contents in map_files(design, board).items():
        (options.output / name).write_bytes(contents)
    print(f"{options.output}: {len(board.entries)} territories, {design.border_count} borders")
    if overhanging := overhanging_counts(board):
        print("Two digits overhang:", ", ".join(overhanging))
    return 0


def _parse_options(design: Design) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=f"Build and check the {design.name} map.")
    parser.add_argument(
        "--output",
        type=Path,
        default=BUNDLED_MAPS / f"!{design.name}",
        metavar="DIRECTORY",
        help="where to write the map (default: over the bundled copy)",
    )
    parser.add_argument("--preview", type=Path, metavar="PNG", help="also write a picture of it")
    return parser.parse_args()
