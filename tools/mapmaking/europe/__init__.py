"""The design of the Europe map."""

from cartography.design import Design

from .icon import CASTLE
from .neighbours import LAND_BORDERS, ROUTES
from .retouching import RETOUCHING
from .sheets import SHEETS
from .territories import REGIONS

EUROPE = Design(
    name="Europe",
    regions=REGIONS,
    sheets=SHEETS,
    retouching=RETOUCHING,
    land_borders=LAND_BORDERS,
    routes=ROUTES,
    border_count=87,
    compass=(302, 183),
    icon=CASTLE,
)
