"""Where the land goes: each pin is (degrees east, degrees north): (x, y) in the picture.

Islands have sheets of their own, so that they can grow and stand clear of the mainland without
dragging it along.
"""

from cartography.design import Sheet

from . import territories as the

NORTH_AMERICA = Sheet(
    [each for each in the.NORTH_AMERICA.territories if each is not the.GREENLAND],
    landmasses=[(-100, 40)],
    pins={
        (-168, 65.6): (7, 28),  # Bering Strait
        (-156.5, 71.3): (16, 18),  # Point Barrow
        (-163, 55): (8, 49),  # Alaska Peninsula
        (-139, 69.5): (31, 22),  # Yukon, north coast
        (-139, 59.5): (28, 40),  # Yukon, south coast
        (-123, 49): (38, 60),  # Vancouver
        (-104, 60): (58, 41),
        (-104, 49): (57, 60),
        (-95, 72): (64, 20),  # Boothia
        (-82, 68): (73, 25),  # Melville Peninsula
        (-94, 59): (66, 42),  # Churchill
        (-80, 51.3): (80, 57),  # James Bay
        (-79, 54): (84, 52),  # Fort George
        (-82.5, 55.1): (77, 50),  # Cape Henrietta Maria
        (-78, 62.4): (85, 43),  # Ungava
        (-56, 52.5): (106, 56),  # Labrador
        (-66, 44): (96, 71),  # Nova Scotia
        (-83, 42): (78, 70),  # Detroit
        (-124, 40.4): (34, 73),  # Cape Mendocino
        (-117, 32.5): (38, 84),  # San Diego
        (-114.8, 31.8): (44, 88),  # Colorado delta
        (-111, 28): (49, 93),  # Sonora
        (-109.7, 23): (42, 102),  # Cabo San Lucas
        (-97, 26): (66, 95),  # Rio Grande
        (-80.5, 25.2): (84, 98),  # Florida
        (-105.5, 20.4): (52, 105),  # Cape Corrientes
        (-94.5, 16.2): (63, 113),  # Tehuantepec
        (-87, 21.5): (77, 102),  # Yucatan
        (-85.7, 10): (72, 120),  # Nicoya
        (-83.2, 15): (76, 113),  # Gracias a Dios
        (-77.5, 8): (84, 123),  # Darien
    },
    swell=0.2,
)
BAFFIN_ISLAND = Sheet(
    [the.NORTHWEST_TERRITORY],
    landmasses=[(-70, 68)],
    pins={(-88, 73): (72, 10), (-61.5, 66.6): (92, 23), (-66, 62): (87, 30)},
    swell=0.3,
)
VICTORIA_ISLAND = Sheet(
    [the.NORTHWEST_TERRITORY],
    landmasses=[(-110, 70.5), (-121, 73)],
    pins={(-125, 72): (38, 12), (-101, 70): (58, 16), (-113, 68.5): (49, 18)},
)
GREENLAND = Sheet(
    [the.GREENLAND],
    landmasses=[(-40, 72)],
    pins={
        (-72, 78): (93, 11),  # Thule
        (-33, 83.6): (114, 4),  # Peary Land
        (-12, 81.4): (128, 7),  # Nordostrundingen
        (-22, 70.3): (124, 22),  # Scoresby Sound
        (-44, 60): (110, 36),  # Cape Farewell
        (-54, 70): (104, 22),  # Disko
    },
    swell=0.4,
)
SOUTH_AMERICA = Sheet(
    the.SOUTH_AMERICA.territories,
    landmasses=[(-60, -10), (-68.5, -54)],
    pins={
        (-77.5, 8): (84, 123),  # Darien
        (-62, 10.7): (101, 119),  # Paria
        (-51.5, 4.3): (110, 127),  # Cayenne
        (-67, 1.5): (94, 133),  # Rio Negro
        (-81.3, -4.7): (76, 139),  # Punta Parinas
        (-35, -7): (122, 141),  # Recife
        (-70.3, -18.4): (85, 156),  # Arica
        (-43, -23): (115, 161),  # Rio de Janeiro
        (-56, -35): (103, 173),  # River Plate
        (-73.5, -37): (83, 174),  # Concepcion
        (-68, -55): (89, 195),  # Tierra del Fuego
    },
)
ICELAND = Sheet(
    [the.ICELAND],
    landmasses=[(-19, 65)],
    pins={(-24, 65.6): (124, 37), (-13.6, 65.1): (145, 39), (-19, 63.4): (135, 46)},
    swell=0.35,
)
BRITAIN = Sheet(
    [the.GREAT_BRITAIN],
    landmasses=[(-1, 52.5)],
    pins={
        (-5, 58.6): (128, 55),  # Cape Wrath
        (-1.8, 57.6): (135, 58),  # Peterhead
        (-3, 54.9): (130, 66),  # Solway
        (-5.2, 51.9): (124, 75),  # St David's
        (1.7, 52.7): (141, 73),  # Norfolk
        (1.4, 51.2): (140, 79),  # Dover
        (-5.6, 50.1): (121, 82),  # Land's End
    },
    swell=0.45,
)
IRELAND = Sheet(
    [the.GREAT_BRITAIN],
    landmasses=[(-8, 53)],
    pins={(-7, 55.3): (117, 63), (-10, 51.7): (110, 74), (-6.3, 52.2): (117, 72)},
)
EURASIA = Sheet(
    [
        *(the.SCANDINAVIA, the.UKRAINE, the.NORTHERN_EUROPE, the.WESTERN_EUROPE),
        the.SOUTHERN_EUROPE,
        *(each for each in the.ASIA.territories if each is not the.JAPAN),
    ],
    landmasses=[(90, 50)],
    pins={
        (-9, 43): (124, 98),  # Finisterre
        (-9, 37): (123, 110),  # Cape St Vincent
        (-2, 36.8): (138, 111),  # Almeria
        (3.2, 42.3): (146, 101),  # Cap de Creus
        (-1.7, 43.4): (137, 98),  # Biarritz
        (-4.7, 48.4): (132, 90),  # Brest
        (2, 51): (147, 84),  # Calais
        (8.7, 53.8): (157, 74),  # Elbe
        (10, 57.6): (159, 64),  # Skagen
        (19, 54.5): (174, 72),  # Gdansk
        (12, 54.2): (164, 73),  # Rostock
        (8, 48): (155, 88),  # Black Forest
        (23, 49): (180, 84),  # Carpathians
        (9, 44.4): (156, 95),  # Genoa
        (13, 45.6): (163, 91),  # Venice
        (12.3, 41.8): (158, 102),  # Rome
        (16, 38): (163, 112),  # Calabria
        (18.4, 40): (168, 106),  # Otranto
        (19.4, 41): (175, 101),  # Albania
        (22.5, 36.6): (179, 112),  # Peloponnese
        (29, 41): (188, 101),  # Bosporus
        (26.7, 38): (186, 108),  # Izmir
        (30.7, 46.5): (190, 86),  # Odessa
        (36.5, 45.3): (197, 89),  # Kerch
        (35, 42): (195, 100),  # Sinop
        (7, 58): (156, 51),  # Lindesnes
        (5, 62): (155, 40),  # Stad
        (13.5, 55.4): (166, 56),  # Scania
        (18.7, 60): (170, 45),  # Stockholm
        (14, 68): (164, 23),  # Lofoten
        (26, 71): (179, 14),  # North Cape
        (24, 65.8): (179, 28),  # Tornio
        (21.3, 63): (179, 36),  # Vaasa
        (20.5, 63.8): (173, 33),  # Umea
        (22.5, 60): (180, 45),  # Hanko
        (30, 60): (190, 48),  # St Petersburg
        (24.7, 59.4): (183, 53),  # Tallinn
        (21, 57): (178, 62),  # Courland
        (41, 67): (198, 24),  # Kola
        (44, 68.4): (205, 24),  # Kanin
        (40.5, 64.6): (199, 35),  # Archangel
        (66, 69.5): (218, 26),  # Kara Sea
        (58, 54): (214, 62),  # southern Urals
        (48, 46): (209, 82),  # Astrakhan
        (53, 40): (217, 93),  # Turkmenbashi
        (49.8, 40.4): (210, 94),  # Baku
        (41.6, 41.6): (203, 98),  # Batumi
        (53.5, 37): (218, 102),  # Caspian, south-east corner
        (36, 36.5): (198, 109),  # Iskenderun
        (34.3, 31.3): (196, 119),  # Gaza
        (43.5, 12.7): (210, 142),  # Bab el Mandeb
        (59.8, 22.5): (227, 128),  # Ras al Hadd
        (48.5, 30): (209, 113),  # Kuwait
        (56.3, 27.2): (221, 116),  # Bandar Abbas
        (53, 24.1): (217, 125),  # Abu Dhabi
        (61.6, 25.2): (228, 118),  # Makran
        (77.5, 8): (243, 136),  # Cape Comorin
        (75, 37): (240, 94),  # Pamirs
        (90.5, 22.5): (253, 115),  # Ganges
        (95, 16): (258, 125),  # Rangoon
        (87, 49): (245, 68),  # Altai
        (80, 72): (231, 21),  # Yenisei
        (104, 77.7): (251, 11),  # Cape Chelyuskin
        (105, 60): (256, 44),
        (105, 50.3): (258, 62),  # Baikal
        (140, 72.5): (280, 19),
        (190, 66): (313, 28),  # Bering Strait
        (156.7, 51): (302, 57),  # Cape Lopatka
        (143, 59.4): (287, 42),  # Okhotsk
        (154, 59.3): (294, 41),  # Magadan
        (141, 52): (290, 56),  # Amur
        (132, 43): (286, 72),  # Vladivostok
        (127, 34.5): (286, 90),  # Korea
        (118, 39): (271, 80),  # Bohai
        (122, 30): (278, 96),  # Shanghai
        (107, 21): (274, 112),  # Tonkin
        (109, 12): (279, 125),  # Nha Trang
        (100.5, 13.5): (266, 126),  # Bangkok
        (103.8, 1.4): (265, 137),  # Singapore
    },
)
AFRICA = Sheet(
    [each for each in the.AFRICA.territories if each is not the.MADAGASCAR],
    landmasses=[(20, 0)],
    pins={
        (-5.8, 35.8): (136, 121),  # Tangier
        (10, 37.2): (155, 119),  # Tunis
        (19, 30.3): (168, 127),  # Gulf of Sidra
        (30, 31): (184, 122),  # Alexandria
        (34.3, 31.3): (197, 119),  # Gaza
        (35.7, 23.5): (191, 132),
        (25, 21): (179, 136),
        (43, 11.5): (200, 148),  # Djibouti
        (51.2, 11.8): (212, 152),  # Horn of Africa
        (-17.5, 14.7): (133, 142),  # Dakar
        (-7.6, 4.4): (141, 155),  # Cape Palmas
        (9, 4): (159, 153),  # Cameroon
        (12.3, -6): (162, 165),  # Congo
        (40.5, -10.5): (196, 169),  # Cape Delgado
        (19.5, -34.7): (173, 195),  # Cape Agulhas
        (32.7, -26): (188, 186),  # Maputo
    },
)
MADAGASCAR = Sheet(
    [the.MADAGASCAR],
    landmasses=[(47, -19)],
    pins={(49.3, -12): (214, 170), (45.2, -25.6): (207, 192), (44.4, -16.3): (205, 177)},
    swell=0.7,
)
JAPAN = Sheet(
    [the.JAPAN],
    landmasses=[(138, 36), (143, 43.5), (131, 32.5), (133.5, 33.7)],
    pins={
        (142, 45.4): (308, 65),  # Soya
        (145.5, 43.3): (314, 70),  # Nemuro
        (140.5, 41.3): (308, 76),  # Tsugaru
        (137, 37): (302, 85),  # Noto
        (140.5, 35.5): (312, 91),  # Tokyo
        (135.8, 33.5): (304, 96),  # Kii
        (131, 34.3): (296, 92),  # Shimonoseki
        (130.6, 31.2): (295, 101),  # Kagoshima
    },
    swell=1,
)
BORNEO = Sheet(
    [the.INDONESIA],
    landmasses=[(114, 0)],
    pins={(117, 7): (281, 136), (109, 1): (267, 145), (116, -4): (281, 154)},
    swell=0.5,
)
SUMATRA = Sheet(
    [the.INDONESIA],
    landmasses=[(102, -1)],
    pins={(95.3, 5.6): (246, 142), (105.7, -5.8): (259, 158), (103.5, -0.5): (257, 149)},
    swell=0.5,
)
JAVA = Sheet(
    [the.INDONESIA],
    landmasses=[(110, -7.3)],
    pins={(106, -6): (264, 160), (114.4, -8.3): (274, 161), (110, -8): (268, 162)},
    swell=0.6,
)
NEW_GUINEA = Sheet(
    [the.NEW_GUINEA],
    landmasses=[(141, -5)],
    pins={
        (131, -1.2): (293, 135),  # Bird's Head
        (135, -3.3): (298, 139),  # Cenderawasih Bay
        (135, -4.5): (297, 144),  # the coast opposite
        (138, -1.6): (302, 136),  # Cape d'Urville
        (145.8, -5): (311, 141),  # Madang
        (141, -9.1): (303, 151),  # Trans-Fly
        (144.5, -7.6): (309, 149),  # Gulf of Papua
        (150.5, -10.5): (316, 154),  # Milne Bay
    },
    swell=0.5,
)
AUSTRALIA = Sheet(
    [the.WESTERN_AUSTRALIA, the.EASTERN_AUSTRALIA],
    landmasses=[(135, -25)],
    pins={
        (113.7, -22): (264, 175),  # North West Cape
        (131, -12): (287, 164),  # Darwin
        (140, -17.6): (297, 171),  # Gulf of Carpentaria
        (142.5, -10.7): (303, 161),  # Cape York
        (153.6, -28.6): (315, 183),  # Cape Byron
        (146.4, -39): (305, 195),  # Wilsons Promontory
        (131, -31.5): (286, 187),  # Great Australian Bight
        (115, -34.3): (268, 192),  # Cape Leeuwin
    },
)

SHEETS = [
    NORTH_AMERICA, BAFFIN_ISLAND, VICTORIA_ISLAND, GREENLAND, SOUTH_AMERICA, ICELAND, BRITAIN,
    IRELAND, EURASIA, AFRICA, MADAGASCAR, JAPAN, BORNEO, SUMATRA, JAVA, NEW_GUINEA, AUSTRALIA,
]
