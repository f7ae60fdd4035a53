"""The design of the World map."""

from cartography.design import Design

from .icon import GLOBE
from .neighbours import LAND_BORDERS, ROUTES
from .retouching import RETOUCHING
from .sheets import SHEETS
from .territories import REGIONS

WORLD = Design(
    name="World",
    regions=REGIONS,
    sheets=SHEETS,
    retouching=RETOUCHING,
    land_borders=LAND_BORDERS,
    routes=ROUTES,
    border_count=83,
    compass=(26, 158),
    icon=GLOBE,
)
