"""Makes room for the lines between territories."""

from dataclasses import dataclass

import numpy as np

from .design import NEUTRAL_LAND, SEA, Design
from .grid import Grid, Mask, grown, sections, sides_touching

SMALLEST_SECTION = 6  # pixels


@dataclass(frozen=True)
class Layout:
    territories: Grid  # the number of the territory whose colour a pixel takes, or 0
    borders: Mask  # includes the coasts
    frontiers: Mask  # where two regions meet, between a border for each
    neutral: Mask  # lies beneath the rest, and so gives up the room for its borders

    @property
    def land(self) -> Mask:
        """The land that is in play."""
        return (self.territories > 0) | self.borders | self.frontiers


def draw_borders(design: Design, owners: Grid) -> Layout:
    neutral = owners == NEUTRAL_LAND
    owners = np.where(neutral, SEA, owners)
    regions = np.zeros_like(owners)
    for number, region in enumerate(design.regions, 1):
        regions[np.isin(owners, design.numbers_in(region))] = number
    frontiers = _dividing_lines(regions)
    territories = np.where(grown(frontiers), 0, owners)
    territories[_dividing_lines(territories)] = 0
    _drop_scraps(territories)
    # The coast is drawn on the sea's side, since the land has no pixels to spare.
    borders = grown(territories > 0) & (territories == 0) & ~frontiers
    frontiers |= grown(frontiers) & (owners > 0) & ~borders  # fills the crook of a sharp bend
    return Layout(territories, borders, frontiers, neutral)


def _dividing_lines(areas: Grid) -> Mask:
    """Lines one pixel thick, each taken from the larger of the two areas that it divides."""
    lines = np.zeros(areas.shape, bool)
    smaller = np.zeros(areas.shape, bool)
    for number in sorted(np.unique(areas[areas > 0]), key=lambda n: int((areas == n).sum())):
        area = areas == number
        lines |= area & grown(smaller)
        smaller |= area & ~lines
    return lines


def _drop_scraps(territories: Grid) -> None:
    """A line can cut off a few pixels, which are not worth a flood of their own."""
    for section in sections(territories > 0):
        if section.sum() < SMALLEST_SECTION:
            territories[section] = 0
    territories[sides_touching(territories > 0) < 2] = 0
