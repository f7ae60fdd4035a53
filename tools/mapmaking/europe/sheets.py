"""Where the land goes. The crowded middle is stretched, and the north and east are squeezed."""

from cartography.design import Sheet

from . import territories as the

ISLANDS = [*the.ISLES.territories, the.SARDINIA, the.SICILY]

MAINLAND = Sheet(
    [each for region in the.REGIONS for each in region.territories if each not in ISLANDS],
    landmasses=[(90, 50)],
    pins={
        (-9.2, 43): (14, 134),  # Finisterre
        (-9, 37): (6, 172),  # Cape St Vincent
        (-6.8, 40): (30, 154),  # Portugal, eastern border
        (-5.6, 36): (32, 181),  # Tarifa
        (-2, 36.8): (53, 177),  # Almeria
        (3.2, 42.3): (84, 147),  # Cap de Creus
        (-1.7, 43.4): (58, 136),  # Biarritz
        (-4.7, 48.4): (46, 105),  # Brest
        (2, 51): (83, 91),  # Calais
        (5, 53.2): (98, 75),  # Den Helder
        (7.1, 53.3): (113, 75),  # Ems
        (6.3, 49.5): (108, 101),  # Luxembourg
        (7.6, 47.6): (112, 112),  # Basle
        (6, 46.2): (102, 124),  # Geneva
        (10.4, 46.7): (131, 122),  # Engadine
        (7.5, 43.8): (109, 141),  # Monaco
        (9, 44.4): (119, 138),  # Genoa
        (8.7, 53.9): (122, 74),  # Elbe
        (8.2, 56.7): (116, 58),  # Thy
        (10.5, 57.7): (129, 53),  # Skagen
        (9.8, 54.8): (130, 68),  # Flensburg
        (14.2, 54): (151, 74),  # Oder
        (19, 54.5): (173, 71),  # Gdansk
        (12.1, 50.3): (139, 95),  # Cheb
        (15, 51): (155, 89),  # Zittau
        (15, 49): (155, 106),  # Bohemia, southern border
        (14.5, 46.4): (152, 123),  # Karawanks
        (22.6, 49): (198, 103),  # Carpathians
        (20.3, 46.1): (186, 123),  # Szeged
        (12.3, 45.3): (138, 132),  # Venice
        (12.2, 41.8): (133, 156),  # Rome
        (14.2, 42.5): (150, 150),  # Pescara
        (15.7, 38): (158, 180),  # Reggio
        (18.4, 40): (171, 168),  # Otranto
        (16.4, 43.5): (164, 141),  # Split
        (19.4, 41): (183, 159),  # Albania
        (22.5, 36.5): (200, 188),  # Peloponnese
        (23, 41.3): (203, 156),  # Belasica
        (29, 41.1): (236, 153),  # Bosporus
        (27.4, 37): (231, 178),  # Bodrum
        (29.7, 45.2): (234, 125),  # Danube delta
        (36.5, 45.3): (262, 119),  # Kerch
        (35, 42): (260, 143),  # Sinop
        (41.6, 41.6): (285, 138),  # Batumi
        (36, 36.6): (272, 175),  # Iskenderun
        (50, 40.4): (311, 137),  # Baku
        (48, 46): (296, 105),  # Astrakhan
        (37.6, 55.7): (246, 62),  # Moscow
        (50, 55): (282, 54),  # Kama
        (7, 58): (116, 45),  # Lindesnes
        (5, 62): (114, 27),  # Stad
        (10.7, 59.6): (135, 39),  # Oslo
        (12.2, 63): (141, 27),  # Sylan
        (13.2, 55.4): (153, 63),  # Scania
        (11.8, 57.7): (145, 50),  # Gothenburg
        (18.7, 60): (164, 41),  # Stockholm
        (14, 68): (146, 9),  # Lofoten
        (26, 71): (182, 3),  # North Cape
        (24, 65.8): (179, 20),  # Tornio
        (21.3, 63): (178, 29),  # Vaasa
        (20.5, 63.8): (167, 26),  # Umea
        (22.5, 60): (182, 39),  # Hanko
        (30, 60): (206, 42),  # St Petersburg
        (24.7, 59.4): (191, 49),  # Tallinn
        (21, 57): (178, 58),  # Courland
        (41, 67): (223, 11),  # Kola
        (60, 68.5): (270, -6),  # Pechora
    },
    neutral="""Russia, Kazakhstan, Uzbekistan, Turkmenistan, Iran, Iraq, Syria, Lebanon, Israel,
    Palestine, Jordan, Saudi Arabia""",
)
AFRICA = Sheet(
    [],
    landmasses=[(20, 0)],
    pins={(-5.8, 35.8): (30, 190), (10, 37.2): (116, 189), (10, 33): (116, 215)},
    neutral="Morocco, Algeria, Tunisia, Libya",
)
ICELAND = Sheet(
    [the.ICELAND],
    landmasses=[(-19, 65)],
    pins={(-24, 65.6): (40, 8), (-13.6, 65.1): (70, 13), (-19, 63.4): (54, 21)},
    swell=0.3,
)
BRITAIN = Sheet(
    [the.ENGLAND, the.SCOTLAND],
    landmasses=[(-1, 52.5)],
    pins={
        (-5, 58.6): (56, 34),  # Cape Wrath
        (-1.8, 57.6): (72, 41),  # Peterhead
        (-3, 54.9): (61, 57),  # Solway
        (-5.2, 51.9): (48, 75),  # St David's
        (1.7, 52.7): (80, 73),  # Norfolk
        (1.4, 51.2): (76, 82),  # Dover
        (-5.6, 50.1): (42, 87),  # Land's End
    },
    swell=0.4,
)
IRELAND = Sheet(
    [the.IRELAND],
    landmasses=[(-8, 53)],
    pins={(-7, 55.3): (35, 52), (-10, 51.7): (15, 73), (-6.3, 52.2): (34, 72)},
    swell=0.3,
)
CORSICA = Sheet(
    [the.SOUTHEAST_FRANCE],
    landmasses=[(9, 42.2)],
    pins={(9.4, 43): (119, 145), (9.2, 41.4): (118, 154), (8.6, 42.3): (114, 149)},
)
SARDINIA = Sheet(
    [the.SARDINIA],
    landmasses=[(9, 40)],
    pins={(8.2, 40.9): (106, 165), (9.8, 40.6): (122, 165), (8.7, 38.9): (111, 180)},
    swell=0.3,
)
SICILY = Sheet(
    [the.SICILY],
    landmasses=[(14, 37.5)],
    pins={(12.5, 38): (127, 184), (15.6, 38.2): (147, 182), (15.1, 36.7): (145, 195)},
    swell=1,
)
CRETE = Sheet(
    [the.GREECE],
    landmasses=[(24.9, 35.2)],
    pins={(23.6, 35.6): (207, 192), (26.3, 35.2): (221, 193), (24.8, 34.95): (214, 197)},
    swell=0.4,
)

SHEETS = [MAINLAND, AFRICA, ICELAND, BRITAIN, IRELAND, CORSICA, SARDINIA, SICILY, CRETE]
