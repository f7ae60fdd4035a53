"""Traces the curves of sea routes and brush strokes."""

from collections.abc import Sequence

import numpy as np

from .grid import Pixel

STEPS = 500


def course(curve: Sequence[Pixel]) -> list[Pixel]:
    """The pixels along a Bezier curve, each a king's move from the one before."""
    along = np.linspace(0, 1, STEPS)[:, None]
    points = [np.array(point, float) for point in curve]
    while len(points) > 1:
        points = [start + (end - start) * along for start, end in zip(points, points[1:])]
    path = [curve[0]]
    for x, y in points[0]:
        if max(abs(x - path[-1][0]), abs(y - path[-1][1])) >= 0.999:
            path.append((round(x), round(y)))
    return path
