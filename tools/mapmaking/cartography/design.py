"""The vocabulary in which a map is described."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from .grid import Pixel
from .sources import Source

Deploy = tuple[float, float]  # degrees east, degrees north

# What a pixel belongs to, when it is not a territory's number.
SEA, NEUTRAL_LAND = 0, 255


@dataclass(frozen=True)
class Claim:
    """The part of some countries that lies inside an outline."""

    countries: str
    outline: Sequence[Deploy]


@dataclass(frozen=True)
class Territory:
    """Whole countries first, then claims, which override them and any earlier claims.

    Countries are the atlas's names with commas between. A colour is one hex digit a gun.
    """

    name: str
    colour: str
    countries: str = ""
    claims: Sequence[Claim] = ()


@dataclass(frozen=True)
class Region:
    name: str
    bonus: int
    outline_colour: str
    label: Pixel  # the middle of its top edge
    territories: Sequence[Territory]


@dataclass(frozen=True)
class Sheet:
    """A piece of the globe, stretched like rubber so that each pinned place meets its pixel."""

    territories: Sequence[Territory]
    landmasses: Sequence[Deploy]  # a place on each continent or island that is to be drawn
    pins: dict[Deploy, Pixel]
    swell: float = 0  # pixels by which to push the coast out, to give slender land some body
    neutral: str = ""  # countries that are drawn, but out of play where no territory claims them
    lakes: Sequence[Claim] = ()
    inset: tuple[Pixel, Pixel] | None = None  # corners of a frame, which hides earlier sheets


@dataclass(frozen=True)
class Stroke:
    """A brush stroke along a Bezier curve."""

    paint: Territory | int  # or SEA, or NEUTRAL_LAND
    width: float  # pixels
    curve: Sequence[Pixel]


@dataclass(frozen=True)
class Route:
    """A sea crossing: each leg is a Bezier curve, of which only the part at sea is drawn.

    A route has two legs when it leaves by one edge of the map and returns by the other.
    """

    origin: str
    destination: str
    legs: Sequence[Sequence[Pixel]]


@dataclass(frozen=True)
class Design:
    name: str
    regions: Sequence[Region]
    sheets: Sequence[Sheet]
    retouching: Sequence[Stroke]
    land_borders: Mapping[str, Sequence[str]]  # each is listed once, from either side
    routes: Sequence[Route]
    border_count: int  # by land and sea together, as a check on the two lists
    compass: Pixel
    icon: Sequence[str]  # rows of hex digits for desktop colours, with "." for transparent
    states: Source | None = None

    @property
    def territories(self) -> list[Territory]:
        return [territory for region in self.regions for territory in region.territories]

    @property
    def land_pairs(self) -> list[tuple[str, str]]:
        return [(name, other) for name, others in self.land_borders.items() for other in others]

    def number_of(self, name: str) -> int:
        """Territories count from 1, as in MapData."""
        return [territory.name for territory in self.territories].index(name) + 1

    def numbers_in(self, region: Region) -> list[int]:
        return [self.number_of(territory.name) for territory in region.territories]

    def neighbours_of(self, name: str) -> list[int]:
        pairs = [*self.land_pairs, *((route.origin, route.destination) for route in self.routes)]
        others = {other for pair in pairs if name in pair for other in pair} - {name}
        return sorted(self.number_of(other) for other in others)
