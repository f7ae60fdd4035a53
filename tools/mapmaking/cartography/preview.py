"""A PNG of the map as it is stored, above a mock-up of it in play."""

import random
import struct
import zlib

import numpy as np

from .board import Board
from .grid import Grid, Pixel, grown
from .lettering import stamp, text_shape
from .palette import ALL_COLOURS, BLACK, PLAYER_COLOURS, WHITE, Colour
from .unit_counts import CELL

ENLARGEMENT = 4


def preview_png(board: Board) -> bytes:
    both = np.vstack([board.picture, _in_play(board)])
    return _png(both.repeat(ENLARGEMENT, axis=0).repeat(ENLARGEMENT, axis=1))


def _in_play(board: Board) -> Grid:
    chance = random.Random(1)
    picture = board.picture.copy()
    for entry in board.entries:
        owner = chance.choice(PLAYER_COLOURS)
        picture[board.area(entry)] = owner.byte
        units = chance.choice([chance.randint(1, 9), chance.randint(10, 49)])
        _print_units(picture, units, entry.count_cell, owner)
    return picture


def _print_units(picture: Grid, units: int, cell: Pixel, owner: Colour) -> None:
    """Stretches the small digits to the 6 x 7 pixels that the game's digits fill."""
    red, green, _blue = owner.rgb
    ink = BLACK if red + 2 * green > 450 else WHITE
    x, y = cell
    for index, digit in enumerate(str(units)):
        glyph = np.pad(text_shape(digit).repeat([1, 2, 1, 2, 1], axis=0).repeat(2, axis=1), 1)
        corner = (x + index * CELL, y - 1)
        stamp(picture, grown(glyph, 1.5), corner, owner)
        stamp(picture, glyph, corner, ink)


def _png(picture: Grid) -> bytes:
    height, width = picture.shape
    palette = sorted(ALL_COLOURS, key=lambda colour: colour.byte)
    chunks = [
        b"IHDR" + struct.pack(">2I5B", width, height, 8, 3, 0, 0, 0),
        b"PLTE" + bytes(gun for colour in palette for gun in colour.rgb),
        b"IDAT" + zlib.compress(b"".join(b"\0" + row.tobytes() for row in picture)),
        b"IEND",
    ]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )
