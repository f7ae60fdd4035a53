"""Where the land goes. The East is stretched at the West's expense, and the lakes are drawn in."""

from cartography.design import Claim, Sheet

from . import territories as the

# Pins on a grid keep the surveyors' borders straight.
MERIDIANS = {
    -130: -11, -124: 13, -120: 29, -114: 53, -109: 74, -104: 95, -100: 113, -94.5: 141, -91: 163,
    -88: 185, -84.8: 207, -80.5: 234, -75: 269, -70: 298, -66: 317,
}
PARALLELS = {
    54: 2, 49: 36, 45: 59, 42: 78, 41: 84, 39: 97, 37: 112, 35: 129, 31: 156, 25: 195, 20: 226,
}

# The states stop at the shore, but Natural Earth's Canada runs to the middle of the water.
CANADIAN_WATERS = [
    Claim("Canada", [  # Superior
        (-89.4, 47.9), (-88.3, 48.9), (-86.4, 48.8), (-85.9, 48), (-85, 48), (-84.5, 46.5),
        (-87, 46)]),
    Claim("Canada", [  # Huron
        (-84.3, 46.3), (-81.5, 46.1), (-80.6, 45.8), (-79.9, 44.7), (-81.3, 44.8), (-81.7, 43.3),
        (-82.4, 43), (-84.5, 44)]),
    Claim("Canada", [  # Erie
        (-83.2, 42.1), (-82.4, 42.2), (-81.3, 42.8), (-79, 43), (-79, 41), (-83.2, 41)]),
    Claim("Canada", [  # Ontario
        (-79.8, 43.3), (-79.2, 44), (-76.3, 44.4), (-76, 43.2)]),
]

MAINLAND = Sheet(
    [each for region in the.REGIONS for each in region.territories
     if each not in (the.ALASKA, the.HAWAII)],
    landmasses=[(-100, 40)],
    pins={(east, north): (x, y) for east, x in MERIDIANS.items() for north, y in PARALLELS.items()},
    neutral="Canada, Mexico",
    lakes=CANADIAN_WATERS,
)
ALASKA = Sheet(
    [the.ALASKA],
    landmasses=[(-100, 40)],
    pins={
        (-156.5, 71.3): (25, 3),  # Point Barrow
        (-141, 69.6): (41, 6),  # the border with Canada
        (-141, 60): (41, 19),
        (-168, 65.6): (12, 10),  # Bering Strait
        (-163, 55): (15, 26),  # Alaska Peninsula
        (-131, 55): (52, 26),  # Ketchikan
    },
    swell=0.4,
    inset=((0, 0), (58, 32)),
)
BIG_ISLAND = Sheet(
    [the.HAWAII],
    landmasses=[(-155.5, 19.6)],
    pins={(-155.85, 20.27): (31, 180), (-154.8, 19.5): (48, 189), (-155.7, 18.9): (32, 196)},
    swell=0.5,
)
LESSER_ISLANDS = Sheet(
    [the.HAWAII],
    landmasses=[(-156.3, 20.8), (-158, 21.5), (-159.5, 22.05)],
    pins={(-159.5, 22.05): (5, 167), (-156.3, 20.8): (23, 176), (-156.3, 22.05): (23, 167)},
    swell=1,
)

SHEETS = [MAINLAND, ALASKA, BIG_ISLAND, LESSER_ISLANDS]
