"""Operations on rectangles of pixels. Arrays are indexed [y, x], with y downwards."""

from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

Pixel = tuple[int, int]  # x, y
Mask = NDArray[np.bool_]
Grid = NDArray[np.uint8]  # screen bytes, or territory numbers with 0 for none
Reals = NDArray[np.float64]

WIDTH, HEIGHT = 320, 200


def pixels_of(mask: Mask) -> list[Pixel]:
    return [(int(x), int(y)) for y, x in np.argwhere(mask)]


def rectangle(top_left: Pixel, bottom_right: Pixel) -> Mask:
    (left, top), (right, bottom) = top_left, bottom_right
    mask = np.zeros((HEIGHT, WIDTH), bool)
    mask[top : bottom + 1, left : right + 1] = True
    return mask


def beside(mask: Mask) -> list[Mask]:
    """For each of the four directions, whether the next pixel that way is in the mask."""
    padded = np.pad(mask, 1)
    return [padded[:-2, 1:-1], padded[2:, 1:-1], padded[1:-1, :-2], padded[1:-1, 2:]]


def sides_touching(mask: Mask) -> Grid:
    counts: Grid = np.sum(beside(mask), axis=0, dtype=np.uint8)
    return counts


def grown(mask: Mask, radius: float = 1) -> Mask:
    """Adds every pixel within a radius: 1 reaches four neighbours, and 1.5 all eight."""
    reach = int(radius)
    height, width = mask.shape
    padded = np.pad(mask, reach)
    result = mask.copy()
    for y, x in np.ndindex(2 * reach + 1, 2 * reach + 1):
        if (x - reach) ** 2 + (y - reach) ** 2 <= radius**2:
            result |= padded[y : y + height, x : x + width]
    return result


def blurred(values: Reals, spread: float) -> Reals:
    """A Gaussian blur."""
    reach = int(3 * spread) + 1
    weights = np.exp(-0.5 * (np.arange(-reach, reach + 1) / spread) ** 2)
    weights /= weights.sum()
    for _axis in range(2):
        padded = np.pad(values, ((reach, reach), (0, 0)))
        rows = [weight * padded[i : i + len(values)] for i, weight in enumerate(weights)]
        values = np.sum(rows, axis=0).T
    return values


def flood(mask: Mask, start: Pixel) -> Mask:
    """What BASIC's FILL would reach: it spreads up, down, left and right only."""
    height, width = mask.shape
    reached = np.zeros_like(mask)
    waiting = [start]
    while waiting:
        x, y = waiting.pop()
        if 0 <= x < width and 0 <= y < height and mask[y, x] and not reached[y, x]:
            reached[y, x] = True
            waiting += [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
    return reached


def sections(mask: Mask) -> Iterator[Mask]:
    """The parts of a mask that each need a flood of their own."""
    while mask.any():
        y, x = divmod(int(mask.argmax()), mask.shape[1])
        section = flood(mask, (x, y))
        yield section
        mask = mask & ~section


def without_sections_under(size: int, mask: Mask) -> Mask:
    kept: Mask = np.any([part for part in sections(mask) if part.sum() >= size], axis=0)
    return kept


def depth(mask: Mask) -> Grid:
    """How far inside the mask each pixel lies, from 1 at its edge."""
    result = np.zeros(mask.shape, np.uint8)
    while mask.any():
        result += mask
        mask = sides_touching(mask) == 4
    return result


def inside(rings: Iterable[Reals], height: int, width: int) -> Mask:
    """Fills polygons by the even-odd rule, so a ring within a ring makes a hole."""
    crossings = np.zeros((height, width + 1), np.uint8)
    for ring in rings:
        following = np.roll(ring, -1, axis=0)
        rows = np.ceil(ring[:, 1] - 0.5).clip(0, height).astype(int)
        next_rows = np.roll(rows, -1)
        for edge in np.flatnonzero(rows != next_rows):
            (x0, y0), (x1, y1) = ring[edge], following[edge]
            ys = np.arange(*sorted((rows[edge], next_rows[edge])))
            xs = x0 + (ys + 0.5 - y0) * (x1 - x0) / (y1 - y0)
            crossings[ys, np.ceil(xs - 0.5).clip(0, width).astype(int)] ^= 1
    filled: Mask = np.bitwise_xor.accumulate(crossings, axis=1)[:, :width] == 1
    return filled
