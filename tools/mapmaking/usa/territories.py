"""The 44 territories: the states, with the smallest merged.

A claim moves a border that would be too short to see, or parts two states that nearly touch.
"""

from cartography.design import Claim, Region, Territory

ALASKA = Territory("Alaska", "7BF", "Alaska")
HAWAII = Territory("Hawaii", "66E", "Hawaii")
WASHINGTON = Territory("Washington", "59D", "Washington")
OREGON = Territory("Oregon", "99D", "Oregon")
CALIFORNIA = Territory("California", "6AE", "California")

IDAHO = Territory("Idaho", "D95", "Idaho", [
    Claim("Montana", [(-117, 46), (-114.2, 46.6), (-115.2, 48), (-115.2, 50), (-117, 50)]),
])
MONTANA = Territory("Montana", "B73", "Montana")
WYOMING = Territory("Wyoming", "C80", "Wyoming")
NEVADA = Territory("Nevada", "A62", "Nevada")
UTAH = Territory("Utah", "EA6", "Utah")
COLORADO = Territory("Colorado", "C84", "Colorado")

ARIZONA = Territory("Arizona", "F77", "Arizona")
NEW_MEXICO = Territory("New Mexico", "C44", "New Mexico")
OKLAHOMA = Territory("Oklahoma", "D99", "Oklahoma", [
    Claim("Texas, New Mexico", [(-103.7, 35.7), (-99, 35.7), (-99, 37.5), (-103.7, 37.5)]),
])
TEXAS = Territory("Texas", "E66", "Texas", [
    Claim("New Mexico", [(-103.7, 31), (-102, 31), (-102, 35.7), (-103.7, 35.7)]),
])

NORTH_DAKOTA = Territory("North Dakota", "DD5", "North Dakota")
SOUTH_DAKOTA = Territory("South Dakota", "FB3", "South Dakota")
NEBRASKA = Territory("Nebraska", "EE6", "Nebraska")
KANSAS = Territory("Kansas", "CC4", "Kansas")
MINNESOTA = Territory("Minnesota", "EEA", "Minnesota")
IOWA = Territory("Iowa", "DD1", "Iowa", [
    Claim("Minnesota", [(-97, 43), (-91, 43), (-91, 43.9), (-97, 43.9)]),
])
MISSOURI = Territory("Missouri", "FB7", "Missouri", [
    Claim("Iowa", [(-97, 40), (-90, 40), (-90, 41.2), (-97, 41.2)]),
    Claim("Arkansas", [(-95, 36), (-89, 36), (-89, 37), (-95, 37)]),
])

WISCONSIN = Territory("Wisconsin", "4CC", "Wisconsin")
MICHIGAN = Territory("Michigan", "2AA", "Michigan")
ILLINOIS = Territory("Illinois", "6AA", "Illinois")
INDIANA = Territory("Indiana", "3BB", "Indiana")
OHIO = Territory("Ohio", "599", "Ohio")

KENTUCKY = Territory("Kentucky", "9D5", "Kentucky", [
    Claim("Illinois", [(-90, 36), (-87, 36), (-87, 37.5), (-90, 37.5)]),
])
TENNESSEE = Territory("Tennessee", "6A2", "Tennessee", [
    Claim("North Carolina", [(-84.3, 37), (-84.3, 35.2), (-81.2, 36.1), (-81.2, 37)]),
])
ARKANSAS = Territory("Arkansas", "8C8", "Arkansas")
LOUISIANA = Territory("Louisiana", "595", "Louisiana")
MISSISSIPPI = Territory("Mississippi", "AE6", "Mississippi")
ALABAMA = Territory("Alabama", "7B3", "Alabama")

WEST_VIRGINIA = Territory("West Virginia", "D59", "West Virginia", [
    Claim("Virginia, Maryland", [
        (-82, 37.3), (-80, 37.2), (-78.4, 38.2), (-77.6, 38.8), (-77.6, 40), (-82, 40)]),
])
VIRGINIA = Territory("Virginia", "FBF", "Virginia", [
    Claim("Kentucky", [(-83.9, 36), (-83.5, 37.1), (-82, 37.4), (-82, 36)]),
])
NORTH_CAROLINA = Territory("North Carolina", "E6A", "North Carolina")
SOUTH_CAROLINA = Territory("South Carolina", "D9D", "South Carolina")
GEORGIA = Territory("Georgia", "C48", "Georgia", [
    Claim("South Carolina", [(-84, 33), (-82.1, 33.3), (-82.3, 36), (-84, 36)]),
])
FLORIDA = Territory("Florida", "F7B", "Florida")

MID_ATLANTIC = Territory(
    "Mid-Atlantic", "A6E", "Maryland, District of Columbia, Delaware, New Jersey",
    [Claim("Virginia", [(-77.7, 38.2), (-75, 38), (-75, 40), (-77.7, 40)])])
PENNSYLVANIA = Territory("Pennsylvania", "BBF", "Pennsylvania")
NEW_YORK = Territory("New York", "95D", "New York", [
    Claim("Connecticut, New Jersey", [(-74.4, 40.6), (-73, 40.6), (-73, 42.1), (-74.4, 42.1)]),
])
NEW_ENGLAND = Territory(
    "New England", "B7F", "Vermont, New Hampshire, Massachusetts, Connecticut, Rhode Island")
MAINE = Territory("Maine", "88C", "Maine")

PACIFIC = Region("Pacific", 3, "04C", (21, 147), [ALASKA, HAWAII, WASHINGTON, OREGON, CALIFORNIA])
MOUNTAINS = Region("Mountains", 5, "840", (88, 19), [
    IDAHO, MONTANA, WYOMING, NEVADA, UTAH, COLORADO])
SOUTHWEST = Region("Southwest", 3, "A22", (94, 183), [ARIZONA, NEW_MEXICO, OKLAHOMA, TEXAS])
PLAINS = Region("Plains", 6, "551", (134, 19), [
    NORTH_DAKOTA, SOUTH_DAKOTA, NEBRASKA, KANSAS, MINNESOTA, IOWA, MISSOURI])
GREAT_LAKES = Region("Great Lakes", 4, "155", (190, 12), [
    WISCONSIN, MICHIGAN, ILLINOIS, INDIANA, OHIO])
SOUTH = Region("South", 4, "262", (190, 176), [
    KENTUCKY, TENNESSEE, ARKANSAS, LOUISIANA, MISSISSIPPI, ALABAMA])
ATLANTIC = Region("Atlantic", 4, "915", (274, 140), [
    WEST_VIRGINIA, VIRGINIA, NORTH_CAROLINA, SOUTH_CAROLINA, GEORGIA, FLORIDA])
NORTHEAST = Region("Northeast", 2, "62A", (270, 38), [
    MID_ATLANTIC, PENNSYLVANIA, NEW_YORK, NEW_ENGLAND, MAINE])

REGIONS = [PACIFIC, MOUNTAINS, SOUTHWEST, PLAINS, GREAT_LAKES, SOUTH, ATLANTIC, NORTHEAST]
