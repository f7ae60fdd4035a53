"""The 42 territories, as countries, groups of small ones and parts of large ones.

Claims are laid down in order, each over the last, so an outline needs care only on the sides
that stay in view.
"""

from cartography.design import Claim, Region, Territory

UK, RUSSIA = "United Kingdom", "Russia"

ICELAND = Territory("Iceland", "F77", "Iceland")
IRELAND = Territory("Ireland", "C44", f"Ireland, {UK}")
ENGLAND = Territory("England and Wales", "E66", UK)
SCOTLAND = Territory("Scotland", "D99", claims=[
    Claim(UK, [(-8, 54.5), (-3.5, 54.7), (-1.5, 55.5), (0, 60), (-8, 60)]),
])

NORWAY = Territory("Norway", "59D", "Norway", [
    Claim("Sweden", [(11, 62), (13.5, 63), (17, 65.6), (11, 66)]),
])
SWEDEN = Territory("Sweden", "7BF", "Sweden")
FINLAND = Territory("Finland", "99D", "Finland")
FAR_NORTH = Territory("Far North", "6AE", claims=[
    Claim("Norway, Sweden, Finland", [(10, 65.5), (21, 65), (32, 66), (32, 72), (10, 72)]),
])
DENMARK = Territory("Denmark", "66E", "Denmark")

PORTUGAL = Territory("Portugal", "FB3", "Portugal")
NORTHERN_SPAIN = Territory("Northern Spain", "DD5", "Spain")
EASTERN_SPAIN = Territory("Eastern Spain", "EE6", "Andorra", [
    Claim("Spain", [
        (-0.3, 44), (-0.5, 42.4), (-2.2, 41.3), (-2.2, 39.5), (-2.5, 38), (4, 37), (4, 44)]),
])
SOUTHERN_SPAIN = Territory("Southern Spain", "CC4", claims=[
    Claim("Spain", [(-8, 39.3), (-5, 39.5), (-2.3, 39.2), (0, 38), (0, 35), (-8, 35)]),
])

LOW_COUNTRIES = Territory("Low Countries", "A6E", "Netherlands, Belgium, Luxembourg")
NORTHERN_FRANCE = Territory("Northern France", "D9D", "France")
WESTERN_FRANCE = Territory("Western France", "B7B", claims=[
    Claim("France", [(-6, 50), (0, 50), (0.8, 48.5), (2.2, 47.2), (2.2, 45), (-6, 45)]),
])
SOUTHWEST_FRANCE = Territory("Southwest France", "B7F", claims=[
    Claim("France", [(-3, 46), (1, 46), (3.2, 45.8), (4, 42), (-3, 42)]),
])
SOUTHEAST_FRANCE = Territory("Southeast France", "D5D", claims=[
    Claim("France", [
        (2.2, 47.2), (4.5, 47.3), (7, 46.9), (10, 44), (10, 41), (3.8, 41), (3.4, 44.5),
        (2.2, 45.9)]),
])

NORTHERN_GERMANY = Territory("Northern Germany", "8C4", "Germany")
SOUTHERN_GERMANY = Territory("Southern Germany", "6A6", claims=[
    Claim("Germany", [(5, 50.8), (9, 51.1), (13, 51), (15, 47), (5, 47)]),
])
POLAND = Territory("Poland", "9D9", "Poland")
CZECHIA = Territory("Czechia", "591", "Czechia")
SWITZERLAND = Territory("Switzerland", "AE6", "Switzerland, Liechtenstein", [
    Claim("France", [(5.7, 46), (6, 47), (7, 47.7), (7.6, 47.6), (7.2, 45.8)]),
])
AUSTRIA = Territory("Austria", "7B3", "Austria", [
    Claim("Germany, Italy", [(9.7, 47.8), (13, 48), (13, 46.6), (10.4, 46.5)]),
])
HUNGARY = Territory("Slovakia and Hungary", "5D5", "Slovakia, Hungary")

