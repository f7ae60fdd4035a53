"""The 42 territories, as countries and parts of countries.

Claims are laid down in order, each over the last, so an outline needs care only on the sides
that stay in view. Some depart from real borders to give the board game's neighbours.
"""

from cartography.design import Claim, Region, Territory

CANADA, USA, RUSSIA = "Canada", "United States of America", "Russia"

ALASKA = Territory("Alaska", "EA2", claims=[
    Claim(f"{USA}, {CANADA}", [
        (-170, 73), (-139, 73), (-139, 63), (-132, 60), (-128, 56), (-133, 52), (-170, 52)]),
])
NORTHWEST_TERRITORY = Territory("Northwest Territory", "DD5", CANADA)
GREENLAND = Territory("Greenland", "EEA", "Greenland")
ALBERTA = Territory("Alberta", "FB3", claims=[
    Claim(CANADA, [(-132, 60), (-104, 60), (-104, 45), (-133, 45), (-133, 52), (-128, 56)]),
])
ONTARIO = Territory("Ontario", "EE6", claims=[
    Claim(CANADA, [(-104, 60), (-82, 60), (-79.5, 52), (-79.5, 47), (-75, 45), (-75, 40),
                   (-104, 40)]),
])
QUEBEC = Territory("Quebec", "FB7", claims=[
    Claim(CANADA, [(-82, 60), (-79, 63), (-72, 62.7), (-50, 58), (-50, 40), (-75, 40), (-75, 45),
                   (-79.5, 47), (-79.5, 52)]),
])
WESTERN_US = Territory("Western United States", "CC4", USA)
EASTERN_US = Territory("Eastern United States", "EA6", claims=[
    Claim(USA, [(-94, 50), (-94, 40), (-97, 37.5), (-104, 35), (-106, 31), (-106, 24),
                (-60, 24), (-60, 50)]),
])
CENTRAL_AMERICA = Territory(
    "Central America", "DD1",
    "Mexico, Guatemala, Belize, Honduras, El Salvador, Nicaragua, Costa Rica, Panama")

VENEZUELA = Territory("Venezuela", "F77", "Venezuela, Colombia, Guyana, Suriname, France", [
    Claim("Brazil", [(-71, 6), (-71, -2), (-64, 0), (-57, 0.5), (-53, 2), (-53, 6)]),
])
PERU = Territory("Peru", "C44", "Peru, Ecuador, Bolivia", [
    Claim("Brazil, Chile", [
        (-76, -4), (-69, -4), (-67, -7), (-61, -8), (-57, -13), (-58, -19), (-66, -23),
        (-76, -23)]),
])
BRAZIL = Territory("Brazil", "E66", "Brazil")
ARGENTINA = Territory("Argentina", "D99", "Argentina, Chile, Uruguay, Paraguay")

ICELAND = Territory("Iceland", "7BF", "Iceland")
SCANDINAVIA = Territory("Scandinavia", "59D", "Norway, Sweden, Finland")
UKRAINE = Territory(
    "Ukraine", "6AE",
    "Russia, Ukraine, Belarus, Moldova, Estonia, Latvia, Lithuania, Georgia, Armenia, Azerbaijan",
    [Claim("Kazakhstan", [(45, 53), (58, 53), (58, 50.5), (53, 49), (51.5, 46), (45, 46)])])
GREAT_BRITAIN = Territory("Great Britain", "66E", "United Kingdom, Ireland")
NORTHERN_EUROPE = Territory(
    "Northern Europe", "48C",
    "Germany, Poland, Denmark, Netherlands, Belgium, Luxembourg, Czechia, Slovakia")
WESTERN_EUROPE = Territory("Western Europe", "99D", "France, Spain, Portugal, Andorra")
SOUTHERN_EUROPE = Territory(
    "Southern Europe", "77F",
    """Italy, Switzerland, Austria, Hungary, Slovenia, Croatia, Bosnia and Herz., Serbia,
    Montenegro, Kosovo, Albania, Macedonia, Greece, Bulgaria, Romania""")

NORTH_AFRICA = Territory(
    "North Africa", "C84",
    """Morocco, W. Sahara, Algeria, Tunisia, Mauritania, Mali, Niger, Chad, Senegal, Gambia,
    Guinea-Bissau, Guinea, Sierra Leone, Liberia, Côte d'Ivoire, Burkina Faso, Ghana, Togo, Benin,
    Nigeria""")
EGYPT = Territory("Egypt", "D95", "Egypt, Libya")
EAST_AFRICA = Territory(
    "East Africa", "B73",
    "Sudan, S. Sudan, Eritrea, Djibouti, Ethiopia, Somaliland, Somalia, Kenya, Uganda, Tanzania")
CONGO = Territory(
    "Congo", "A62",
    "Cameroon, Central African Rep., Eq. Guinea, Gabon, Congo, Dem. Rep. Congo, Rwanda, Burundi")
