"""Brushwork for the lakes, bays and capes that are too fine to survive at this size."""

from cartography.design import NEUTRAL_LAND, SEA, Stroke

from . import territories as the

RETOUCHING = [
    Stroke(NEUTRAL_LAND, 8, [(74, 111), (74, 112)]),  # Four Corners, where none meets its opposite
    Stroke(SEA, 5, [(160, 47), (172, 42), (182, 38), (198, 44)]),  # Lake Superior
    Stroke(SEA, 5, [(193, 59), (201, 54), (214, 57)]),  # Straits of Mackinac
    Stroke(SEA, 5, [(193, 58), (190, 66), (191, 74)]),  # Lake Michigan
    Stroke(the.MICHIGAN, 4, [(188, 50), (198, 48), (207, 48)]),  # Upper Peninsula
    Stroke(SEA, 5.5, [(222, 77), (232, 75), (240, 70)]),  # Lake Erie
    Stroke(SEA, 5, [(244, 64), (251, 63), (258, 63)]),  # Lake Ontario
    Stroke(the.MID_ATLANTIC, 8, [(275, 90), (273, 97), (269, 102)]),  # Jersey Shore
    Stroke(SEA, 3.6, [(263, 102), (264, 106), (267, 112)]),  # Chesapeake Bay
    Stroke(the.NEW_YORK, 2.8, [(279, 86), (283, 91), (289, 89)]),  # Long Island
    Stroke(the.NEW_ENGLAND, 2.2, [(295, 81), (301, 82), (301, 78)]),  # Cape Cod
    Stroke(SEA, 3.8, [(10, 15), (19, 14)]),  # Norton Sound
    Stroke(the.ALASKA, 2.8, [(11, 10), (20, 10)]),  # Seward Peninsula
    Stroke(the.ALASKA, 2.8, [(26, 20), (20, 26), (10, 26)]),  # Alaska Peninsula
]
