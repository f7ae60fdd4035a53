"""A finished map: the picture, and what MapData says about each territory."""

from dataclasses import dataclass

from .atlas import Atlas
from .borders import Layout, draw_borders
from .design import Design, Territory
from .grid import Grid, Mask, Pixel, depth, grown, pixels_of, sections
from .land import lay_out_land
from .painting import paint
from .palette import Colour
from .unit_counts import best_cell


@dataclass(frozen=True)
class Entry:
    name: str
    neighbours: list[int]
    colour: Colour
    flood_points: list[Pixel]
    count_cell: Pixel


@dataclass(frozen=True)
class Board:
    picture: Grid
    entries: list[Entry]

    def area(self, entry: Entry) -> Mask:
        mask: Mask = self.picture == entry.colour.byte
        return mask


def make_board(design: Design) -> Board:
    layout = draw_borders(design, lay_out_land(design, Atlas(design.states)))
    entries = [_entry(territory, design, layout) for territory in design.territories]
    return Board(paint(design, layout), entries)


def _entry(territory: Territory, design: Design, layout: Layout) -> Entry:
    area = layout.territories == design.number_of(territory.name)
    largest_first = sorted(sections(area), key=lambda section: -int(section.sum()))
    return Entry(
        name=territory.name,
        neighbours=design.neighbours_of(territory.name),
        colour=Colour.from_hex(territory.colour),
        flood_points=[_innermost(section) for section in largest_first],
        count_cell=best_cell(area, other_land=layout.land & ~grown(area)),
    )


def _innermost(section: Mask) -> Pixel:
    depths = depth(section)
    return pixels_of(depths == depths.max())[0]
