"""Finds the place in a territory where the game should print its number of units."""

from numpy.lib.stride_tricks import sliding_window_view

from .grid import Mask, Pixel, Reals, blurred

# Two 8 x 8 digits and their halo, which starts one row above the first cell.
CELL = 8
BOX_WIDTH, BOX_HEIGHT = 2 * CELL, CELL + 1


def box(cell: Pixel, digits: int = 2) -> tuple[slice, slice]:
    """The rows and columns that a number covers, given the top left of its first cell."""
    x, y = cell
    return slice(y - 1, y - 1 + BOX_HEIGHT), slice(x, x + digits * CELL)


def best_cell(territory: Mask, other_land: Mask) -> Pixel:
    """Keeps off other land, then on the territory, and then as near its middle as it can."""
    centrality = blurred(territory.astype(float), 5)
    worth = centrality + 20 * territory - 200 * other_land
    # Most numbers have a single digit, so the first cell counts for more than the second.
    first_cell = _box_totals(worth, CELL)[:, :-CELL]
    scores = _box_totals(worth, BOX_WIDTH) + first_cell
    top, left = divmod(int(scores.round(6).argmax()), scores.shape[1])
    return left, top + 1


def _box_totals(values: Reals, width: int) -> Reals:
    totals: Reals = sliding_window_view(values, (BOX_HEIGHT, width)).sum(axis=(2, 3))
    return totals
