"""Brushwork for features that are too fine to survive at this size but would be missed."""

from cartography.design import SEA, Stroke

from . import territories as the

RETOUCHING = [
    Stroke(the.ALASKA, 2.4, [(15, 42), (12, 47), (6, 49)]),  # Alaska Peninsula
    Stroke(SEA, 3.4, [(45, 93), (47, 103)]),  # Gulf of California
    Stroke(the.CENTRAL_AMERICA, 2.6, [(39, 86), (40, 94), (42, 100)]),  # Baja California
    Stroke(the.CENTRAL_AMERICA, 4.4, [(73, 117), (75, 123), (83, 122)]),  # Panama
    Stroke(the.VENEZUELA, 4, [(86, 120), (85, 126)]),  # Darien
    Stroke(the.SOUTHERN_EUROPE, 2.4, [(164, 106), (165, 111), (161, 112)]),  # Calabria
    Stroke(the.SOUTHERN_EUROPE, 4, [(181, 102), (186, 97)]),  # Thrace
    Stroke(the.MIDDLE_EAST, 4, [(185, 104), (189, 100)]),  # Bosporus
    Stroke(SEA, 3.4, [(162, 51), (160, 57)]),  # Skagerrak
    Stroke(SEA, 4, [(202, 23), (200, 30), (194, 30)]),  # White Sea
    Stroke(SEA, 4.5, [(212, 116), (216, 122), (226, 122)]),  # Persian Gulf
    Stroke(the.EGYPT, 5, [(190, 124), (194, 122)]),  # Sinai
    Stroke(the.MIDDLE_EAST, 3, [(198, 119), (197, 124), (200, 128)]),  # Aqaba
    Stroke(the.UKRAINE, 3, [(206, 26), (209, 28)]),  # Kanin
    Stroke(SEA, 4.4, [(275, 81), (279, 82), (280, 87)]),  # Yellow Sea
    Stroke(SEA, 4, [(295, 40), (293, 45)]),  # Shelikhov Gulf
    Stroke(the.KAMCHATKA, 5, [(301, 44), (302, 50), (299, 53)]),  # Kamchatka Peninsula
    Stroke(SEA, 3, [(302, 75), (315, 76)]),  # Tsugaru Strait
    Stroke(the.SIAM, 2.6, [(262, 124), (260, 130), (264, 135)]),  # Kra
]
