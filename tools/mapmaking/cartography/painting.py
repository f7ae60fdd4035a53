"""Colours in the map's sprite."""

import numpy as np

from .borders import Layout
from .curves import course
from .design import Design, Route
from .grid import HEIGHT, WIDTH, Grid, Mask, grown, without_sections_under
from .ornaments import decorate, frame_insets
from .palette import BORDER, NEUTRAL, SEA, Colour

SHALLOWS = Colour.from_hex("6EE")
SHALLOWS_WIDTH = 3.2  # pixels
SMALLEST_DEEP = 50  # pixels
NEUTRAL_COAST = Colour.from_hex("888")
FRONTIER = Colour.from_hex("222")
ROUTE = Colour.from_hex("004")


def paint(design: Design, layout: Layout) -> Grid:
    picture = np.full((HEIGHT, WIDTH), SEA.byte, np.uint8)
    picture[_shallows(layout.land | layout.neutral)] = SHALLOWS.byte
    picture[grown(layout.neutral)] = NEUTRAL_COAST.byte
    picture[layout.neutral] = NEUTRAL.byte
    frame_insets(picture, design)
    _outline_regions(picture, design, layout)
    picture[layout.borders] = BORDER.byte
    picture[layout.frontiers] = FRONTIER.byte
    for number, territory in enumerate(design.territories, 1):
        picture[layout.territories == number] = Colour.from_hex(territory.colour).byte
    for route in design.routes:
        _dot_route(picture, route, sea=~grown(layout.land))
    decorate(picture, design)
    return picture


def _shallows(land: Mask) -> Mask:
    """Also takes in any slivers and puddles of deep water that are left between two coasts."""
    deep = grown(~grown(land, SHALLOWS_WIDTH + 1))
    return ~without_sections_under(SMALLEST_DEEP, deep)


def _dot_route(picture: Grid, route: Route, sea: Mask) -> None:
    for leg in route.legs:
        afloat = [(x, y) for x, y in course(leg) if sea[y, x]]
        for x, y in afloat[::2]:
            picture[y, x] = ROUTE.byte


def _outline_regions(picture: Grid, design: Design, layout: Layout) -> None:
    """A white coast is lost against the pale sea, and in play only this line shows the region."""
    for region in design.regions:
        with_coast = grown(np.isin(layout.territories, design.numbers_in(region)))
        picture[grown(with_coast)] = Colour.from_hex(region.outline_colour).byte
