"""Small capitals, five pixels high, and stamps for drawing them and other ornaments."""

from collections.abc import Sequence

import numpy as np

from .grid import Grid, Mask, Pixel
from .palette import Colour

_SPECIMENS = {
    "ABCDEFGHIJKLM": """
        .#. ##. .## ##. ### ### .##. #.# ### ..# #.# #.. #...#
        #.# #.# #.. #.# #.. #.. #... #.# .#. ..# #.# #.. ##.##
        ### ##. #.. #.# ##. ##. #.## ### .#. ..# ##. #.. #.#.#
        #.# #.# #.. #.# #.. #.. #..# #.# .#. #.# #.# #.. #...#
        #.# ##. .## ##. ### #.. .##. #.# ### .#. #.# ### #...#""",
    "NOPQRSTUVWXYZ": """
        #..# .##. ##. .##. ##. .## ### #.# #.# #...# #.# #.# ###
        ##.# #..# #.# #..# #.# #.. .#. #.# #.# #...# #.# #.# ..#
        #.## #..# ##. #..# ##. .#. .#. #.# #.# #.#.# .#. .#. .#.
        #..# #..# #.. #.#. #.# ..# .#. #.# .#. ##.## #.# .#. #..
        #..# .##. #.. .#.# #.# ##. .#. ### .#. #...# #.# .#. ###""",
    "0123456789+ ": """
        ### .#. ##. ##. #.# ### .## ### ### ### ... .
        #.# ##. ..# ..# #.# #.. #.. ..# #.# #.# .#. .
        #.# .#. .#. .#. ### ##. ### .#. ### ### ### .
        #.# .#. #.. ..# ..# ..# #.# .#. #.# ..# .#. .
        ### ### ### ##. ..# ##. ### .#. ### ##. ... .""",
}
_GLYPHS = {
    character: rows
    for characters, specimen in _SPECIMENS.items()
    for character, *rows in zip(characters, *map(str.split, specimen.strip().splitlines()))
}
LINE_HEIGHT = 7


def shape(rows: Sequence[str], ink: str = "#") -> Mask:
    return np.array([[character == ink for character in row] for row in rows])


def text_shape(text: str) -> Mask:
    glyphs = [_GLYPHS[character] for character in text.upper()]
    return shape([".".join(row) for row in zip(*glyphs)])


def stamp(picture: Grid, mask: Mask, top_left: Pixel, colour: Colour) -> None:
    x, y = top_left
    height, width = mask.shape
    picture[y : y + height, x : x + width][mask] = colour.byte


def write_centred(picture: Grid, lines: Sequence[str], top_middle: Pixel, colour: Colour) -> None:
    x, y = top_middle
    for index, line in enumerate(lines):
        mask = text_shape(line)
        stamp(picture, mask, (x - mask.shape[1] // 2, y + index * LINE_HEIGHT), colour)