SOUTH_AFRICA = Territory(
    "South Africa", "C80",
    """Angola, Zambia, Malawi, Mozambique, Zimbabwe, Botswana, Namibia, South Africa, Lesotho,
    eSwatini""")
MADAGASCAR = Territory("Madagascar", "B77", "Madagascar")

URAL = Territory("Ural", "6A6", claims=[
    Claim(f"{RUSSIA}, Kazakhstan, China", [
        (65, 71), (65, 67.5), (59, 65), (57, 61), (60, 57), (59, 54), (58, 50.5), (65, 51.5),
        (71, 50), (75, 47), (77, 44), (83, 44.5), (90, 44.5), (90, 80), (65, 80)]),
])
SIBERIA = Territory("Siberia", "8C4", claims=[
    Claim(f"{RUSSIA}, Mongolia, China", [
        (79, 80), (79, 70), (83, 66), (85, 62), (82, 58), (83, 54), (87, 51), (88, 48), (88, 44.5),
        (93, 43), (100, 43), (125, 45), (125, 80)]),
])
YAKUTSK = Territory("Yakutsk", "9D9", claims=[
    Claim(RUSSIA, [(113, 80), (112, 72), (107, 69), (107, 64), (110, 58), (170, 58), (170, 80)]),
])
KAMCHATKA = Territory("Kamchatka", "6A2", claims=[
    Claim(RUSSIA, [
        (158, 80), (157, 69), (151, 65.5), (141, 64), (135, 61), (131, 57), (132, 53), (128, 49),
        (128, 40), (195, 40), (195, 80)]),
])
IRKUTSK = Territory("Irkutsk", "AE6", claims=[
    Claim(RUSSIA, [
        (108, 62), (114, 60.5), (122, 63), (129, 62.5), (135, 61), (131, 57), (132, 53),
        (128, 49), (104, 48), (103, 53), (102, 58)]),
])
MONGOLIA = Territory("Mongolia", "595", "North Korea, South Korea", [
    Claim("Mongolia, China", [
        (99, 55), (98, 47), (99, 42.5), (105, 40.5), (112, 41), (119, 39.5), (140, 38), (140, 55)]),
])
JAPAN = Territory("Japan", "8C8", "Japan")
AFGHANISTAN = Territory(
    "Afghanistan", "9D5",
    "Afghanistan, Kazakhstan, Uzbekistan, Turkmenistan, Kyrgyzstan, Tajikistan")
CHINA = Territory("China", "7B3", "China")
MIDDLE_EAST = Territory(
    "Middle East", "591",
    """Turkey, Syria, Lebanon, Israel, Palestine, Jordan, Iraq, Iran, Kuwait, Saudi Arabia, Qatar,
    United Arab Emirates, Oman, Yemen""")
INDIA = Territory(
    "India", "7B7", "India, Pakistan, Nepal, Bhutan, Bangladesh, Sri Lanka, Siachen Glacier")
SIAM = Territory("Siam", "5D5", "Thailand, Myanmar, Laos, Cambodia, Vietnam, Malaysia")

INDONESIA = Territory("Indonesia", "D5D", "Indonesia, Malaysia, Brunei")
NEW_GUINEA = Territory("New Guinea", "B7F", "Papua New Guinea, Indonesia")
WESTERN_AUSTRALIA = Territory("Western Australia", "B7B", "Australia")
EASTERN_AUSTRALIA = Territory("Eastern Australia", "D9D", claims=[
    Claim("Australia", [(138, -9), (138, -25), (133, -25), (133, -46), (156, -46), (156, -9)]),
])

NORTH_AMERICA = Region("North America", 5, "880", (18, 90), [
    ALASKA, NORTHWEST_TERRITORY, GREENLAND, ALBERTA, ONTARIO, QUEBEC, WESTERN_US, EASTERN_US,
    CENTRAL_AMERICA])
SOUTH_AMERICA = Region("South America", 2, "A22", (62, 168), [VENEZUELA, PERU, BRAZIL, ARGENTINA])
EUROPE = Region("Europe", 5, "04C", (149, 12), [
    ICELAND, SCANDINAVIA, UKRAINE, GREAT_BRITAIN, NORTHERN_EUROPE, WESTERN_EUROPE, SOUTHERN_EUROPE])
AFRICA = Region("Africa", 3, "840", (143, 172), [
    NORTH_AFRICA, EGYPT, EAST_AFRICA, CONGO, SOUTH_AFRICA, MADAGASCAR])
ASIA = Region("Asia", 7, "262", (298, 111), [
    URAL, SIBERIA, YAKUTSK, KAMCHATKA, IRKUTSK, MONGOLIA, JAPAN, AFGHANISTAN, CHINA, MIDDLE_EAST,
    INDIA, SIAM])
AUSTRALIA = Region("Australia", 2, "73B", (242, 184), [
    INDONESIA, NEW_GUINEA, WESTERN_AUSTRALIA, EASTERN_AUSTRALIA])

REGIONS = [NORTH_AMERICA, SOUTH_AMERICA, EUROPE, AFRICA, ASIA, AUSTRALIA]
