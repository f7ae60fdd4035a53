"""Natural Earth's coasts and countries, from the TopoJSON in npm's world-atlas package."""

import hashlib
import json
import os
import subprocess
import tarfile
from pathlib import Path
from typing import Any

import numpy as np

from .design import Place
from .grid import Reals, inside

PACKAGE = "world-atlas@2.0.2"
ARCHIVE = "world-atlas-2.0.2.tgz"
ARCHIVE_SHA256 = "032e7765f2ce00edaeafec23ff22bc3b77e42987c257da944cc585b452c05b97"
TOPOLOGY = "package/countries-50m.json"

Polygon = list[Reals]  # an outer ring of places, then any holes


class Atlas:
    def __init__(self) -> None:
        topology = _read_topology(_fetch_archive())
        scale, offset = topology["transform"]["scale"], topology["transform"]["translate"]
        self._arcs = [np.cumsum(steps, axis=0) * scale + offset for steps in topology["arcs"]]
        self._countries = {
            country["properties"]["name"]: country
            for country in topology["objects"]["countries"]["geometries"]
        }
        self._land = self._polygons(topology["objects"]["land"]["geometries"][0])

    def countries(self, names: str) -> list[Reals]:
        """The rings of some countries, named with commas between."""
        geometries = [self._countries[name.strip()] for name in names.split(",") if name]
        return [ring for shape in geometries for part in self._polygons(shape) for ring in part]

    def landmass(self, place: Place) -> Polygon:
        """The continent or island on which a place lies."""
        for polygon in self._land:
            if _encloses(polygon[0], place):
                return polygon
        raise ValueError(f"{place} is at sea")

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


def _encloses(ring: Reals, place: Place) -> bool:
    centred_on_one_pixel = ring - np.array(place) + 0.5
    return bool(inside([centred_on_one_pixel], 1, 1)[0, 0])


def _fetch_archive() -> Path:
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    archive = cache / "coverdisc-mapmaking" / ARCHIVE
    if not archive.exists():
        archive.parent.mkdir(parents=True, exist_ok=True)
        subprocess.run(["npm", "pack", "--silent", PACKAGE], cwd=archive.parent, check=True)
    if hashlib.sha256(archive.read_bytes()).hexdigest() != ARCHIVE_SHA256:
        raise ValueError(f"{archive} has the wrong checksum; delete it to fetch it again")
    return archive


def _read_topology(archive: Path) -> Any:
    with tarfile.open(archive) as tar:
        member = tar.extractfile(TOPOLOGY)
        assert member is not None
        return json.load(member)
