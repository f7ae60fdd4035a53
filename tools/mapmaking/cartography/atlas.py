"""The shapes of coasts, countries and states."""

from typing import Any

import numpy as np

from .design import Deploy
from .grid import Reals, inside
from .sources import COUNTRIES, Source

Polygon = list[Reals]  # an outer ring of places, then any holes


class Atlas:
    """States count as countries, and hide any of the same name, such as Georgia."""

    def __init__(self, states: Source | None) -> None:
        world = _Topology(COUNTRIES)
        self._land = world.land()
        self._countries = world.areas() | (_Topology(states).areas() if states else {})

    def countries(self, names: str) -> list[Reals]:
        """The rings of some countries, named with commas between."""
        shapes = [self._countries[name.strip()] for name in names.split(",") if name]
        return [ring for shape in shapes for polygon in shape for ring in polygon]

    def landmass(self, place: Deploy) -> Polygon:
        """The continent or island on which a place lies."""
        for polygon in self._land:
            if _encloses(polygon[0], place):
                return polygon
        raise ValueError(f"{place} is at sea")


class _Topology:
    def __init__(self, source: Source) -> None:
        topology = source.topology()
        scale, offset = topology["transform"]["scale"], topology["transform"]["translate"]
        self._arcs = [np.cumsum(steps, axis=0) * scale + offset for steps in topology["arcs"]]
        self._objects = topology["objects"]
        self._areas = self._objects[source.areas]["geometries"]

    def areas(self) -> dict[str, list[Polygon]]:
        return {area["properties"]["name"]: self._polygons(area) for area in self._areas}

    def land(self) -> list[Polygon]:
        return self._polygons(self._objects["land"]["geometries"][0])

    def _polygons(self, geometry: Any) -> list[Polygon]:
        parts = geometry["arcs"] if geometry["type"] == "MultiPolygon" else [geometry["arcs"]]
        return [[self._ring(arcs) for arcs in part] for part in parts]

    def _ring(self, arcs: list[int]) -> Reals:
        pieces = [self._arcs[arc] if arc >= 0 else self._arcs[~arc][::-1] for arc in arcs]
        ring: Reals = np.concatenate(pieces)
        # Siberia crosses the date line: carry on past 180 degrees rather than jump back.
        longitudes = np.unwrap(ring[:, 0], period=360)
        ring[:, 0] = longitudes - 360 * round(longitudes.mean() / 360)
        return ring


def _encloses(ring: Reals, place: Deploy) -> bool:
    centred_on_one_pixel = ring - np.array(place) + 0.5
    return bool(inside([centred_on_one_pixel], 1, 1)[0, 0])
