"""Tests a finished picture against the rules of the format, and for being clear to play on."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np

from .board import Board
from .curves import course
from .design import Design
from .grid import flood, grown
from .painting import ROUTE
from .palette import BORDER, NEUTRAL, PLAYER_COLOURS
from .unit_counts import box

MOST_SECTIONS = 6
SHORTEST_BORDER = 4  # pixels that face the neighbour
ACROSS_BORDER, ACROSS_FRONTIER = 2, 4  # pixels from one territory to the next
CLEARANCE = 4.5  # pixels between territories that are not neighbours
FEWEST_DOTS = 2
FIRST_DIGIT_ON_LAND = 0.95


def faults(design: Design, board: Board) -> list[str]:
    return [
        *_colour_faults(board),
        *_flood_faults(board),
        *_neighbour_faults(design, board),
        *_route_faults(design, board),
        *_unit_count_faults(board),
    ]


def overhanging_counts(board: Board) -> list[str]:
    """The territories where a two-digit number spills past the border, which is no fault."""
    return [
        entry.name
        for entry in board.entries
        if not grown(board.area(entry))[box(entry.count_cell)].all()
    ]


def _colour_faults(board: Board) -> Iterator[str]:
    for first, second in combinations(board.entries, 2):
        if first.colour == second.colour:
            yield f"{first.name} and {second.name} have the same colour"
    for colour in PLAYER_COLOURS:
        if colour.byte in board.picture:
            yield f"the picture uses a player's colour, {colour}"


def _flood_faults(board: Board) -> Iterator[str]:
    for entry in board.entries:
        area = board.area(entry)
        if not 1 <= len(entry.flood_points) <= MOST_SECTIONS:
            yield f"{entry.name} has {len(entry.flood_points)} sections"
        if (area != np.any([flood(area, point) for point in entry.flood_points], axis=0)).any():
            yield f"flooding {entry.name} misses some pixels of its colour"
        if (board.picture[grown(area) & ~area] != BORDER.byte).any():
            yield f"{entry.name} has a gap in its border"


def _neighbour_faults(design: Design, board: Board) -> Iterator[str]:
    borders = sum(len(entry.neighbours) for entry in board.entries) // 2
    if borders != design.border_count:
        yield f"there are {borders} borders, not {design.border_count}"
    by_land = {frozenset(pair) for pair in design.land_pairs}
    region_of = {each.name: region.name for region in design.regions for each in region.territories}
    for first, second in combinations(board.entries, 2):
        if {first.name, second.name} in by_land:
            same_region = region_of[first.name] == region_of[second.name]
            reach = grown(board.area(first), ACROSS_BORDER if same_region else ACROSS_FRONTIER)
            if (reach & board.area(second)).sum() < SHORTEST_BORDER:
                yield f"{first.name} and {second.name} do not visibly share a border"
        elif (grown(board.area(first), CLEARANCE) & board.area(second)).any():
            yield f"{first.name} and {second.name} seem to touch"


def _route_faults(design: Design, board: Board) -> Iterator[str]:
    names = {entry.colour.byte: entry.name for entry in board.entries}
    for route in design.routes:
        passed = [int(board.picture[y, x]) for leg in route.legs for x, y in course(leg)]
        visited = {names[byte] for byte in passed if byte in names}
        title = f"the route from {route.origin} to {route.destination}"
        if visited != {route.origin, route.destination}:
            yield f"{title} lands on {sorted(visited)}"
        if NEUTRAL.byte in passed:
            yield f"{title} crosses neutral land"
        if passed.count(ROUTE.byte) < FEWEST_DOTS:
            yield f"{title} is too short to see"


def _unit_count_faults(board: Board) -> Iterator[str]:
    territories = np.isin(board.picture, [entry.colour.byte for entry in board.entries])
    taken = board.picture == ROUTE.byte
    for entry in board.entries:
        area, covered = board.area(entry), box(entry.count_cell)
        if grown(area)[box(entry.count_cell, digits=1)].mean() < FIRST_DIGIT_ON_LAND:
            yield f"{entry.name} has no room for one digit"
        if (territories & ~area)[covered].any():
            yield f"the number on {entry.name} strays into another territory"
        if taken[covered].any():
            yield f"the number on {entry.name} covers a route or another number"
        taken[covered] = True
