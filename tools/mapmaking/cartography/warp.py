"""The smooth distortion that carries places on the globe to pixels on the map."""

import numpy as np

from .design import Deploy
from .grid import Pixel, Reals


class Warp:
    """A thin-plate spline over Miller's projection: the least bending that meets every pin.

    Three pins, the fewest allowed, only move, stretch and turn the land.
    """

    def __init__(self, pins: dict[Deploy, Pixel]) -> None:
        self._anchors = _miller(np.array(list(pins), float))
        terms = self._terms(self._anchors)
        # Three more equations keep the bending terms from doing the affine terms' work.
        balance = np.hstack([terms[:, -3:].T, np.zeros((3, 3))])
        targets = np.vstack([np.array(list(pins.values()), float), np.zeros((3, 2))])
        self._weights = np.linalg.solve(np.vstack([terms, balance]), targets)

    def __call__(self, places: Reals) -> Reals:
        pixels: Reals = self._terms(_miller(places)) @ self._weights
        return pixels

    def _terms(self, points: Reals) -> Reals:
        squared_distances = ((points[:, None] - self._anchors) ** 2).sum(axis=2)
        bending = squared_distances * np.log(np.maximum(squared_distances, 1e-12))
        return np.hstack([bending, points, np.ones((len(points), 1))])


def _miller(places: Reals) -> Reals:
    longitudes, latitudes = np.radians(places).T
    return np.column_stack([longitudes, 1.25 * np.arcsinh(np.tan(0.8 * latitudes))])
