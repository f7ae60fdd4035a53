"""The files of a map directory, in their RISC OS formats."""

import struct
from collections.abc import Iterator, Sequence

import numpy as np

from .board import Board
from .design import Design
from .grid import Grid, Pixel

OS_UNITS_PER_PIXEL = 4
SCREEN_ROWS = 256
SPRITE_HEADER_SIZE = 44


def map_files(design: Design, board: Board) -> dict[str, bytes]:
    return {
        "MapData,436": b"".join(_record(value) for value in _map_data(design, board)),
        "Sprites,ff9": _sprite_file("original", board.picture, mode=13, bits=8),
        "!Sprites,ff9": _icon_file(f"!{design.name.lower()}", design.icon),
    }


def _map_data(design: Design, board: Board) -> Iterator[int | str]:
    yield len(board.entries)
    for entry in board.entries:
        yield entry.name
        yield from (len(entry.neighbours), *entry.neighbours)
        yield from (entry.colour.number, entry.colour.tint, len(entry.flood_points))
        for point in (*entry.flood_points, entry.count_cell):
            yield from _os_units(point)
    yield len(design.regions)
    for region in design.regions:
        yield design.numbers_in(region)[-1]
        yield region.name
        yield region.bonus


def _os_units(pixel: Pixel) -> tuple[int, int]:
    """The picture hangs from the top of the screen, but the origin is at the bottom."""
    x, y = pixel
    return x * OS_UNITS_PER_PIXEL, (SCREEN_ROWS - 1 - y) * OS_UNITS_PER_PIXEL


def _record(value: int | str) -> bytes:
    """A value as BASIC's PRINT# writes it, which for a string is backwards."""
    if isinstance(value, str):
        return bytes([0x00, len(value)]) + value.encode("latin-1")[::-1]
    return struct.pack(">Bi", 0x40, value)


def _icon_file(name: str, rows: Sequence[str]) -> bytes:
    image = np.array([[int(digit, 16) for digit in row.replace(".", "0")] for row in rows])
    mask = np.array([[0 if digit == "." else 15 for digit in row] for row in rows])
    return _sprite_file(name, image, mode=12, bits=4, mask=mask)


def _sprite_file(name: str, pixels: Grid, mode: int, bits: int, mask: Grid | None = None) -> bytes:
    """A file of one sprite with no palette."""
    height, width = pixels.shape
    last_word, last_bit = divmod(width * bits - 1, 32)
    image = _packed(pixels, bits, last_word + 1)
    mask_data = b"" if mask is None else _packed(mask, bits, last_word + 1)
    mask_offset = SPRITE_HEADER_SIZE + (0 if mask is None else len(image))
    size = SPRITE_HEADER_SIZE + len(image) + len(mask_data)
    # Offsets in the file header count a size word that is never saved.
    file_header = struct.pack("<3I", 1, 16, 16 + size)
    shape = struct.pack("<4I", last_word, height - 1, 0, last_bit)
    contents = struct.pack("<3I", SPRITE_HEADER_SIZE, mask_offset, mode)
    sprite_header = struct.pack("<I12s", size, name.encode("latin-1")) + shape + contents
    return file_header + sprite_header + image + mask_data


def _packed(pixels: Grid, bits: int, words_per_row: int) -> bytes:
    """The leftmost pixel of a row goes in its lowest bits."""
    rows = (sum(int(pixel) << x * bits for x, pixel in enumerate(row)) for row in pixels)
    return b"".join(row.to_bytes(4 * words_per_row, "little") for row in rows)
