"""Brushwork for the gulfs, straits and islands that are too fine to survive at this size."""

from cartography.design import SEA, Stroke

from . import territories as the

RETOUCHING = [
    Stroke(the.DENMARK, 11, [(125, 60), (126, 68)]),  # Jutland
    Stroke(the.NORTHERN_GERMANY, 7, [(122, 73), (132, 73)]),  # Holstein
    Stroke(the.DENMARK, 4.4, [(140, 61), (140, 63)]),  # Zealand
    Stroke(the.NORWAY, 6, [(137, 22), (143, 19)]),  # Trondelag
    Stroke(SEA, 5, [(172, 29), (176, 22), (179, 22)]),  # Gulf of Bothnia
    Stroke(SEA, 6, [(182, 45), (194, 44), (202, 43)]),  # Gulf of Finland
    Stroke(SEA, 5, [(228, 12), (225, 21), (212, 19)]),  # White Sea
    Stroke(SEA, 4.4, [(220, 163), (226, 158), (233, 158)]),  # Sea of Marmara
    Stroke(the.TURKEY, 5, [(226, 151), (238, 151), (240, 156)]),  # Bosporus
    Stroke(the.GREECE, 6, [(206, 156), (213, 153), (219, 154)]),  # Thrace
    Stroke(SEA, 5.6, [(256, 115), (263, 112)]),  # Sea of Azov
    Stroke(SEA, 5, [(262, 114), (263, 124)]),  # Kerch Strait
    Stroke(the.EASTERN_SPAIN, 3.8, [(80, 163), (83, 162)]),  # Majorca
]
