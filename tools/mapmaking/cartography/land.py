"""Decides which territory, if any, each pixel belongs to."""

from collections.abc import Iterable, Sequence

import numpy as np

from .atlas import Atlas
from .curves import course
from .design import NEUTRAL_LAND, SEA, Claim, Design, Deploy, Sheet, Stroke, Territory
from .grid import (
    HEIGHT, WIDTH, Grid, Mask, Reals, blurred, grown, inside, rectangle, sides_touching,
    without_sections_under,
)
from .warp import Warp

SAMPLES = 3  # to a pixel, each way
COAST_SMOOTHING = 0.45  # pixels
BORDER_SMOOTHING = 1.5
SMALLEST_SECTION = 8  # pixels
SMALLEST_LAKE = 24


def lay_out_land(design: Design, atlas: Atlas) -> Grid:
    """Territory numbers, SEA and NEUTRAL_LAND. There are no borders between them yet."""
    samples = np.zeros((HEIGHT * SAMPLES, WIDTH * SAMPLES), np.uint8)
    for sheet in design.sheets:
        if sheet.inset:
            samples[rectangle(*sheet.inset).repeat(SAMPLES, 0).repeat(SAMPLES, 1)] = SEA
        samples = np.where(samples == SEA, _sample_sheet(sheet, design, atlas), samples)
    for stroke in design.retouching:
        paint = stroke.paint
        number = design.number_of(paint.name) if isinstance(paint, Territory) else paint
        samples[_sample_stroke(stroke)] = number
    land = _tidied(blurred(_coverage(samples > 0), COAST_SMOOTHING) > 0.45)
    numbers = np.unique(samples[samples != SEA])
    influence = [blurred(_coverage(samples == number), BORDER_SMOOTHING) for number in numbers]
    owners: Grid = np.where(land, numbers[np.argmax(influence, axis=0)], SEA).astype(np.uint8)
    return _without_pimples(owners)


def _sample_sheet(sheet: Sheet, design: Design, atlas: Atlas) -> Grid:
    warp = Warp(sheet.pins)

    def fill(rings: Iterable[Reals]) -> Mask:
        return inside((warp(ring) * SAMPLES for ring in rings), HEIGHT * SAMPLES, WIDTH * SAMPLES)

    def claimed(claim: Claim) -> Mask:
        return fill(atlas.countries(claim.countries)) & fill([_subdivided(claim.outline)])

    land = fill(ring for place in sheet.landmasses for ring in atlas.landmass(place))
    for lake in sheet.lakes:
        land &= ~claimed(lake)
    samples = np.zeros(land.shape, np.uint8)
    samples[land & fill(atlas.countries(sheet.neutral))] = NEUTRAL_LAND
    for territory in sheet.territories:
        area = fill(atlas.countries(territory.countries))
        samples[land & area] = design.number_of(territory.name)
    for territory in sheet.territories:
        for claim in territory.claims:
            samples[land & claimed(claim)] = design.number_of(territory.name)
    if sheet.swell:
        for territory in sheet.territories:
            number = design.number_of(territory.name)
            samples[grown(samples == number, sheet.swell * SAMPLES) & (samples == SEA)] = number
    return samples


def _sample_stroke(stroke: Stroke) -> Mask:
    spine = np.zeros((HEIGHT * SAMPLES, WIDTH * SAMPLES), bool)
    middle = SAMPLES // 2
    for x, y in course([(x * SAMPLES + middle, y * SAMPLES + middle) for x, y in stroke.curve]):
        spine[y, x] = True
    return grown(spine, stroke.width * SAMPLES / 2)


def _subdivided(outline: Sequence[Deploy]) -> Reals:
    """Extra points along each side let it bend with the warp."""
    sides = zip(outline, [*outline[1:], outline[0]])
    return np.concatenate([np.linspace(start, end, 12, endpoint=False) for start, end in sides])


def _coverage(samples: Mask) -> Reals:
    fractions: Reals = samples.reshape(HEIGHT, SAMPLES, WIDTH, SAMPLES).mean(axis=(1, 3))
    return fractions


def _tidied(land: Mask) -> Mask:
    """Removes what would read as noise: one-pixel spikes and creeks, islets and ponds."""
    land = ~grown(~grown(land))  # a creek needs three pixels: two coasts and a line between
    for _pass in range(2):
        land = land | (sides_touching(land) >= 3)
        land = land & (sides_touching(land) >= 2)
    land = without_sections_under(SMALLEST_SECTION, land)
    return ~without_sections_under(SMALLEST_LAKE, ~land)


def _without_pimples(owners: Grid) -> Grid:
    """Gives a territory any pixel of land that it has on three sides."""
    for number in np.unique(owners[owners > 0]):
        owners = np.where((owners > 0) & (sides_touching(owners == number) >= 3), number, owners)
    return owners