NORTHERN_ITALY = Territory("Northern Italy", "E6A", "Italy, San Marino, Vatican")
SOUTHERN_ITALY = Territory("Southern Italy", "C48", claims=[
    Claim("Italy", [(10.5, 41.8), (14.5, 43.6), (20, 41), (17, 37)]),
])
SARDINIA = Territory("Sardinia", "D59", "Italy")
SICILY = Territory("Sicily", "F7B", "Italy")

ADRIATIC = Territory("Eastern Adriatic", "D95", "Slovenia, Croatia, Bosnia and Herz.")
CENTRAL_BALKANS = Territory(
    "Central Balkans", "A62", "Serbia, Montenegro, Kosovo, Albania, Macedonia")
ROMANIA = Territory("Romania and Moldova", "EA6", "Romania, Moldova")
BULGARIA = Territory("Bulgaria", "C80", "Bulgaria")
GREECE = Territory("Greece", "FB7", "Greece")
TURKEY = Territory("Turkey", "C84", "Turkey")

BALTIC = Territory("Eastern Baltic", "3BB", "Estonia, Latvia, Lithuania", [
    Claim(RUSSIA, [(19, 54), (24, 54), (24, 56), (19, 56)]),
])
BELARUS = Territory("Belarus", "599", "Belarus")
UKRAINE = Territory("Ukraine", "4CC", "Ukraine", [
    Claim(RUSSIA, [(32, 44), (36.6, 44), (36.6, 46.5), (32, 46.5)]),  # Crimea
])
NORTHERN_RUSSIA = Territory("Northern Russia", "2AA", claims=[
    Claim(RUSSIA, [(26, 71), (47, 70), (50, 65), (49, 61), (50, 57), (26, 57)]),
])
CENTRAL_RUSSIA = Territory("Central Russia", "8CC", claims=[
    Claim(RUSSIA, [
        (26, 57.6), (30, 57.8), (33, 58.7), (36, 58.8), (38.5, 58), (42, 59), (43, 50), (26, 50)]),
])
VOLGA = Territory("Volga", "6AA", claims=[
    Claim(RUSSIA, [
        (42, 59), (46, 58.5), (49.5, 59), (51, 55), (50, 51), (47, 49), (47, 45), (37, 45),
        (37, 50.5), (39, 52), (41.5, 53.5), (41, 56.5)]),
])
CAUCASUS = Territory("Caucasus", "488", "Georgia, Armenia, Azerbaijan", [
    Claim(RUSSIA, [
        (36.6, 48.4), (41, 48.2), (44, 46.4), (49, 45), (50, 41), (36.6, 41)]),
])

ISLES = Region("Atlantic Isles", 2, "A22", (24, 27), [ICELAND, IRELAND, ENGLAND, SCOTLAND])
NORTH = Region("Nordic", 3, "04C", (116, 6), [NORWAY, SWEDEN, FINLAND, FAR_NORTH, DENMARK])
IBERIA = Region("Iberia", 2, "880", (82, 173), [
    PORTUGAL, NORTHERN_SPAIN, EASTERN_SPAIN, SOUTHERN_SPAIN])
WEST = Region("Western Europe", 4, "73B", (28, 108), [
    LOW_COUNTRIES, NORTHERN_FRANCE, WESTERN_FRANCE, SOUTHWEST_FRANCE, SOUTHEAST_FRANCE])
CENTRE = Region("Central Europe", 6, "262", (97, 51), [
    NORTHERN_GERMANY, SOUTHERN_GERMANY, POLAND, CZECHIA, SWITZERLAND, AUSTRIA, HUNGARY])
ITALY = Region("Italy", 3, "915", (174, 184), [NORTHERN_ITALY, SOUTHERN_ITALY, SARDINIA, SICILY])
SOUTHEAST = Region("Southeast", 4, "840", (248, 186), [
    ADRIATIC, CENTRAL_BALKANS, ROMANIA, BULGARIA, GREECE, TURKEY])
EAST = Region("Eastern Europe", 5, "155", (296, 22), [
    BALTIC, BELARUS, UKRAINE, NORTHERN_RUSSIA, CENTRAL_RUSSIA, VOLGA, CAUCASUS])

REGIONS = [ISLES, NORTH, IBERIA, WEST, CENTRE, ITALY, SOUTHEAST, EAST]
