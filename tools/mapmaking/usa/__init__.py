"""The design of the USA map."""

from cartography.design import Design
from cartography.sources import US_STATES

from .icon import FLAG
from .neighbours import LAND_BORDERS, ROUTES
from .retouching import RETOUCHING
from .sheets import SHEETS
from .territories import REGIONS

USA = Design(
    name="USA",
    regions=REGIONS,
    sheets=SHEETS,
    retouching=RETOUCHING,
    land_borders=LAND_BORDERS,
    routes=ROUTES,
    border_count=96,
    compass=(300, 176),
    icon=FLAG,
    states=US_STATES,
)
